import { checkWrappable } from '../check.ts';
import type { Hooks, Scene } from '../scene.ts';
import { withLifecycle } from '../stack/hooks.ts';
import { SCENE_LEFT } from '../stack/scope.ts';

/**
 * Returns `scene` with hooks: functions that run when it enters, pauses, resumes and exits. What a
 * hook returns is ignored.
 *
 * Hooks that the scene already had enter and resume before these, and pause and exit after them.
 *
 * @example
 * return withHooks(play(), { enter: () => music('theme'), exit: () => music() });
 */
export function withHooks<S>(scene: Scene<NoInfer<S>>, hooks: Hooks<NoInfer<S>>): Scene<S> {
  CHECK: checkWrappable('withHooks()', scene);
  return withLifecycle<S>(scene, ({ shared }) => {
    // Made only for a hook that exists, as signals are the costliest part of a scene change.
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
