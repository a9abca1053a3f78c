// Ten minutes of the finished game: the tape's size, and how long `dev` takes to get to a frame of it.
import { launch } from '../support/browser.js';
import { recordFinishedGame } from '../support/recording.js';
import { plantRecording, serveUnderDev } from '../support/startail-dev.js';
import { printTable, spread } from './report.js';

const ROUNDS = 5;
const MINUTE = 3600;

const recording = await recordFinishedGame(600);
const { length } = recording.tape;
const address = await serveUnderDev();
const browser = await launch('chromium');

/** By what is timed, its milliseconds in each round, on the clock and of the page's CPU. */
const times = new Map();
const stalls = [];

/** Runs in the page. Returns the time once the game is live and has been painted. */
async function untilLive(frames) {
  const status = () => document.querySelector('scenelet-dev')?.shadowRoot.getElementById('time');
  while (!/ms each|paused|crashed|ended/.test(status()?.textContent))
    await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const now = performance.now();
  if (game.tape().length <= frames) throw new Error(`The replay stopped: ${status().textContent}`);
  return now;
}

/** Runs in the page. Returns how long a seek took, and the longest that a timer had to wait in it. */
async function timeSeek(frame) {
  const began = performance.now();
  let [last, stall] = [began, 0];
  const look = () =>
    ([stall, last] = [Math.max(stall, performance.now() - last), performance.now()]);
  const timer = setInterval(look);
  await game.seek(frame);
  look();
  clearInterval(timer);
  const status = document.querySelector('scenelet-dev').shadowRoot.getElementById('time');
  if (!status.textContent.startsWith(`frame ${frame} of`)) throw new Error(status.textContent);
  return [last - began, stall];
}

for (let round = 0; round < ROUNDS; round++) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await plantRecording(page, recording);
  const client = await page.createCDPSession();
  await client.send('Performance.enable');

  async function cpuTime() {
    const { metrics } = await client.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  }
  const note = (name, ...pair) => times.set(name, [...(times.get(name) ?? []), pair]);

  async function seek(name, from, to) {
    await page.evaluate((frame) => game.seek(frame), from);
    const before = await cpuTime();
    const [clock, stall] = await page.evaluate(timeSeek, to);
    note(name, clock, (await cpuTime()) - before);
    return stall;
  }

  await page.goto(address);
  note('a reload', await page.evaluate(untilLive, length), await cpuTime());
  await seek('a step back, at one minute', MINUTE, MINUTE - 1);
  await seek('a step forward, at one minute', MINUTE - 1, MINUTE);
  stalls.push(await seek('a seek from the start to ten minutes', 0, length));
  await page.close();
}
await browser.close();

printTable(
  ['Under `dev`, in ms', 'On the clock', "The page's CPU"],
  [...times].map(([name, pairs]) => [
    name,
    ...[0, 1].map((at) => spread(pairs.map((pair) => pair[at]))),
  ]),
);
printTable(
  ['Ten minutes of the finished game', ''],
  [
    ['the tape, in kB', Math.round(JSON.stringify(recording.tape).length / 1000)],
    ["the page's longest wait during that seek, in ms", spread(stalls)],
  ],
);
