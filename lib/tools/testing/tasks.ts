import type { Loop } from '../../loop.ts';
import { isRunning } from '../../stack/scope.ts';
import type { StackEntry } from '../../stack/types.ts';
import type { TaskRun } from '../../tool.ts';
import { endsWithin } from '../tape/patience.ts';
import { addTool } from '../tape/tools.ts';

/**
 * Follows a game's loads and tasks. One whose name is in `assets` returns that instead of running, or
 * fails with it if it is an error. Unless it `mayAct`, the work of a `task` never runs.
 */
export function trackTasks<S>(loop: Loop<S>, assets: Record<string, unknown>, mayAct: boolean) {
  const running = new Set<{ name: string; signal: AbortSignal; ended: Promise<unknown> }>();
  const failures = new Map<string, unknown>();
  const successes = new Set<string>();
  const refused = new Set<string>();
  let loads: { entry: StackEntry; isBusy: () => boolean }[] = [];
  const wanted = () => [...running].filter(({ signal }) => !signal.aborted);

  function resultOf({ name, signal, acts }: TaskRun, begin: () => Promise<unknown>) {
    if (Object.hasOwn(assets, name)) {
      const standIn = assets[name];
      return standIn instanceof Error ? Promise.reject(standIn) : Promise.resolve(standIn);
    }
    if (acts && !mayAct) {
      refused.add(name);
      const problem = `explore() never runs a task: give "${name}" a stand-in in assets`;
      return Promise.reject(new Error(problem));
    }
    const result = begin();
    // A game goes on when a `task` fails, but cannot without its loads.
    if (acts) return result;
    result.then(
      () => successes.add(name),
      (error) => signal.aborted || failures.set(name, error),
    );
    return result;
  }

  addTool(loop, () => ({
    task(run, begin) {
      const result = resultOf(run, begin);
      const forget = (): boolean => running.delete(task);
      const task = { ...run, ended: result.then(forget, forget) };
      running.add(task);
      return result;
    },
    loading(entry, isBusy) {
      loads = [...loads.filter((load) => load.entry.lifecycles.length), { entry, isBusy }];
    },
  }));

  return {
    /** The names of the tasks that were failed for want of a stand-in. */
    refused,
    /** The loads' tasks that have failed and never succeeded, each with its cause. */
    hopeless: () =>
      [...failures]
        .filter(([name]) => !successes.has(name))
        .map(([name, error]) => `"${name}" (${String(error)})`),
    /** Whether a task is running that the game still wants. */
    busy: () => wanted().length > 0,
    /** Whether a loading screen is running that has yet to show its next scene or a failure. */
    isLoading: () => loads.some(({ entry, isBusy }) => isRunning(entry) && isBusy()),
    /** Waits for the running tasks, and returns the names of any that are still running at `deadline`. */
    async finish(deadline: number): Promise<string[]> {
      await endsWithin(deadline - Date.now(), Promise.all(wanted().map(({ ended }) => ended)));
      return wanted().map(({ name }) => `"${name}"`);
    },
  };
}
