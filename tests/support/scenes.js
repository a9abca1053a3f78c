// Small scenes and checks that many tests use.
import * as assert from 'uvu/assert';
import { named, withHooks } from 'scenelet';

/** A scene that keeps each frame's input in `frames`. */
export function spy(result) {
  const frames = [];
  const scene = (ctx, events, dt, shared) => {
    frames.push({ events, dt });
    return result?.(ctx, events, dt, shared);
  };
  return {
    scene,
    frames,
    last: () => frames.at(-1).events,
    all: () => frames.flatMap(({ events }) => events),
  };
}

/** The edges among `events`, as "keydown Space". */
export const edgesIn = (events) =>
  events
    .filter(({ type, code }) => code && type !== 'held')
    .map(({ type, code }) => `${type} ${code}`);

/**
 * Makes named scenes that log their hooks. `play(game, next)` has whichever is on top return `next`.
 */
export function stage() {
  const log = [];
  let orders = [];
  const hooksFor = (name) =>
    Object.fromEntries(
      ['enter', 'exit', 'pause', 'resume'].map((hook) => [
        hook,
        () => void log.push(`${name} ${hook}`),
      ]),
    );
  const actor = (name, draw) =>
    named(
      name,
      withHooks((...args) => (draw?.(...args), orders.shift()), hooksFor(name)),
    );
  function play(game, next) {
    log.length = 0;
    orders = [next];
    game.frame();
    return [...log];
  }
  return { log, actor, play, hooksFor };
}

export const thrower = (error) => () => {
  throw error;
};

export function throwsA(type, message, action) {
  assert.throws(action, (error) => {
    assert.instance(error, type);
    assert.match(error.message, message);
    return true;
  });
}

/** What a promise rejects with. It fails the test if the promise resolves. */
export const rejection = (promise) =>
  promise.then(
    () => assert.unreachable('It should have rejected'),
    (error) => error,
  );

export function near(actual, expected, within = 1e-6) {
  assert.ok(
    Math.abs(actual - expected) <= within,
    `${actual} is not within ${within} of ${expected}`,
  );
}

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Runs `action` with every timer cut to a millisecond, to see what a time-out does. */
export async function withQuickTimers(action) {
  const real = setTimeout;
  globalThis.setTimeout = (callback) => real(callback, 1);
  try {
    return await action();
  } finally {
    globalThis.setTimeout = real;
  }
}
