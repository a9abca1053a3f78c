import type { SaveStorage } from 'scenelet';
import { simulate, type Simulation } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SILENCE } from '../src/audio/sound.ts';
import { mergeScores, withEntry, type Entry } from '../src/rules/scores.ts';
import { openSave } from '../src/saving.ts';
import { createShared, type Shared } from '../src/shared.ts';
import { atTitle, autoplay, choose, inPlay, lose, storageWith } from './support.ts';

const entry = (name: string, score: number): Entry => ({ name, score });
const namesIn = (scores: Entry[]): string[] => scores.map(({ name }) => name);
const OLD = [entry('A', 50), entry('B', 40), entry('C', 30), entry('D', 20), entry('E', 10)];

/** Tabs need different seeds, as real ones have. */
const playing = (storage: SaveStorage, seed = 1): Promise<Simulation<Shared>> =>
  inPlay(createShared(), seed, storage);

function scoreMore(game: Simulation<Shared>): void {
  const before = game.shared.flight.score;
  autoplay(game, () => game.shared.flight.score > before);
}

async function atNameEntry(storage: SaveStorage, seed = 1): Promise<Simulation<Shared>> {
  const game = await playing(storage, seed);
  lose(game, 250);
  return game;
}

function sign(game: Simulation<Shared>, name: string): void {
  game.fill('Your name', name);
  game.press('Enter');
}

/** A tab with no scenes. */
function openTab(storage: SaveStorage): Simulation<Shared> {
  const { shared, saving } = openSave(createShared(), storage);
  return simulate<Shared>(() => {}, { shared, plugins: [saving] });
}

test("two tabs' new scores take their places, and the lowest drop out", () => {
  const mine = withEntry(OLD, entry('MINE', 45));
  const theirs = withEntry(OLD, entry('THEIRS', 60));
  assert.equal(namesIn(mergeScores(mine, theirs, OLD)), ['THEIRS', 'A', 'MINE', 'B', 'C']);
});

test('the same name and score counts each time that it was earned', () => {
  const old = [entry('Kite', 100), entry('Kite', 100)];
  const [mine, theirs] = [1, 2].map((id) => withEntry(old, { id, name: 'Kite', score: 100 }));
  assert.is(mergeScores(mine ?? [], theirs ?? [], old).length, 4);
});

test('a game has one signed entry, whichever state of it each tab has seen', () => {
  const kite = { id: 1, name: 'Kite', score: 45 };
  const states = [[], [kite], [{ ...kite, name: 'Ada' }]];
  for (const [first, base] of states.entries()) {
    for (const other of states.slice(first)) {
      const signed = states[2] ?? [];
      assert.equal(mergeScores(signed, other, base), signed);
      assert.equal(mergeScores(other, signed, base), signed);
    }
  }
});

test('a score that changes before it is signed, as after an edit to the rules, is there once', async () => {
  const game = await atNameEntry(storageWith());
  game.shared.flight.score *= 2;
  sign(game, 'Ada');
  assert.equal(game.shared.scores, [{ id: game.shared.flight.id, name: 'Ada', score: 500 }]);
});

test("two tabs that save at once keep each other's scores and options", () => {
  const storage = storageWith();
  const first = openTab(storage);
  first.shared.scores = OLD;
  first.stop();

  const [one, two] = [openTab(storage), openTab(storage)];
  one.shared.scores = withEntry(one.shared.scores, entry('ONE', 35));
  one.shared.options.music = 1;
  two.shared.scores = withEntry(two.shared.scores, entry('TWO', 45));
  two.shared.options.shake = false;
  for (const tab of [one, two, one]) tab.wait(1);

  for (const { shared } of [one, two, openTab(storage)]) {
    assert.equal(namesIn(shared.scores), ['A', 'TWO', 'B', 'ONE', 'C']);
    assert.equal(shared.options, { music: 1, effects: 4, shake: false });
  }
});

test('two tabs that tie each sign their own entry', async () => {
  const storage = storageWith();
  const [one, two] = [await atNameEntry(storage, 1), await atNameEntry(storage, 2)];
  one.wait(1);
  sign(one, 'Ada');
  one.wait(1);
  assert.equal(namesIn(one.shared.scores), ['Ada', 'Kite']);
  sign(two, 'Bo');
  for (const tab of [two, one]) tab.wait(1);
  for (const { shared } of [one, two, openTab(storage)])
    assert.equal(namesIn(shared.scores), ['Ada', 'Bo']);
});

test('a player whose score another tab pushes out is told, at name entry and after it', async () => {
  const storage = storageWith();
  const game = await atNameEntry(storage);
  const other = openTab(storage);
  other.shared.scores = OLD.map(({ name, score }) => entry(name, score + 300));
  for (const tab of [other, game]) tab.wait(1);
  assert.ok(game.texts.includes('Another tab has pushed out your 250'));
  sign(game, 'Ada');
  game.wait(1);
  assert.equal(game.stack, ['top five']);
  assert.ok(game.texts.includes('Another tab has pushed out your 250'));
});

test('a reload at name entry keeps the score', async () => {
  const storage = storageWith();
  const { stack, shared } = await atNameEntry(storage);
  assert.equal(stack, ['name entry']);
  assert.equal(openTab(storage).shared.scores, [{ id: shared.flight.id, ...entry('Kite', 250) }]);
});

test('a reload in mid-game keeps the score, as one entry for each of two tabs', async () => {
  const storage = storageWith();
  const tabs = [await playing(storage, 1), await playing(storage, 2)];
  for (const tab of [...tabs, ...tabs]) scoreMore(tab);
  for (const tab of tabs) tab.stop();
  const kept = openTab(storage).shared.scores.map(({ id, score }) => `${id} ${score}`);
  const flown = tabs.map(({ shared: { flight } }) => `${flight.id} ${flight.score}`);
  assert.equal(kept.toSorted(), flown.toSorted());
});

test("a tab that has seen an early score of another's game does not put it back", () => {
  const [early, late] = [10, 90].map((score) => [{ id: 1, name: 'Kite', score }]);
  assert.equal(mergeScores(early ?? [], late ?? [], []), late);
  assert.equal(mergeScores(late ?? [], early ?? [], []), late);
});

test('a score that was signed while the storage was full is saved once there is room', async () => {
  const storage = storageWith();
  let isFull = true;
  function setItem(key: string, text: string): void {
    if (isFull) throw new Error('full');
    storage.setItem(key, text);
  }
  const game = await atNameEntry({ ...storage, setItem });
  sign(game, 'Ada');
  game.wait(20);
  isFull = false;
  game.wait(1);
  assert.equal(namesIn(openTab(storage).shared.scores), ['Ada']);
});

test('a score that cannot be saved fails a test', async () => {
  const game = await inPlay();
  game.shared.scores = [entry('Ada', 5), { ...entry('Bo', 4), when: new Date() } as Entry];
  assert.throws(() => game.wait(1), /scores.1.when/);
});

for (const [kind, text] of Object.entries({
  'is damaged': '{"scen',
  'has a value reset': JSON.stringify({
    scenelet: 2,
    version: 1,
    revisions: [1],
    shape: { options: { music: '' } },
    sparse: [],
    data: { options: { music: 'loud' } },
  }),
})) {
  test(`the player is told of a save that ${kind}`, async () => {
    const storage = storageWith();
    storage.setItem('startail', text);
    const game = await atTitle(createShared(), 1, storage);
    assert.ok(game.texts.includes('Some of the saved data could not be read.'), game.texts.join());
  });
}

test('two tabs merge over a save with bad values, and keep one copy of each', async () => {
  const storage = storageWith();
  const tabs = [await atTitle(createShared(), 1, storage)];
  const data = { scores: [{ name: 'Zoe', score: '900' }], options: null };
  storage.setItem('startail', JSON.stringify({ scenelet: 1, version: 1, data }));
  tabs.push(await atTitle(createShared(), 2, storage));
  for (const [id, { shared }] of tabs.entries())
    shared.scores = withEntry(shared.scores, { id, name: `Tab ${id}`, score: 9 - id });
  for (const tab of [...tabs, ...tabs]) tab.wait(1);

  const { scores, rejected } = openTab(storage).shared;
  assert.equal(namesIn(scores), ['Tab 0', 'Tab 1']);
  assert.equal(rejected.toSorted(), ['options: null', 'scores[0]: {"name":"Zoe","score":"900"}']);
});

for (const [data, name] of [
  [{ scores: [null, entry('A', 5)] }, 'scores[0]'],
  [{ scores: [entry('A', 5), { name: 7 }] }, 'scores[1]'],
  [{ scores: [entry('A', 5)], options: null }, 'options'],
  [{ scores: [entry('A', 5)], options: { music: 'loud' } }, 'options.music'],
] as const) {
  test(`a bad saved ${name} is refused by name, and the rest is kept`, async () => {
    const game = await atTitle(createShared(), 1, storageWith(data));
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
  const game = await atTitle(shared, 1, storage);
  assert.equal(heard, [1, 0]);
  game.wait(1);

  const other = await atTitle(createShared(), 1, storage);
  other.shared.options.music = 1;
  other.stop();
  game.wait(1);
  assert.equal(heard, [0.2, 0]);
});

test.run();
