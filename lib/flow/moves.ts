import type { Next, Scene } from '../scene.ts';
import { move } from './traits.ts';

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

/** A move that was returned uncalled is run as a scene, and so gets a context for its argument. */
function checkNext(name: string, next: unknown): void {
  if (next && typeof next !== 'function') {
    throw new TypeError(
      `${name}() takes a scene or nothing. Write "return ${name}()", with the brackets`,
    );
  }
}
