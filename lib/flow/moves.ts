import type { Next, Scene } from '../scene.ts';
import { cover } from './cover.ts';
import { checkScene, isOnStack, move } from './traits.ts';
import type { SceneWithTraits, Runner } from './types.ts';

const MAX_DEPTH = 64;

/**
 * Covers the current scene, which keeps its locals and goes on after `pop()`. On every frame
 * `scene` finds the covered picture on the canvas.
 *
 * @example
 * if (pressed(events, 'Escape')) return push(pause());
 */
export function push<S>(scene: Scene<S>): Scene<S> {
  return moveTo('push', scene, (runner, target) => {
    if (isOnStack(runner, target)) {
      throw new TypeError(
        'push() needs a scene that is not on the stack: return that one to go back to it',
      );
    }
    if (runner.stack.length >= MAX_DEPTH) {
      throw new RangeError(
        `The stack is over ${MAX_DEPTH} deep. Is push() returned on every frame?`,
      );
    }
    cover(runner);
    runner.enter(target);
  });
}

/**
 * Goes back to the covered scene, if there is one. Then it is as if that had returned `next`.
 *
 * @example
 * if (pressed(events, 'Escape')) return pop();
 */
export function pop<S = unknown>(next?: Next<S>): Scene<S> {
  checkNext('pop', next);
  return move('pop', next, (runner) => {
    runner.follow(runner.stack.at(-2)?.scene);
    runner.follow(next);
  });
}

/**
 * Exits every scene, top first, and starts `scene` alone.
 *
 * @example
 * if (pressed(events, 'KeyT')) return reset(title());
 */
export function reset<S>(scene: Scene<S>): Scene<S> {
  return moveTo('reset', scene, (runner, target) => {
    runner.unwind(0);
    runner.enter(target);
  });
}

/**
 * Exits every scene, top first, and ends the game. In a `nest` it ends only the nest, which then
 * returns `next`.
 *
 * @example
 * if (pressed(events, 'KeyQ')) return quit();
 */
export function quit<S = unknown>(next?: Next<S>): Scene<S> {
  checkNext('quit', next);
  return move('quit', next, (runner) => {
    runner.result = next;
    runner.unwind(0);
  });
}

/** What a helper returns when it has ended with no next scene: a pop, or a quit at the bottom. */
export function leave(): Scene {
  return move('leave', undefined, (runner) =>
    runner.follow(runner.stack.length > 1 ? pop() : quit()),
  );
}

/** Makes a move to a scene. A transition of the scene becomes a transition of the move. */
function moveTo<S>(
  name: string,
  scene: SceneWithTraits<S>,
  perform: (runner: Runner<S>, target: Scene<S>) => void,
): Scene<S> {
  checkScene(`${name}()`, scene);
  if (scene.animating) return scene.animating(moveTo(name, scene.target as Scene<S>, perform));
  return move(name, scene, (runner) => perform(runner, scene));
}

/** A move that was returned uncalled is run as a scene, and so gets a context for its argument. */
function checkNext(name: string, next: unknown): void {
  if (next && typeof next !== 'function') {
    throw new TypeError(
      `${name}() takes a scene or nothing. Write "return ${name}()", or "() => ${name}()"`,
    );
  }
}
