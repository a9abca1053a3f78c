import type { Host } from '../host.ts';
import { listen } from './listen.ts';

/** Timestamps jitter, so a frame this many milliseconds early is on time. It is under a 500 Hz frame. */
const SLACK = 1.5;

/** One object, by which the queue knows a second blur for the same as the first. */
const BLUR = { type: 'blur' } as const;

/** Runs a frame whenever the display shows one, at most `fps` a second, until the game ends. */
export function startClock(
  host: Host,
  frame: (dt: number) => void,
  fps: number,
  maxDt: number,
): void {
  const { queue } = host;
  const { signal } = host.life;
  // Time starts at the first callback: its timestamp can be earlier than `performance.now()` is.
  let last = Infinity;
  let due = 0;

  const tick = (now: number): void => {
    request = requestAnimationFrame(tick);
    if (now < due - SLACK) return;
    // Counted from when the frame was due, so that the rate holds on average on any display.
    due = Math.max((due || now) + 1000 / fps, now);
    // A suspended page may get no callbacks, and its game must not leap when it goes on.
    const dt = Math.min(Math.max(now - last, 0) / 1000, maxDt, host.hasResumed ? 1 / 60 : maxDt);
    host.hasResumed = false;
    host.tick(frame, dt);
    last = now;
  };
  let request = requestAnimationFrame(tick);

  listen(signal, window, 'blur', () => queue.emit(BLUR));
  listen(signal, window, 'focus', queue.comeBack);
  listen(signal, document, 'visibilitychange', () => {
    if (document.hidden) {
      // A hidden page gets no frames, so this is the game's only chance to pause.
      queue.emit(BLUR);
      host.tick(frame, 0);
    } else if (document.hasFocus()) queue.comeBack();
  });
  signal.addEventListener('abort', () => cancelAnimationFrame(request));
}
