// How fast the testing kit plays. The bot's input is worked out first, so that only the game is timed.
import { simulate } from 'scenelet/testing';
import { title } from '../../demos/03-shared/lesson.ts';
import { atTitle, botEvents } from '../../demos/game/tests/support.ts';
import { printTable, spread } from './report.js';

const ROUNDS = 7;

async function journey() {
  const game = await atTitle();
  game.press('Enter');
  return game;
}

const inputs = [];
for (const game = await journey(); game.stack[0] === 'journey';) {
  inputs.push(botEvents(game.shared));
  game.frame(...inputs.at(-1));
}

function timesRealTime(game, frames) {
  const began = performance.now();
  for (const events of frames) game.frame(...events);
  return frames.length / 60 / ((performance.now() - began) / 1000);
}

const [finished, small] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  const game = await journey();
  finished.push(timesRealTime(game, inputs));
  if (game.stack[0] !== 'won')
    throw new Error(`The game should have been won, but is at ${game.stack}`);
}
for (let round = 0; round < ROUNDS; round++)
  small.push(timesRealTime(simulate(title(), { shared: { highScore: 0 } }), inputs));

printTable(
  ['`simulate`', 'Times real time'],
  [
    [`the finished game, won in ${Math.round(inputs.length / 60)} s`, spread(finished)],
    ['the high-score game', spread(small)],
  ],
);
