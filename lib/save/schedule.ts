// When a game looks at its storage.
import { listen } from '../browser/listen.ts';
import { onSuspension } from '../browser/suspend.ts';
import type { Host } from '../host.ts';
import type { Saver } from './open-save.ts';

/** Seconds between looks for a change. */
const INTERVAL = 0.5;

/** Calls `save` now, and then whenever it is due, until `signal` aborts. Returns what counts a frame. */
export function schedule(host: Host, signal: AbortSignal, save: Saver): (dt: number) => void {
  const { guard } = host.life;
  const inPage = !!host.ctx.canvas.ownerDocument;
  // Time is counted in frames, which a test steps, and in a page by a timer too, for when it has none.
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waited = 0;

  function sync(): void {
    waited = 0;
    clearTimeout(timer);
    if (inPage && !signal.aborted && !host.suspensions.size)
      timer = setTimeout(look, INTERVAL * 1000);
    save(true);
  }

  // A scene may move the focus, and its frame must end first. And `onError` may throw, or stop the game.
  const look = (mayWrite = true): void => guard(mayWrite ? sync : () => save(false));

  signal.addEventListener('abort', sync);
  onSuspension(host, signal, sync);
  if (inPage) {
    // It only reads, or two busy tabs would answer each other's every write.
    listen(signal, window, 'storage', () => look(false));
    listen(signal, window, 'blur', () => look(!host.suspensions.size));
    listen(signal, window, 'pagehide', () => look());
    // After the game's own last frame, whose listener came first.
    listen(signal, document, 'visibilitychange', () => look(document.hidden));
  }
  sync();
  return (dt) => {
    waited += dt;
    if (waited >= INTERVAL) sync();
  };
}
