import type { Code, Point, SaveStorage } from 'scenelet';
import { simulate, type Simulation } from 'scenelet/testing';
import { TASKS } from '../src/assets.ts';
import levels from '../src/assets/levels.json' with { type: 'json' };
import { boot, HEIGHT, WIDTH } from '../src/game.ts';
import { openSave } from '../src/saving.ts';
import { createShared, type Shared } from '../src/shared.ts';
import { botEvents } from './bot.ts';

export { botEvents };

/** Stand-ins for what the loading scene fetches: the real levels, and a blank for each image. */
export const assets = {
  ...Object.fromEntries(Object.keys(TASKS).map((name) => [name, { width: 100, height: 100 }])),
  levels,
};

/** What these helpers need of a simulation, whatever it draws on. */
type Game = Pick<Simulation<Shared>, 'shared' | 'stack' | 'frame'>;

export const topOf = (game: Game): string | undefined => game.stack.at(-1);

/** Makes `Math.random` repeat on every run, for rules that are called outside `simulate`. */
export function seedRandom(seed: number): void {
  let state = seed;
  Math.random = (): number => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 0x100000000;
  };
}

/** A storage that is empty, or that has a save with this data. */
export function storageWith(data?: object): SaveStorage {
  const texts = new Map<string, string>();
  if (data) texts.set('startail', JSON.stringify({ scenelet: 1, version: 1, data }));
  return { getItem: (key) => texts.get(key), setItem: (key, text) => texts.set(key, text) };
}

/** Boots a seeded game, and waits for its title. It saves, so a value that cannot be saved fails a test. */
export async function atTitle(
  into = createShared(),
  seed = 1,
  storage = storageWith(),
): Promise<Simulation<Shared>> {
  const { shared, saving } = openSave(into, storage);
  const game = simulate(boot(), {
    shared,
    assets,
    seed,
    width: WIDTH,
    height: HEIGHT,
    plugins: [saving],
  });
  await game.settle();
  return game;
}

/** Goes on to where the first night's countdown has ended. */
export async function inPlay(...setup: Parameters<typeof atTitle>): Promise<Simulation<Shared>> {
  const game = await atTitle(...setup);
  game.press('Enter');
  game.until(() => topOf(game) === 'play');
  return game;
}

/** Waits until a click is neither in a transition nor half of a double click, and then clicks. */
export function choose(game: Simulation<Shared>, target: string | RegExp | Point): void {
  game.wait(0.6);
  game.click(target);
}

/** Loses the game in progress with this score, and goes past the game over. */
export function lose(game: Simulation<Shared>, score: number, code: Code = 'Enter'): void {
  Object.assign(game.shared.flight, { score, lives: 0 });
  game.until(() => game.texts.includes('Press or tap to go on'));
  game.press(code);
  game.wait(0.4);
}

/** Lets the bot fly until `done` holds, which by default is when the journey is won or lost. */
export function autoplay(game: Game, done = (): boolean => game.stack[0] !== 'journey'): void {
  for (let frames = 0; !done(); frames++) {
    if (frames > 60 * 60 * 15) throw new Error(`The bot got no further than ${topOf(game)}`);
    game.frame(...botEvents(game.shared));
  }
}
