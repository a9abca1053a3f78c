// Draws the finished game's scenes into its README: npx tsx scripts/illustrate/diagram.js
import { readFileSync, writeFileSync } from 'node:fs';
import { explore } from 'scenelet/testing';
import { boot, HEIGHT, WIDTH } from '../../demos/game/src/game.ts';
import { createShared } from '../../demos/game/src/shared.ts';
import { assets } from '../../demos/game/tests/support.ts';

export const README = 'demos/game/README.md';
export const DIAGRAM = /(?<=```mermaid\n).*?(?=```)/s;

/** Short nights let a monkey reach their end in little time. */
const levels = assets.levels.map((level) => ({ ...level, seconds: 5 }));

/** Explores the finished game. Fewer `runs` play the first games of more, and so find the same first. */
export const exploreGame = (runs) =>
  explore(boot, {
    width: WIDTH,
    height: HEIGHT,
    assets: { ...assets, levels },
    shared: createShared,
    seed: 2,
    runs,
    seconds: 150,
  });

if (process.argv[1] === import.meta.filename) {
  const { mermaid, failure } = await exploreGame(18);
  if (failure) throw failure.error;
  writeFileSync(README, readFileSync(README, 'utf8').replace(DIAGRAM, `${mermaid}\n`));
}
