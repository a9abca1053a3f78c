// Replaces the page's clocks and `requestAnimationFrame` with a 60 Hz display that is stepped by hand.

/** A hair over a sixtieth of a second, so that rounding never makes a fixed step wait a frame. */
const FRAME_MS = 16.66667;

export const realNow = performance.now.bind(performance);

// A step allocates the same for every engine: one boxed timestamp, as a browser's frame does. A
// field that has held `null` must box its numbers, where the optimizer could otherwise leave the
// box out for some engines and make several for others. The two lists are reused.
const time = { now: null };
time.now = realNow();
let waiting = [];
let running = [];
let count = 0;
let firstId = 1;

const epoch = Date.now() - time.now;
performance.now = () => time.now;
Date.now = () => Math.floor(epoch + time.now);

window.requestAnimationFrame = (callback) => {
  waiting[count] = callback;
  return firstId + count++;
};
window.cancelAnimationFrame = (id) => {
  if (id >= firstId) waiting[id - firstId] = () => {};
};

export function step() {
  const callbacks = waiting;
  const due = count;
  waiting = running;
  running = callbacks;
  firstId += due;
  count = 0;
  time.now += FRAME_MS;
  for (let i = 0; i < due; i++) callbacks[i](time.now);
}
