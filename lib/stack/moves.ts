import { checkScene } from '../check.ts';
import type { Next, Scene } from '../scene.ts';
import type { Tool } from '../tool.ts';
import { holds, stackOf } from './stack.ts';
import type { SceneWithTraits, Stack } from './types.ts';

const MAX_DEPTH = 64;

/** A move is made with no `ctx`, so it cannot find its game's tool. This is empty outside `watchMoves`. */
const watchers: Tool[] = [];

/**
 * Returns a move that covers the current scene with `scene`. The covered scene keeps its local
 * variables, and goes on after `pop()`. On every frame, `scene` finds the covered picture on the
 * canvas.
 *
 * Nothing happens until your scene returns the move.
 *
 * @example
 * if (pressed(events, 'Escape')) return push(pause());
 */
export function push<S>(scene: Scene<S>): Scene<S> {
  return moveTo('push', scene, (stack, target) => {
    if (
      stack.entries.some((entry) => holds(entry, target)) ||
      stack.place.liesOutside?.(target as Scene)
    ) {
      CHECK: refuseSecondPush();
      return stack.follow(target);
    }
    if (stack.entries.length >= MAX_DEPTH) {
      throw new RangeError(
        `The stack is over ${MAX_DEPTH} deep. Is push() returned on every frame?`,
      );
    }
    stack.cover();
    stack.enter(target);
  });
}

/**
 * Returns a move that goes back to the covered scene, if there is one. With `next`, it is then as
 * if that scene had returned `next`.
 *
 * Nothing happens until your scene returns the move.
 *
 * @example
 * if (pressed(events, 'Escape')) return pop();
 */
export function pop<S = unknown>(next?: Next<S>): Scene<S> {
  CHECK: checkNext('pop', next);
  return move('pop', next, (stack) => {
    stack.follow(stack.entries.at(-2)?.scene);
    stack.follow(next);
  });
}

/**
 * Returns a move that exits every scene, top first, and starts `scene` alone.
 *
 * Nothing happens until your scene returns the move.
 *
 * @example
 * if (pressed(events, 'KeyT')) return reset(title());
 */
export function reset<S>(scene: Scene<S>): Scene<S> {
  return moveTo('reset', scene, (stack, target) => {
    stack.unwind(0);
    stack.enter(target);
  });
}

/**
 * Returns a move that exits every scene, top first, and ends the game. In a `nest` it ends only the
 * nest, which then returns `next`.
 *
 * Nothing happens until your scene returns the move.
 *
 * @example
 * if (pressed(events, 'KeyQ')) return quit();
 */
export function quit<S = unknown>(next?: Next<S>): Scene<S> {
  CHECK: checkNext('quit', next);
  return move('quit', next, (stack) => {
    stack.quit(next);
  });
}

/** What a helper returns when it has ended with no next scene: a pop, or a quit at the bottom. */
export const LEAVE: Scene = /* @__PURE__ */ move('leave', undefined, (stack) =>
  stack.follow(stack.entries.length > 1 ? pop() : quit()),
);

/** Makes a move: a value of type `Scene` that the stack performs instead of calling. */
export function move<S>(
  label: string,
  target: Next<S>,
  perform: (stack: Stack<S>) => void,
): SceneWithTraits<S> {
  watchers.at(-1)?.moveMade?.(label);
  const called = (): void => {
    CHECK: throw new TypeError(
      `${label}() is a move: return it from a scene instead of calling it`,
    );
  };
  return Object.assign(called, {
    _label: label,
    _target: target,
    _perform: perform,
    _stackOf: stackOf<S>,
  });
}

/** Makes a move to a scene. A transition of the scene becomes a transition of the move. */
export function moveTo<S>(
  label: string,
  scene: SceneWithTraits<S>,
  perform: (stack: Stack<S>, target: Scene<S>) => void,
): Scene<S> {
  CHECK: checkScene(`${label}()`, scene);
  if (scene._animate) return scene._animate(moveTo(label, scene._target as Scene<S>, perform));
  return move(label, scene, (stack) => perform(stack, scene));
}

/** Runs `action`, and tells `tool` of each move that is made in it. */
export function watchMoves(tool: Tool, action: () => void): void {
  watchers.push(tool);
  try {
    action();
  } finally {
    watchers.pop();
  }
}

function refuseSecondPush(): void {
  throw new TypeError(
    'push() needs a scene that is not on the stack: return that one to go back to it',
  );
}

/** A move that was returned uncalled is run as a scene, and so gets a context for its argument. */
function checkNext(name: string, next: unknown): void {
  if (next && typeof next !== 'function') {
    throw new TypeError(
      `${name}() takes a scene or nothing. Write "return ${name}()", or "() => ${name}()"`,
    );
  }
}
