import { highScoreGame, measure, WHOLE_LIBRARY } from './measure.js';

const row = (name, ...cells) =>
  console.log(name.padEnd(28) + cells.map((cell) => `${cell}`.padStart(10)).join(''));
const game = measure(highScoreGame());
const whole = measure(WHOLE_LIBRARY);

row('Bytes', 'minified', 'gzipped');
row('The high-score game, whole', game.minified, game.gzipped);
row('All of scenelet', whole.minified, whole.gzipped);
