// What Node calls in a page. Times are in µs a frame.
import { discardDrawing, findCanvas, keepDrawing, look } from './canvas.js';
import { realNow, step } from './clock.js';
import { probe } from './probe.js';

export { look };

/** Few enough frames that no canvas flushes by itself, and that the square stays on the screen. */
const BATCH = 100;

const KEY_CODES = { ArrowLeft: 37, ArrowRight: 39 };

let program, canvas;

/** Steps frames with the page's other tasks running between them, as on a display. */
export async function advance(frames) {
  for (let i = 0; i < frames; i++) {
    step();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Starts a game or an empty scene, and waits until it runs. */
export async function load(path) {
  if (!crossOriginIsolated) throw new Error('The page is not isolated, so its timer is coarse');
  program = await import(path);
  const deadline = realNow() + 20_000;
  const started = () =>
    program.shared ? findCanvas()?.width === 800 && look().hasText : probe.runs;
  while (!started()) {
    if (realNow() > deadline) throw new Error('It never started');
    await advance(1);
  }
  await advance(10);
  canvas = findCanvas();
}

export const highScore = () => program.shared.highScore;

function timeBatch() {
  discardDrawing(canvas);
  const start = realNow();
  for (let i = 0; i < BATCH; i++) step();
  return realNow() - start;
}

/** The same for frames that may leave a promise to settle. */
async function timeAsyncBatch() {
  discardDrawing(canvas);
  const start = realNow();
  for (let i = 0; i < BATCH; i++) {
    step();
    if (probe.pending) await probe.pending;
    probe.pending = undefined;
  }
  return realNow() - start;
}

/** A mean, so that it includes the pauses to collect garbage. */
async function meanOver(ms, batch) {
  const end = realNow() + ms;
  let total = 0;
  let frames = 0;
  do {
    total += await batch();
    frames += BATCH;
  } while (realNow() < end);
  discardDrawing(canvas);
  return (1000 * total) / frames;
}

/** Throws unless the scene has run once a frame since its count was reset. A fixed step may gain one. */
function expectRuns(frames) {
  const { runs } = probe;
  if (runs !== frames && runs !== frames + 1)
    throw new Error(`The scene ran ${runs} times in ${frames} frames`);
}

function timeEmptyBatch() {
  probe.runs = 0;
  const ms = timeBatch();
  expectRuns(BATCH);
  return ms;
}

export const timeEmpty = (ms) => meanOver(ms, timeEmptyBatch);

export function runEmpty(frames) {
  for (let done = 0; done < frames; done += BATCH) timeEmptyBatch();
}

/** Times a batch in which every frame changes the scene, or none does. */
async function timeSceneBatch(leave) {
  probe.leave = leave;
  // An engine may finish a change on the frame after it, so the first frame is of neither kind.
  step();
  await probe.pending;
  probe.runs = probe.changes = 0;
  const ms = await timeAsyncBatch();
  expectRuns(BATCH);
  if (Math.abs(probe.changes - (leave ? BATCH : 0)) > 1)
    throw new Error(`The scene changed ${probe.changes} times in ${BATCH} frames`);
  return ms;
}

export const timeChange = (ms) =>
  meanOver(ms, async () => (await timeSceneBatch(true)) - (await timeSceneBatch(false)));

/** Calls `during` with a key held, and with its press and its release on other frames. */
function holding(code, during) {
  const init = { code, key: code, keyCode: KEY_CODES[code], bubbles: true, cancelable: true };
  canvas.dispatchEvent(new KeyboardEvent('keydown', init));
  step();
  const result = during();
  canvas.dispatchEvent(new KeyboardEvent('keyup', init));
  step();
  return result;
}

/** The square walks back after each batch, since an engine may skip what is off the screen. */
export const timeGame = (ms) =>
  meanOver(ms, () => {
    const right = holding('ArrowRight', timeBatch);
    holding('ArrowLeft', timeBatch);
    return right;
  });

/** In pixels a second, over frames that are stepped as the timed ones are. */
export function speedOfSquare() {
  keepDrawing(canvas);
  return holding('ArrowRight', () => {
    const from = look().square;
    for (let i = 0; i < BATCH; i++) step();
    return ((look().square - from) * 60) / BATCH;
  });
}
