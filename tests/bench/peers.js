// npx tsx tests/bench/peers.js            scenelet beside other engines, in one Chromium
// npx tsx tests/bench/peers.js NAME...    only those of peers/engines.js, such as: bare scenelet
//
// Run it from the repository's root, after `npm ci` in tests/bench.
import { checkPlays } from './peers/check.js';
import { ENGINES, sizeOf, titleOf } from './peers/engines.js';
import { measureEmpty, measureGame } from './peers/measures.js';
import { openStage } from './peers/stage.js';
import { printTable, spread } from './report.js';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES);
const engines = names.map((name) => {
  if (Object.hasOwn(ENGINES, name)) return { name, ...ENGINES[name] };
  throw new Error(`There is no engine "${name}", only ${Object.keys(ENGINES).join(', ')}`);
});

const stage = await openStage();
try {
  console.log(`${await stage.version()}. Medians of the rounds, with the least and the most.\n`);

  await stage.withPages('games', engines, async (pages) => {
    for (const page of pages) await checkPlays(page);
  });
  printTable(
    ['The high-score game', 'Minified, bytes', 'Gzipped, bytes'],
    engines.map((engine) => {
      const { minified, gzipped } = sizeOf(engine);
      return [titleOf(engine), minified.toLocaleString('en'), gzipped.toLocaleString('en')];
    }),
  );

  const game = await stage.withPages('games', engines, measureGame);
  const { frame, garbage, change } = await stage.withPages('empty', engines, measureEmpty);
  printTable(
    ['Engine', 'Empty frame, µs', 'Game frame, µs', 'Garbage a frame, bytes', 'Scene change, µs'],
    engines.map((engine) => [
      titleOf(engine),
      spread(frame[engine.name], 1),
      spread(game[engine.name], 1),
      spread(garbage[engine.name]),
      engine.hasScenes ? spread(change[engine.name], 1) : 'no scenes',
    ]),
  );
  printTable(
    ['Engine', 'An empty frame is cleared by'],
    engines.map((engine) => [titleOf(engine), engine.clearedBy]),
  );
} finally {
  await stage.close();
}
