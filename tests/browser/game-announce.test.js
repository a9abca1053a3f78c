import { browserSuite } from '../support/browser.js';
import { EASY, hostGame } from '../support/startail.js';

const { test, host, visit } = browserSuite('the game, for a screen reader');

/** In place of Startail's main.ts. It goes straight to the scene that the address names. */
const MAIN = `
  import { load, run } from 'scenelet';
  import { TASKS } from './assets.ts';
  import { arenaFor } from './rules/arena.ts';
  import { createSky } from './rules/sky.ts';
  import { countdown } from './scenes/countdown.ts';
  import { ending } from './scenes/ending.ts';
  import { nameEntry } from './scenes/name-entry.ts';
  import { withNotices } from './scenes/shell.ts';
  import { tally } from './scenes/tally.ts';
  import { topFive } from './scenes/top-five.ts';
  import { createShared } from './shared.ts';

  const shared = createShared();
  shared.scores = [{ name: 'Ada', score: 90 }, { id: shared.flight.id, name: 'Sam', score: 40 }];
  const scenes = {
    countdown, nameEntry,
    topFive: (assets) => topFive(assets),
    ending: (assets) => ending(assets, 'lost'),
    tally: (assets) => tally(assets, createSky(assets.levels[0], arenaFor(shared.screen)), 'dawn'),
    notice: () => ((shared.options = null), withNotices(() => {})),
  };
  run(load(TASKS, scenes[location.hash.slice(1)]), { shared, width: 150, height: 150 });`;

const address = (scene) => `${hostGame(host, { levels: EASY, edit: () => MAIN })}#${scene}`;

for (const [scene, ...announcements] of [
  ['countdown', 'Night 1 of 1: Easy. 3', '2', '1'],
  ['ending', 'Game over. 0 of 1 nights lit. Score: 0. Press or tap to go on.'],
  ['tally', 'Dawn came first. That costs a kite.'],
  ['nameEntry', '0 makes the top five.'],
  ['notice', 'Left out bad saved data: options'],
  ['topFive', 'Top five. 1: Ada, 90. 2: Sam, 40. Press or tap to go on.'],
]) {
  test(`${scene} is announced`, async () => {
    const page = await visit(address(scene), { width: 200, height: 200 });
    for (const words of announcements) {
      await page.waitForFunction(
        (wanted) => document.querySelector('[role=status]')?.textContent === wanted,
        {},
        words,
      );
    }
  });
}

test.run();
