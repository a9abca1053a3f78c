import type { Next, Scene } from '../scene.ts';
import type { SceneWithTraits } from '../stack/types.ts';

/** The plain function inside all of a scene's wrappers. */
export function baseOf<S>(scene: SceneWithTraits<S>): Scene<S> {
  return scene._inner ? baseOf(scene._inner) : scene;
}

/**
 * Returns a scene's result in words, such as `'play'`, `'push(pause)'` or `'fade(pop())'`, or
 * `undefined` if the scene stays. A scene's name is the one from `named`, else its function's, else
 * `'anonymous'`.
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
 * Returns the scene that a move leads to, so that a test can call it. For a scene it returns that
 * scene, and for a move with none, such as `pop()`, it returns `undefined`.
 *
 * @example
 * const pause = targetOf(play()(ctx, [keyDown('Escape')], 1 / 60, shared));
 */
export function targetOf<S>(result: Next<S>): Scene<S> | undefined {
  if (!result) return undefined;
  const scene: SceneWithTraits<S> = result;
  return scene._perform ? targetOf(scene._target) : scene;
}

/** What a scene's `locals` returns. A test knows its shape, and the scene's type does not. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Locals = any;

/**
 * Returns what the `locals` that `named` was given returns, or `undefined` if the scene has none. For a
 * move, it looks at the scene that the move leads to.
 *
 * @example
 * const scene = level();
 * scene(fakeContext(), [keyDown('Space')], 1 / 60, shared);
 * assert.is(localsOf(scene).direction, -1);
 */
export function localsOf<S>(scene: Next<S>): Locals {
  return (targetOf(scene) as SceneWithTraits<S> | undefined)?._locals?.();
}
