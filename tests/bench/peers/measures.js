// Each measure gives its rounds' figures, by engine name.
import assert from 'node:assert/strict';

const TIMING = { warmUps: 15, rounds: 21 };
const ROUND_MS = 60;

const GARBAGE = { warmUps: 1, rounds: 5 };
const GARBAGE_FRAMES = 2000;
const GARBAGE_SAMPLES = 4000;

/** The engines take turns, each round from the next, so that a slow spell falls on all alike. */
async function interleave(pages, { warmUps, rounds }, measure) {
  const figures = Object.fromEntries(pages.map(({ engine }) => [engine.name, []]));
  for (let round = 0; round < warmUps + rounds; round++) {
    for (let turn = 0; turn < pages.length; turn++) {
      const page = pages[(round + turn) % pages.length];
      const figure = await measure(page);
      if (round >= warmUps) figures[page.engine.name].push(figure);
    }
  }
  return figures;
}

const bytesUnder = ({ selfSize, children }) =>
  children.reduce((sum, child) => sum + bytesUnder(child), selfSize);

/** The bytes that `frames` empty frames allocate on the JS heap, whether or not they are kept. */
async function allocated({ call, devtools }, frames, samplingInterval) {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await call('runEmpty', frames);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  return bytesUnder(profile.head);
}

async function garbageOfFrame(page) {
  // Engines differ a thousandfold, so a rough count sets how finely to sample.
  const rough = await allocated(page, GARBAGE_FRAMES, 4096);
  const interval = Math.max(16, Math.round(rough / GARBAGE_SAMPLES));
  // The difference of two runs leaves out what the call itself allocates.
  const once = await allocated(page, GARBAGE_FRAMES / 10, interval);
  const more = await allocated(page, GARBAGE_FRAMES / 10 + GARBAGE_FRAMES, interval);
  return (more - once) / GARBAGE_FRAMES;
}

export async function measureEmpty(pages) {
  for (const { keyboard } of pages) await keyboard.down('ArrowRight');
  const frame = await interleave(pages, TIMING, ({ call }) => call('timeEmpty', ROUND_MS));
  const garbage = await interleave(pages, GARBAGE, garbageOfFrame);
  const change = await interleave(
    pages.filter(({ engine }) => engine.hasScenes),
    TIMING,
    ({ call }) => call('timeChange', ROUND_MS),
  );
  return { frame, garbage, change };
}

export async function measureGame(pages) {
  for (const { call, keyboard } of pages) {
    await keyboard.down('Enter');
    await call('advance', 2);
    await keyboard.up('Enter');
    await call('advance', 5);
  }
  const figures = await interleave(pages, TIMING, ({ call }) => call('timeGame', ROUND_MS));
  for (const { engine, call } of pages) {
    const speed = await call('speedOfSquare');
    assert.ok(Math.abs(speed - 200) <= 5, `${engine.name}: timed at ${speed} px/s, not 200`);
  }
  return figures;
}
