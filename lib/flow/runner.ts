import { isEdge } from '../input/edges.ts';
import { gate } from '../input/gate.ts';
import type { Events, Next } from '../scene.ts';
import { createIsolator } from './isolate.ts';
import { baseOf, checkSceneOrMove } from './traits.ts';
import type { Stay, Host, SceneWithTraits, Runner } from './types.ts';

/** Makes an empty stack. `runner.follow(first)` starts it. */
export function createRunner<S>(host: Host, ctx: CanvasRenderingContext2D, shared: S): Runner<S> {
  const stack: Stay<S>[] = [];
  const owners = new Map<string, object>();
  const call = createIsolator(shared);

  const step = (events: Events, dt: number): void => {
    const top = stack.at(-1);
    stack.at(-2)?.paint?.();
    if (!top || host.stopping) return;
    follow(
      call(top.scene, runner.ctx, events.some(isEdge) ? gate(events, top, owners) : events, dt),
    );
  };

  const follow = (result: Next<S>): void => {
    if (!result) return;
    checkSceneOrMove('return', result);
    if (host.stopping) return;
    const next: SceneWithTraits<S> = runner.divert?.(result) ?? result;
    if (next.perform) return next.perform(runner);

    const depth = stack.findIndex((stay) => baseOf(stay.scene) === baseOf(next));
    if (depth < 0) {
      unwind(stack.length - 1);
      enter(next);
    } else {
      // One that it covers, or the scene itself, which simply stays.
      unwind(depth + 1);
      stack[depth]?.uncover?.();
    }
  };

  const enter = (scene: SceneWithTraits<S>): void => {
    if (host.stopping) return;
    const stay = { scene };
    stack.push(stay);
    scene.onEnter?.(runner, stay);
  };

  const unwind = (depth: number): void => {
    for (const stay of stack.splice(depth).reverse()) stay.onExit?.();
  };

  const runner: Runner<S> = { host, ctx, shared, stack, owners, call, step, follow, enter, unwind };
  return runner;
}

/** Runs one frame, and says whether there is more to run. */
export function advance<S>(runner: Runner<S>, events: Events, dt: number): boolean {
  (runner.transition ?? runner.step)(events, dt);
  return !!(runner.stack.length || runner.transition);
}
