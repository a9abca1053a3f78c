import type { SceneWithTraits } from '../core/types.ts';
import type { Next, Scene } from '../scene.ts';

/** The plain function inside all of a scene's wrappers. */
export function baseOf<S>(scene: SceneWithTraits<S>): Scene<S> {
  return scene._inner ? baseOf(scene._inner) : scene;
}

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
  if (scene._perform) return `${scene._label}(${nameOf(scene._target) ?? ''})`;
  return scene._label ?? (baseOf(scene).name || 'anonymous');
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
  return scene._perform ? targetOf(scene._target) : scene;
}
