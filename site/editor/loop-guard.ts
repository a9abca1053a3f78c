// Code reruns while it is half typed, so code with no end must neither hang the page nor fill its memory.
import type { Guards } from './protocol.ts';

/** A loop that has run for this many milliseconds in one frame is taken to be endless. */
const LONGEST_LOOP = 1000;
/** The same in a generator, which may be endless on purpose. So the loop that reads it is blamed first. */
const LONGEST_GENERATOR = 1500;
/** The same for calls, as in a recursion. It is longer, so that a loop is blamed before what it calls. */
const LONGEST_CALLS = 2000;
/** The same for a test's loop that plays frame after frame. */
const LONGEST_PLAY = 5000;
/** One long wait, as in `alert` or at a breakpoint, counts as no more than this. */
const LONGEST_STEP = 100;
const MOST_STEPS_BETWEEN_READINGS = 128;

// A fast machine can fill the tab's memory within those times, so steps and bytes count as time too.
const STEPS_A_MILLISECOND = 30_000;
const BYTES_A_MILLISECOND = 250_000;

function bytesOf(value: unknown): number {
  if (Array.isArray(value)) return 8 * value.length;
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? value.byteLength : 0;
}

/**
 * Each loop is timed from its own start, so a sound loop inside an endless one gets no blame.
 * Code that was stopped stays stopped, as a `catch` would else let it run again in every frame.
 * `onStop` hears of the error even then.
 */
export function createGuards(onStop?: (error: Error) => void): Guards {
  /** All the milliseconds for which the code has run. */
  let busy = 0;
  /** What that was when the page last breathed, and when a frame last began, a simulated one included. */
  let busyAtBreath = 0;
  let busyAtFrame = 0;
  let lastReading: number | undefined;
  let stride = 1;
  let stepsLeft = 0;
  let stopped: Error | undefined;

  /** A busy browser puts off timers while a key is held, and a hidden tab gets no frames. So either will do. */
  function awaitBreath(): void {
    const timer = setTimeout(breathe);
    const request = globalThis.requestAnimationFrame?.(breathe);
    function breathe(): void {
      clearTimeout(timer);
      globalThis.cancelAnimationFrame?.(request);
      [busyAtBreath, busyAtFrame, lastReading, stride, stepsLeft] = [busy, busy, undefined, 1, 0];
    }
  }

  function step(): void {
    if (stopped) throw stopped;
    if (--stepsLeft > 0) return;
    const now = performance.now();
    if (lastReading === undefined) awaitBreath();
    const elapsed = now - (lastReading ?? now);
    busy += Math.min(elapsed, LONGEST_STEP) + stride / STEPS_A_MILLISECOND;
    lastReading = now;
    // The clock costs more than a quick step, so it is read seldom while steps are quick.
    stride = elapsed < 2 ? Math.min(2 * stride, MOST_STEPS_BETWEEN_READINGS) : 1;
    stepsLeft = stride;
  }

  function stop(error: Error): never {
    stopped = error;
    onStop?.(error);
    throw error;
  }

  return {
    loop(errorHere, isInGenerator) {
      const start = busy;
      const longest = isInGenerator ? LONGEST_GENERATOR : LONGEST_LOOP;
      return () => {
        step();
        if (busy - Math.max(start, busyAtFrame) > longest)
          stop(errorHere('This loop does not end. In a script, each turn needs a yield.'));
        if (!isInGenerator && busy - Math.max(start, busyAtBreath) > LONGEST_PLAY)
          stop(errorHere('This loop does not end, or plays for too long.'));
      };
    },
    call() {
      step();
      if (busy - busyAtFrame > LONGEST_CALLS)
        stop(new Error('This function is called again and again, and the calls do not end.'));
    },
    made(value) {
      busy += bytesOf(value) / BYTES_A_MILLISECOND;
      return value;
    },
    frame() {
      busyAtFrame = busy;
    },
  };
}
