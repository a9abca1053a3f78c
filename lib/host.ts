// What outlives a rewind: the context, the input and the plugins. A game has one host and one loop, but
// `dev` goes back in time by starting another loop on the same host.
import { createQueue, type Queue } from './input/queue.ts';
import type { Life } from './life.ts';
import type { Events, Plugin } from './scene.ts';

export interface Host {
  readonly ctx: CanvasRenderingContext2D;
  readonly life: Life;
  readonly queue: Queue;
  /** While there is one, no frame runs. Each has the function that lets the game go on. */
  readonly suspensions: Set<{ readonly end: () => void }>;
  /** Set as a suspension ends, until the clock's next frame. */
  hasResumed?: boolean;
  /** What each feature keeps for this host, by name. See `stateOf`. */
  readonly states: Record<string, unknown>;
  /** Starts the plugins, and then the game, with `begin`. */
  readonly start: (plugins: readonly Plugin<never>[], begin: () => void) => void;
  /** Runs `frame`, unless the game is suspended. */
  readonly tick: (frame: (dt: number) => void, dt: number) => void;
  /** Calls the plugins, and returns the events that have come since the last time. */
  readonly poll: (dt: number) => Events;
}

/** `shared` is the object that the plugins get. */
export function createHost(ctx: CanvasRenderingContext2D, life: Life, shared: unknown): Host {
  const queue = createQueue();
  const { signal, guard, hasFailed: crashed } = life;
  let beforeFrame: ReturnType<Plugin>[] = [];

  const host: Host = {
    ctx,
    life,
    queue,
    suspensions: new Set(),
    states: {},
    start: (plugins, begin) =>
      guard(() => {
        beforeFrame = plugins.map((plugin) =>
          plugin({ ctx, shared: shared as never, signal, emit: queue.emit, crashed }),
        );
        begin();
      }),
    tick(frame, dt) {
      if (!host.suspensions.size) guard(frame, dt);
    },
    poll(dt) {
      for (const before of beforeFrame) if (!life.isEnding()) before?.(dt);
      return queue.take();
    },
  };
  return host;
}
