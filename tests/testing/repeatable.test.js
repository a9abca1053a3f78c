import { mock } from 'node:test';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { button, crossfade, fade, field, named, nest, pressed, text, withHooks } from 'scenelet';
import { explore, replay, simulate } from 'scenelet/testing';
import { rejection } from '../support/scenes.js';

const AREA = { x: 0, y: 0, width: 200, height: 40 };

/** The numbers that a factory, three frames and an exit hook get. */
function rollsOf(options) {
  const rolls = [];
  const roll = () => void rolls.push(Math.random());
  const play = () => (roll(), withHooks(roll, { exit: roll }));
  const game = simulate(() => play(), options);
  for (let i = 0; i < 3; i++) game.frame();
  game.stop();
  return rolls;
}

test('one test plays the same game each time, and a seed chooses another', () => {
  const real = Math.random;
  const rolls = rollsOf();
  assert.is(new Set(rolls).size, 5);
  assert.equal([rollsOf(), rollsOf({ seed: 1 })], [rolls, rolls]);
  assert.not.equal(rollsOf({ seed: 2 }), rolls);
  assert.is(Math.random, real);
  assert.throws(() => rollsOf({ seed: 0.5 }), /whole number for seed/);
});

test("a test's own stub wins, unless it gives a seed", () => {
  const seeded = rollsOf();
  const stub = mock.method(Math, 'random', () => 0.25);
  try {
    assert.equal([rollsOf(), rollsOf({ seed: 1 })], [Array(5).fill(0.25), seeded]);
  } finally {
    stub.mock.restore();
  }
});

function battle() {
  const state = { attacks: 0, presses: 0, name: '' };
  const scene = (ctx, events) => {
    if (button(ctx, events, 'Attack', AREA)) state.attacks++;
    if (pressed(events, 'KeyA')) state.presses++;
    state.name = field(ctx, events, 'Name', state.name, { ...AREA, y: 100 });
  };
  return named('battle', scene, () => state);
}

test('click and fill wait for a transition, also in a nest, and press does not', () => {
  for (const first of [() => fade(battle()), nest(() => crossfade(battle()))]) {
    const game = simulate(first);
    game.click('Attack');
    assert.is(game.locals.attacks, 1);
  }
  const acts = {
    attacks: (game) => game.click({ x: 10, y: 10 }),
    name: (game) => game.fill('Name', 'Mia'),
    presses: (game) => game.press('KeyA'),
  };
  const results = Object.entries(acts).map(([key, act]) => {
    const game = simulate(() => fade(battle()));
    act(game);
    game.wait(1);
    return game.locals[key];
  });
  assert.equal(results, [1, 'Mia', 0]);
});

test('explore hides the tab, whose last frame has no time in it', async () => {
  const racer = () => {
    let started = false;
    return (ctx, _events, dt) => {
      if (started) ctx.createLinearGradient(0, 0, (100 * dt) / dt, 0);
      started = true;
      text(ctx, 'Go', 10, 10);
    };
  };
  const { failure } = await explore(racer, { runs: 1, seconds: 10 });
  assert.equal(failure.steps, ['leave the window']);
  assert.instance(await rejection(replay(failure.tape, racer)), TypeError);
});

test.run();
