import type { Tool } from '../core/types.ts';
import { endsWithin } from '../tape/patience.ts';

export interface Tasks {
  readonly track: Required<Tool>['_task'];
  /** Whether a task is running that the game still wants. */
  readonly busy: () => boolean;
  /** The loads' tasks that have failed and never succeeded, each with its cause. */
  readonly hopeless: () => string[];
  /** Waits for those tasks, and gives the names of any that are still running at `deadline`. */
  readonly finish: (deadline: number) => Promise<string[]>;
}

/** Follows a game's tasks. One whose name is in `assets` returns that instead of running. */
export function trackTasks(assets: Readonly<Record<string, unknown>>): Tasks {
  const running = new Set<{ name: string; signal: AbortSignal; ended: Promise<unknown> }>();
  const failures = new Map<string, unknown>();
  const successes = new Set<string>();
  const wanted = () => [...running].filter(({ signal }) => !signal.aborted);

  return {
    track({ _name: name, _signal: signal, _acts: acts }, begin) {
      const result = Object.hasOwn(assets, name) ? Promise.resolve(assets[name]) : begin();
      const forget = (): boolean => running.delete(task);
      const task = { name, signal, ended: result.then(forget, forget) };
      running.add(task);
      // A game goes on when a `task` fails, but cannot without its loads.
      if (acts) return result;
      result.then(
        () => successes.add(name),
        (error) => signal.aborted || failures.set(name, error),
      );
      return result;
    },
    hopeless: () =>
      [...failures]
        .filter(([name]) => !successes.has(name))
        .map(([name, error]) => `"${name}" (${String(error)})`),
    busy: () => wanted().length > 0,
    async finish(deadline) {
      await endsWithin(deadline - Date.now(), Promise.all(wanted().map(({ ended }) => ended)));
      return wanted().map(({ name }) => `"${name}"`);
    },
  };
}
