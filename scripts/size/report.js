import * as library from 'scenelet';
import { highScoreGame, measure, WHOLE_LIBRARY } from './measure.js';

const row = (name, ...cells) =>
  console.log(name.padEnd(28) + cells.map((cell) => `${cell}`.padStart(10)).join(''));
const game = measure(highScoreGame());
const whole = measure(WHOLE_LIBRARY);

row('Bytes', 'minified', 'gzipped');
row('The high-score game, whole', game.minified, game.gzipped);
row('All of scenelet', whole.minified, whole.gzipped);

console.log();
row('Added to that game by', 'minified', 'gzipped');
for (const name of Object.keys(library).filter((each) => !highScoreGame().includes(`${each}(`))) {
  const { minified, gzipped } = measure(highScoreGame(name));
  row(name, minified - game.minified, gzipped - game.gzipped);
}
