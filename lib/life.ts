// How a game ends. A throw, a `quit()` and a `stop()` all take the same way out: the call that is under
// way finishes, the scenes exit, and one signal removes every listener.

export interface Life {
  /** Aborts when the game has ended, after the last exit hook. */
  readonly signal: AbortSignal;
  /** These run in order as the game ends, before the signal aborts. */
  readonly beforeEnd: (() => void)[];
  /** All of the game's code runs in here: now, or right after the call that is under way. */
  readonly guard: (action: (dt: number) => void, dt?: number) => void;
  readonly stop: () => void;
  /** Ends the game with an error, once the call that is under way has finished. */
  readonly fail: (error: unknown) => void;
  /** Once this holds, no scene runs, enters or resumes. */
  readonly isEnding: () => boolean;
  readonly hasFailed: () => boolean;
  /** What has been thrown, first to last. */
  readonly errors: readonly unknown[];
}

/** `onError` gets whatever is thrown, also by exit hooks after the first error. `onEnd` comes last of all. */
export function createLife(onError: (error: unknown) => void, onEnd?: () => void): Life {
  const ending = new AbortController();
  const beforeEnd: (() => void)[] = [];
  const waiting: ((dt: number) => void)[] = [];
  const errors: unknown[] = [];
  let isBusy = false;
  let isEnding = false;

  function guard(action: (dt: number) => void, dt = 0): void {
    if (isBusy) {
      waiting.push(action);
      return;
    }
    isBusy = true;
    try {
      action(dt);
      while (waiting.length) waiting.shift()?.(0);
    } catch (error) {
      fail(error);
    }
    // A game that has ended stays busy for good.
    isBusy = isEnding;
    if (!isEnding) return;
    for (const step of beforeEnd) step();
    ending.abort();
    onEnd?.();
  }

  function fail(error: unknown): void {
    isEnding = true;
    errors.push(error);
    onError(error);
  }

  function stop(): void {
    isEnding = true;
    guard(() => {});
  }

  return {
    signal: ending.signal,
    beforeEnd,
    guard,
    stop,
    fail,
    isEnding: () => isEnding,
    hasFailed: () => errors.length > 0,
    errors,
  };
}
