import type { Host } from '../host.ts';
import { controlOf, isMessage, isPress, isRelease, withoutTap } from '../input/edges.ts';
import { hostOf } from '../link.ts';
import type { GameEvent } from '../scene.ts';
import { stateOf } from '../state.ts';
import { toolOf } from '../tool.ts';
import { focusedIn, takeFocus } from './focus.ts';

/**
 * Makes the game stand still after the current frame, as for an ad, and returns a function that lets
 * it go on. Call it from a task's work or from a plugin. Loads and tasks go on meanwhile, and the
 * player's input is dropped.
 *
 * @example
 * task(ctx, 'ad', async () => {
 *   const resume = suspend(ctx);
 *   try { await portal.showAd(); } finally { resume(); }
 * });
 */
export function suspend(ctx: CanvasRenderingContext2D): () => void {
  CHECK: if (!ctx?.canvas) throw new TypeError('suspend() needs ctx, as in suspend(ctx)');
  const host = hostOf(ctx);
  if (!host || toolOf(host).isReplaying?.()) return () => {};
  const { suspensions } = host;
  const { guard } = host.life;
  // Suspensions that overlap end as one, in the way that the first of them set out.
  const [first] = suspensions;
  const suspension = { end: first?.end ?? endingOf(host) };
  suspensions.add(suspension);
  if (!first) guard(() => tell(host, true));
  return () => {
    if (suspensions.delete(suspension) && !suspensions.size) guard(suspension.end);
  };
}

type Listener = (isSuspended: boolean) => void;

const listenersOf = (host: Host): Set<Listener> => stateOf(host, 'suspension', () => new Set());

/** Until `signal` aborts, calls `listener` as each suspension begins and ends. No frame is under way then. */
export function onSuspension(host: Host, signal: AbortSignal, listener: Listener): void {
  listenersOf(host).add(listener);
  signal.addEventListener('abort', () => listenersOf(host).delete(listener));
}

function tell(host: Host, isSuspended: boolean): void {
  for (const listener of listenersOf(host)) listener(isSuspended);
}

/** Notes where the focus is now, and returns what ends the suspension. */
function endingOf(host: Host): () => void {
  const { queue } = host;
  const { canvas } = host.ctx;
  const page = canvas.ownerDocument as Document | undefined;
  const focused = focusedIn(page);
  return () => {
    tell(host, false);
    host.hasResumed = true;
    if (page) takeFocus(focused?.matches('input,canvas') ? (focused as HTMLElement) : canvas);
    // A player who is still in another window is away like any other.
    if (!page || page.hasFocus()) queue.comeBack();
    queue.release(() => true);
    for (const event of withoutInput(queue.changes.splice(0))) queue.changes.push(event);
  };
}

/** Keeps the game's own events, its new size, and the releases of what was down before. None is a tap. */
function withoutInput(events: GameEvent[]): GameEvent[] {
  const pressed = new Set<string>();
  return events.flatMap((event) => {
    if (isPress(event)) pressed.add(controlOf(event));
    if (isRelease(event)) return pressed.has(controlOf(event)) ? [] : withoutTap(event);
    return event.type === 'resize' || (isMessage(event) && event.type !== 'text') ? event : [];
  });
}
