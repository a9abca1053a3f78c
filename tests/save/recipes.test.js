import { resolveObjectURL } from 'node:buffer';
import { persist } from 'scenelet';
import { simulate } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { codeUnder, runRecipe } from '../support/recipes.js';

const PAGE = 'docs/saves.md';
const texts = new Map();

test.before.each(() => {
  texts.clear();
  globalThis.localStorage = {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
  };
});

const visit = (heading) => runRecipe(PAGE, heading).game;
const press = (game, ...codes) => codes.forEach((code) => game.press(code));
const saveAll = (...tabs) => [...tabs, ...tabs].forEach((tab) => tab.wait(1));

test('a heading with no code is an error', () => {
  assert.throws(() => codeUnder(PAGE, 'What can be saved'), /no ts code/);
});

test('each slot is saved through its local, and can be erased', () => {
  const load = () =>
    runRecipe(PAGE, 'Save slots', { names: ['shared', 'saving', 'newSlot'], globals: { persist } });
  function play(name, change) {
    const { shared, saving, newSlot } = load();
    const slot = shared.slots[name];
    simulate(() => void change(slot, newSlot), { shared, plugins: [saving] }).stop();
    return Object.values(load().shared.slots).map(({ gold }) => gold);
  }
  const earn = (slot) => slot.gold++;
  const erase = (slot, newSlot) => Object.assign(slot, newSlot());
  play('A', earn);
  assert.equal(play('B', earn), [1, 1, 0]);
  assert.equal(play('B', erase), [1, 0, 0]);
});

test('a story resumes at the start of its chapter, and pays once', () => {
  const firstLines = [1, 2, 1, 0].map((presses) => {
    const game = visit('Resuming a story');
    const [line] = game.texts;
    press(game, ...Array(presses).fill('Space'));
    game.stop();
    return line;
  });
  assert.equal(firstLines, [
    'The miller has lost his cat.',
    'The miller has lost his cat.',
    'Something mews in an oak.',
    'The end. You have 10 gold.',
  ]);
});

/** The export recipe, with stand-ins for its link and its file picker. */
function openQuest() {
  const [link, picker, alerts, reloads] = [{}, {}, [], []];
  globalThis.location = { reload: () => void reloads.push(true) };
  const { game } = runRecipe(PAGE, 'Exporting and importing', {
    globals: {
      document: { querySelector: (id) => (id === '#export' ? link : picker) },
      alert: (message) => alerts.push(message),
    },
  });
  return {
    game,
    alerts,
    reloads,
    download: () => (link.onclick(), resolveObjectURL(link.href)),
    upload: (file) => Object.assign(picker, { files: [file] }).onchange(),
  };
}

test('the export recipe makes a file of the latest change, which its picker imports', async () => {
  const progress = { gold: Infinity, bag: { 'clé #1': 1 } };
  const home = openQuest();
  Object.assign(home.game.shared, progress);
  const file = home.download();
  texts.clear();
  const { game, upload, alerts, reloads } = openQuest();
  await upload(file);
  game.stop();
  assert.equal([alerts, reloads.length, openQuest().game.shared], [[], 1, progress]);
});

test('the export recipe tells the player of a bad file, and the game is saved on', async () => {
  const { game, upload, alerts, reloads } = openQuest();
  await upload(new Blob(['\u0089PNG']));
  assert.equal([alerts.length, reloads], [1, []]);
  game.shared.gold = 501;
  game.wait(1);
  assert.is(openQuest().game.shared.gold, 501);
});

test('two tabs merge a record, a counter and a set', () => {
  const open = () => visit('Merging a record, a counter and a set');
  const first = open();
  Object.assign(first.shared, { best: 10, coins: 100, badges: ['kept', 'lost'] });
  first.stop();
  const [one, two] = [open(), open()];
  Object.assign(one.shared, { best: 50, coins: 130, badges: ['kept', 'both', 'one'] });
  Object.assign(two.shared, { best: 20, coins: 90, badges: ['kept', 'lost', 'both', 'two'] });
  saveAll(one, two);
  for (const { shared } of [one, two, open()])
    assert.equal(shared, { best: 50, coins: 120, badges: ['kept', 'both', 'one', 'two'] });
});

test('the example of each format loads as the page says', () => {
  const load = (heading) => {
    texts.set('example', codeUnder('docs/internals/save-format.md', heading, 'json'));
    return persist('example', { bestTime: 0, bag: { potion: 3 }, stars: [] }).shared;
  };
  assert.equal(load('Format 2'), {
    bestTime: Infinity,
    bag: {},
    stars: Object.assign([], { 1: 3 }),
  });
  assert.equal(load('Format 1'), { bestTime: Infinity, bag: { potion: 3 }, stars: [] });
});

test.run();
