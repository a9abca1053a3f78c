import type { SaveStorage } from 'scenelet';
import { simulate, type Simulation } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SILENCE } from '../audio/sound.ts';
import { mergeScores, signed, withEntry, type Entry } from '../rules/scores.ts';
import { saving } from '../saving.ts';
import { createShared, type Shared } from '../shared.ts';
import { atTitle, choose, lose, topOf } from './support.ts';

const entry = (name: string, score: number): Entry => ({ name, score });
const namesIn = (scores: Entry[]): string[] => scores.map(({ name }) => name);
const OLD = [entry('A', 50), entry('B', 40), entry('C', 30), entry('D', 20), entry('E', 10)];

/** A storage that is empty, or that has a save with this data. */
function storageWith(data?: object): SaveStorage {
  const texts = new Map<string, string>();
  if (data) texts.set('startail', JSON.stringify({ scenelet: 1, version: 1, data }));
  return { getItem: (key) => texts.get(key), setItem: (key, text) => texts.set(key, text) };
}

async function atNameEntry(storage: SaveStorage): Promise<Simulation<Shared>> {
  const game = await atTitle(createShared(), 1, [saving(storage)]);
  game.press('Enter');
  game.until(() => topOf(game) === 'play');
  lose(game, 250);
  return game;
}

test("two tabs' new scores take their places, and the lowest drop out", () => {
  const mine = withEntry(OLD, entry('MINE', 45));
  const theirs = withEntry(OLD, entry('THEIRS', 60));
  assert.equal(namesIn(mergeScores(mine, theirs, OLD)), ['THEIRS', 'A', 'MINE', 'B', 'C']);
});

test('the same name and score counts each time that it was earned', () => {
  const kite = entry('KITE', 100);
  assert.is(mergeScores([kite, kite], [kite, kite], [kite]).length, 3);
});

test("two tabs that save at once keep each other's scores and options", () => {
  const storage = storageWith();
  const open = (): Simulation<Shared> =>
    simulate<Shared>(() => {}, { shared: createShared(), plugins: [saving(storage)] });
  const first = open();
  first.shared.scores = OLD;
  first.stop();

  const [one, two] = [open(), open()];
  one.shared.scores = withEntry(one.shared.scores, entry('ONE', 35));
  one.shared.options.music = 1;
  two.shared.scores = withEntry(two.shared.scores, entry('TWO', 45));
  two.shared.options.shake = false;
  for (const tab of [one, two, one]) tab.wait(1);

  for (const { shared } of [one, two, open()]) {
    assert.equal(namesIn(shared.scores), ['A', 'TWO', 'B', 'ONE', 'C']);
    assert.equal(shared.options, { music: 1, effects: 4, shake: false });
  }
});

test('a score that is signed while another tab saves is there once', () => {
  const base = [entry('Kite', 45)];
  const mine = signed(base, entry('Ada', 45));
  assert.equal(namesIn(mergeScores(mine, withEntry(base, entry('Bo', 9)), base)), ['Ada', 'Bo']);
});

test('a reload at name entry keeps the score', async () => {
  const storage = storageWith();
  assert.equal((await atNameEntry(storage)).stack, ['name entry']);
  const { shared } = await atTitle(createShared(), 1, [saving(storage)]);
  assert.equal(shared.scores, [entry('Kite', 250)]);
});

test('the top five say so when the storage is full', async () => {
  const setItem = (): never => {
    throw new Error('full');
  };
  const game = await atNameEntry({ getItem: () => null, setItem });
  choose(game, 'Done');
  game.wait(20);
  assert.match(game.texts.join(), /Top five.*may not be saved/);
});

for (const [data, name] of [
  [{ scores: [null, entry('A', 5)] }, 'scores[0]'],
  [{ scores: [entry('A', 5), { name: 7 }] }, 'scores[1]'],
  [{ scores: [entry('A', 5)], options: null }, 'options'],
  [{ scores: [entry('A', 5)], options: { music: 'loud' } }, 'options.music'],
] as const) {
  test(`a bad saved ${name} is refused by name, and the rest is kept`, async () => {
    const game = await atTitle(createShared(), 1, [saving(storageWith(data))]);
    choose(game, 'Top five');
    game.wait(1);
    assert.ok(game.texts.includes(`Left out bad saved data: ${name}`), game.texts.join());
    assert.equal([game.shared.scores, game.shared.options.music], [[entry('A', 5)], 3]);
  });
}

test("saved volumes are kept in range, and another tab's change is heard", async () => {
  let heard: number[] = [];
  const storage = storageWith({ options: { music: 99, effects: -2, shake: true } });
  const shared = createShared({ ...SILENCE, volumes: (...both) => void (heard = both) });
  const game = await atTitle(shared, 1, [saving(storage)]);
  assert.equal(heard, [1, 0]);
  game.wait(1);

  const other = await atTitle(createShared(), 1, [saving(storage)]);
  other.shared.options.music = 1;
  other.stop();
  game.wait(1);
  assert.equal(heard, [0.2, 0]);
});

test.run();
