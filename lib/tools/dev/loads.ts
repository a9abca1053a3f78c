import type { TaskRun } from '../../tool.ts';
import { remember } from './snapshot.ts';

interface Try {
  readonly result: Promise<unknown>;
  hasFailed?: boolean;
  /** Once it has succeeded: undoes what the game has done to the asset, such as `levels.shift()`. */
  restore?: () => void;
}

export type Loads = ReturnType<typeof createLoads>;

/** Keeps what the loads on one tape have returned, so that a replay need not run them again. */
export function createLoads() {
  /** By name, each try in order, as two loads may use one name for different files. */
  const tries = new Map<string, (Try | undefined)[]>();
  const counts = new Map<string, number>();

  return {
    /** A playthrough begins. */
    rewind(): void {
      counts.clear();
      for (const each of [...tries.values()].flat().reverse()) each?.restore?.();
    },
    run(
      { name, signal }: TaskRun,
      begin: () => Promise<unknown>,
      isLive: boolean,
    ): Promise<unknown> {
      const index = counts.get(name) ?? 0;
      const list = tries.get(name) ?? [];
      counts.set(name, index + 1);
      tries.set(name, list);
      // Live play may have taken another way, to another level's file.
      if (isLive) list.length = index;
      if (list[index]) return list[index].result;

      const latest: Try = { result: begin() };
      list[index] = latest;
      latest.result.then(
        (asset) => (latest.restore = remember([asset])),
        () => (latest.hasFailed = true),
      );
      signal.addEventListener('abort', () => {
        if (!latest.restore && !latest.hasFailed && list[index] === latest) list[index] = undefined;
      });
      return latest.result;
    },
    /** Whether the last try of each task in this playthrough has succeeded. */
    haveSucceeded: (): boolean =>
      [...counts].every(([name, count]) => tries.get(name)?.[count - 1]?.restore),
    /** Has each failure give way to the success that followed it. */
    forgetFailures(): void {
      for (const list of tries.values()) {
        for (let index = list.length - 1; index >= 0; index--)
          if (!list[index]?.restore) list[index] = list[index + 1];
        // A success that moved up stands for the load that had failed, and for no later one.
        list.length = list.findLastIndex((each, index) => each !== list[index - 1]) + 1;
      }
    },
  };
}
