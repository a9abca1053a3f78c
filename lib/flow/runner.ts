import { gate, isEdge } from '../input/gate.ts';
import type { Events, Next } from '../scene.ts';
import { createIsolator } from './isolate.ts';
import { baseOf, checkFunction } from './traits.ts';
import type { Entry, Host, Marked, Runner } from './types.ts';

/** Makes an empty stack. `runner.go(first)` starts it. */
export function createRunner<S>(host: Host, ctx: CanvasRenderingContext2D, shared: S): Runner<S> {
  const stack: Entry<S>[] = [];
  const owners = new Map<string, object>();
  const call = createIsolator(shared);

  const step = (events: Events, dt: number): void => {
    const top = stack.at(-1);
    stack.at(-2)?.paint?.();
    if (!top || host.stopping) return;
    go(call(top.scene, runner.ctx, events.some(isEdge) ? gate(events, top, owners) : events, dt));
  };

  const go = (result: Next<S>): void => {
    if (!result) return;
    checkFunction('return', result);
    if (host.stopping) return;
    const next: Marked<S> = runner.divert?.(result) ?? result;
    if (next.perform) return next.perform(runner);

    const depth = stack.findIndex((entry) => baseOf(entry.scene) === baseOf(next));
    if (depth < 0) {
      unwind(stack.length - 1);
      enter(next);
    } else {
      // One that it covers, or the scene itself, which simply stays.
      unwind(depth + 1);
      stack[depth]?.uncover?.();
    }
  };

  const enter = (scene: Marked<S>): void => {
    if (host.stopping) return;
    const entry = { scene };
    stack.push(entry);
    scene.onEnter?.(runner, entry);
  };

  const unwind = (depth: number): void => {
    for (const entry of stack.splice(depth).reverse()) entry.onExit?.();
  };

  const runner: Runner<S> = { host, ctx, shared, stack, owners, call, step, go, enter, unwind };
  return runner;
}

/** Runs one frame, and says whether there is more to run. */
export function advance<S>(runner: Runner<S>, events: Events, dt: number): boolean {
  (runner.transition ?? runner.step)(events, dt);
  return !!(runner.stack.length || runner.transition);
}
