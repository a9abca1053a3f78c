// Times `persist` on one save. It runs in Node and in a page.
import { persist } from 'scenelet';
import { fakeContext } from 'scenelet/testing';

const ROUNDS = 7;
const WARM_UP_ROUNDS = 2;
/** A page's clock is coarse, so quick work is repeated for this long. */
const MIN_MILLISECONDS = 30;

const listOf = (length, itemAt) => Array.from({ length }, (_, index) => itemAt(index));

/** Each makes a value from a count of parts, and changes one thing in it. */
export const KINDS = {
  'a tile map': {
    make: (count) => listOf(count, (y) => listOf(100, (x) => (x * 7 + y * 13) % 10)),
    change: (rows) => (rows.at(-1)[50] ^= 1),
  },
  'a list of objects': {
    make: (count) =>
      listOf(count, (id) => ({ id, kind: 'tree', x: id % 640, y: id % 480, cut: id % 3 === 0 })),
    change: (things) => (things.at(-1).x ^= 1),
  },
  'a dictionary': {
    make: (count) => Object.fromEntries(listOf(count, (id) => [`item-${1e6 + id}`, id % 100])),
    change: (counts) => (counts['item-1000050'] ^= 1),
  },
};

function millisecondsFor(action) {
  const start = performance.now();
  let count = 0;
  do {
    action();
    count++;
  } while (performance.now() - start < MIN_MILLISECONDS);
  return (performance.now() - start) / count;
}

/** For each round, the milliseconds for a `JSON.stringify`, an unchanged second and a saved change. */
export function measure(kind, bytes, storage) {
  const { make, change } = KINDS[kind];
  const world = make(Math.round((bytes / JSON.stringify(make(1000)).length) * 1000));
  const onError = (error) => {
    throw error;
  };
  function start() {
    const { shared, saving } = persist('bench', { world: null }, { storage, onError });
    // With no game, as `simulate` checks a save harder than a player's game does.
    const life = new AbortController();
    const frame = saving({ ctx: fakeContext(), shared, signal: life.signal, crashed: () => false });
    return { shared, look: () => frame(0.5), stop: () => life.abort() };
  }
  const first = start();
  first.shared.world = world;
  first.stop();

  const game = start();
  const rounds = listOf(WARM_UP_ROUNDS + ROUNDS, () => ({
    stringify: millisecondsFor(() => JSON.stringify(game.shared.world)),
    unchanged: millisecondsFor(() => (game.look(), game.look())),
    changed: millisecondsFor(() => (change(game.shared.world), game.look())),
  }));
  const saved = JSON.stringify(JSON.parse(storage.getItem('bench')).data.world);
  if (saved !== JSON.stringify(game.shared.world)) throw new Error(`${kind} was not saved`);
  game.stop();
  storage.removeItem('bench');
  return rounds.slice(WARM_UP_ROUNDS);
}
