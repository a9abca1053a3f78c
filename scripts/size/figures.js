// The sizes that the README and the docs state.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { highScoreGame, measure, TYPICAL_GAME, WHOLE_LIBRARY } from './measure.js';

const game = measure(highScoreGame());
const typical = measure(TYPICAL_GAME);
const whole = measure(WHOLE_LIBRARY);
const checkedGame = measure(highScoreGame(), 'default');
const checkedWhole = measure(WHOLE_LIBRARY, 'default');

/** Finds the number that follows `words`, wherever their lines break. */
const after = (words) => new RegExp(`(?<=${words.replaceAll(' ', '\\s+')}\\s+)\\d[\\d,]*\\d`);

/** For each page, a pattern that finds each figure, and the bytes that it should say. */
export const FIGURES = {
  'README.md': [[after('a small game is'), game.gzipped]],
  'docs/performance.md': [
    [after('\\| scenelet, production \\|'), game.minified],
    [after('\\| scenelet, production \\| [\\d,]+ \\|'), game.gzipped],
    [after('\\| scenelet, default build \\|'), checkedGame.minified],
    [after('\\| scenelet, default build \\| [\\d,]+ \\|'), checkedGame.gzipped],
    [after('`persist`, that game is'), typical.gzipped],
    [after('All of `scenelet` is'), whole.gzipped],
    [after('in production, and'), checkedWhole.gzipped],
  ],
};

/** Returns the text of `page` with today's figures in it. */
export async function withFigures(page) {
  let text = readFileSync(page, 'utf8');
  for (const [pattern, bytes] of FIGURES[page]) {
    if (!pattern.test(text)) throw new Error(`${page} has no figure that matches ${pattern}`);
    text = text.replace(pattern, bytes.toLocaleString('en'));
  }
  return format(text, { ...(await resolveConfig(page)), filepath: page });
}
