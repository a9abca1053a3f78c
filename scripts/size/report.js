// npm run size              prints the bytes of a game, of the library, of each export and of each file
// npm run size:write        puts them in the README and docs/performance.md instead
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as library from 'scenelet';
import { FIGURES, withFigures } from './figures.js';
import { bytesByModule, highScoreGame, measure, TYPICAL_GAME, WHOLE_LIBRARY } from './measure.js';

const row = (name, ...cells) =>
  console.log(name.padEnd(36) + cells.map((cell) => `${cell}`.padStart(10)).join(''));

function printTotals() {
  row('Bytes', 'minified', 'gzipped');
  for (const build of ['production', 'default']) {
    const game = measure(highScoreGame(), build);
    const whole = measure(WHOLE_LIBRARY, build);
    row(`The high-score game, ${build}`, game.minified, game.gzipped);
    const typical = measure(TYPICAL_GAME, build);
    row(`The typical game, ${build}`, typical.minified, typical.gzipped);
    row(`All of scenelet, ${build}`, whole.minified, whole.gzipped);
  }
}

function printExports() {
  const game = measure(highScoreGame());
  console.log();
  row('Added to that game in production by', 'minified', 'gzipped');
  for (const name of Object.keys(library).filter((each) => !highScoreGame().includes(`${each}(`))) {
    const { minified, gzipped } = measure(highScoreGame(name));
    row(name, minified - game.minified, gzipped - game.gzipped);
  }
}

function printModules() {
  console.log();
  row('In the typical game', 'minified');
  const modules = Object.entries(bytesByModule(TYPICAL_GAME));
  for (const [file, bytes] of modules.sort(([, one], [, other]) => other - one)) row(file, bytes);
}

const { values } = parseArgs({ options: { write: { type: 'boolean' } } });
printTotals();
if (values.write)
  for (const page of Object.keys(FIGURES)) writeFileSync(page, await withFigures(page));
else {
  printExports();
  printModules();
}
