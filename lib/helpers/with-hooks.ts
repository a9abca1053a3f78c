import { SCENE_LEFT, withLifecycle } from '../flow/lifecycle.ts';
import type { Hooks, Scene } from '../scene.ts';

/**
 * Adds lifecycle hooks to those that a scene has. Inner hooks enter and resume first, and pause
 * and exit last. What a hook returns is ignored.
 *
 * @example
 * return withHooks(play(), { enter: () => music.play(), exit: () => music.pause() });
 */
export function withHooks<S>(scene: Scene<NoInfer<S>>, hooks: Hooks<NoInfer<S>>): Scene<S> {
  return withLifecycle<S>(scene, ({ shared }) => {
    // Made only for a hook that exists, as signals are the dearest part of a scene change.
    let staying: AbortController | undefined;
    let pausing: AbortController | undefined;
    return {
      enter: () => hooks.enter?.(shared, (staying = new AbortController()).signal),
      pause: () => hooks.pause?.(shared, (pausing = new AbortController()).signal),
      resume() {
        pausing?.abort(SCENE_LEFT);
        hooks.resume?.(shared);
      },
      exit() {
        pausing?.abort(SCENE_LEFT);
        staying?.abort(SCENE_LEFT);
        hooks.exit?.(shared);
      },
    };
  });
}
