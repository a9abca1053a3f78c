import { derive } from './traits.ts';
import type { Stay, Lifecycle, SceneWithTraits, Runner } from './types.ts';

/** Adds to what happens as `scene` comes and goes. `begin` is called for each stay on a stack. */
export function withLifecycle<S>(
  scene: SceneWithTraits<S>,
  begin: (runner: Runner<S>, stay: Stay<S>) => Lifecycle,
): SceneWithTraits<S> {
  return derive<S>('withHooks()', scene, scene, {
    onEnter(runner, stay) {
      scene.onEnter?.(runner, stay);
      if (runner.host.stopping) return;
      const lifecycle = begin(runner, stay);
      // Attached first, so that an enter that throws still gets its exit.
      attach(runner, stay, lifecycle);
      lifecycle.enter?.();
    },
  });
}

/** Has `lifecycle` follow a stay from now on. Every exit runs, even when another throws. */
export function attach<S>({ host }: Runner<S>, stay: Stay<S>, lifecycle: Lifecycle): void {
  const lifecycles = (stay.lifecycles ??= []);
  lifecycles.unshift(lifecycle);
  stay.onExit ??= () => {
    for (const each of lifecycles) {
      try {
        each.exit?.();
      } catch (error) {
        host.fail(error);
      }
    }
  };
}

/** Tells the top scene that it is covered, outermost wrapper first. */
export function pause<S>({ stack }: Runner<S>): void {
  for (const lifecycle of stack.at(-1)?.lifecycles ?? []) lifecycle.pause?.();
}

/** Tells the top scene that it is uncovered, innermost wrapper first. */
export function resume<S>({ host, stack }: Runner<S>): void {
  for (const lifecycle of [...(stack.at(-1)?.lifecycles ?? [])].reverse()) {
    if (!host.stopping) lifecycle.resume?.();
  }
}

/**
 * One reason serves every abort. A fresh one would have a stack trace that holds the next scene,
 * so that whoever kept the first scene's signal would keep every scene since.
 */
export const SCENE_LEFT = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ new Error('The scene has moved on'),
  { name: 'AbortError' },
);
