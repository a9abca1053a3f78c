import { createGate } from '../input/gate.ts';
import { createQueue } from '../input/queue.ts';
import type { Plugin } from '../scene.ts';
import { link } from './context.ts';
import { createSolo } from './solo.ts';
import type { Session } from './types.ts';

/** `onError` gets whatever is thrown. The game ends at the first, but its exit hooks may throw more. */
export function createSession<S>(
  ctx: CanvasRenderingContext2D,
  shared: S,
  onError: (error: unknown) => void,
): Session<S> {
  const queue = createQueue();
  const ending = new AbortController();
  const { signal } = ending;
  let beforeFrame: ReturnType<Plugin>[] = [];
  let busy = false;
  let failed = false;

  /** All of the game's code runs in here, so that a throw, a `quit()` and a `stop()` end it in one way. */
  const guard = (action: (dt: number) => void, dt: number): void => {
    if (busy) return;
    busy = true;
    try {
      action(dt);
    } catch (error) {
      session._fail(error);
    }
    // An ended game stays busy for good.
    if (!session._stopping) busy = false;
    else {
      session._flow._end();
      ending.abort();
      unlink();
    }
  };

  const frame = (dt: number): void =>
    session._tool._frame ? session._tool._frame(dt) : session._play(session._poll(dt), dt);

  const session = {
    _ctx: ctx,
    _shared: shared,
    _queue: queue,
    _gate: createGate(),
    _signal: signal,
    _tool: {},
    _stopping: false,
    _start: (first, plugins) =>
      guard(() => {
        const context = { ctx, shared, signal, emit: queue._emit, crashed: () => failed };
        beforeFrame = plugins.map((plugin) => plugin(context));
        if (session._tool._start) session._tool._start();
        else session._flow._follow(first);
      }, 0),
    _frame: (dt) => guard(frame, dt),
    _poll(dt) {
      for (const before of beforeFrame) if (!session._stopping) before?.(dt);
      return queue._take();
    },
    _play(events, dt) {
      if (!session._stopping) session._flow._step(events, dt);
      session._stopping ||= session._flow._isOver();
    },
    _fail(error) {
      session._stopping = failed = true;
      onError(error);
    },
    _stop() {
      session._stopping = true;
      // There is nothing to do but end. If a call is under way, its own guard does that.
      guard(() => {}, 0);
    },
  } as Session<S>;
  session._flow = createSolo(session);
  const unlink = link(ctx, session);
  return session;
}
