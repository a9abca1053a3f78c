import { baseOf } from '../flow/traits.ts';
import type { SceneWithTraits } from '../flow/types.ts';
import type { Next, Scene } from '../scene.ts';

/**
 * What a scene returned, in words: `'play'`, `'push(pause)'`, `'fade(pop())'`, or `undefined` for
 * nothing. A scene's name is from `named`, else its function's, else `'anonymous'`.
 *
 * @example
 * assert.is(nameOf(play()(ctx, [keyDown('Escape')], 1 / 60, shared)), 'push(pause)');
 */
export function nameOf<S>(result: Next<S>): string | undefined {
  if (!result) return undefined;
  const scene: SceneWithTraits<S> = result;
  if (scene.perform) return `${scene.label}(${nameOf(scene.target) ?? ''})`;
  return scene.label ?? (baseOf(scene).name || 'anonymous');
}

/**
 * The scene inside a move, however deep, so that a test can call it. A scene gives itself.
 *
 * @example
 * const pause = targetOf(play()(ctx, [keyDown('Escape')], 1 / 60, shared));
 */
export function targetOf<S>(result: Next<S>): Scene<S> | undefined {
  if (!result) return undefined;
  const scene: SceneWithTraits<S> = result;
  return scene.perform ? targetOf(scene.target) : scene;
}
