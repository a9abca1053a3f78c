import { createQueue, type Queue } from '../input/queue.ts';
import type { Plugin, Scene } from '../scene.ts';
import { advance, createRunner } from './runner.ts';
import type { Host, Runner } from './types.ts';

/** One game from its start to its end, with no clock: `run` and `simulate` supply the frames. */
export interface Session<S> {
  readonly runner: Runner<S>;
  readonly queue: Queue;
  /** Aborts when the game has ended, after the last exit hook. */
  readonly signal: AbortSignal;
  readonly start: (first: Scene<S>, plugins: readonly Plugin<S>[]) => void;
  readonly frame: (dt: number) => void;
  readonly stop: () => void;
}

/** `onError` gets whatever is thrown. The game ends at the first, but its exits may throw more. */
export function createSession<S>(
  ctx: CanvasRenderingContext2D,
  shared: S,
  onError: (error: unknown) => void,
): Session<S> {
  let failed = false;
  const crashed = (): boolean => failed;
  const host: Host = {
    fail(error) {
      host.stopping = failed = true;
      onError(error);
    },
  };
  const runner = createRunner(host, ctx, shared);
  const queue = createQueue();
  const ending = new AbortController();
  const { signal } = ending;
  let beforeFrame: ReturnType<Plugin>[] = [];
  let busy = false;

  /** All of the game's code runs in here, so that a throw or a `stop()` ends it in one way. */
  const guard = (action: (dt: number) => void, dt: number): void => {
    if (busy) return;
    busy = true;
    try {
      action(dt);
    } catch (error) {
      host.fail(error);
    }
    // An ended game stays busy for good.
    if (!host.stopping) busy = false;
    else {
      runner.unwind(0);
      ending.abort();
    }
  };

  const start: Session<S>['start'] = (first, plugins) =>
    guard(() => {
      beforeFrame = plugins.map((plugin) =>
        plugin({ ctx, shared, signal, crashed, emit: queue.emit }),
      );
      runner.follow(first);
    }, 0);

  const frame = (dt: number): void => {
    for (const before of beforeFrame) if (!host.stopping) before?.(dt);
    if (host.stopping || !advance(runner, queue.take(), dt)) host.stopping = true;
  };

  const stop = (): void => {
    host.stopping = true;
    // Nothing to do but end, unless a call is under way, whose own guard then does.
    guard(() => {}, 0);
  };

  return { runner, queue, signal, start, frame: (dt) => guard(frame, dt), stop };
}
