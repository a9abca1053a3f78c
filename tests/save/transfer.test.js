// builds: default production
import { deepStrictEqual as same, rejects } from 'node:assert';
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { format1, loadTab, memoryStorage, openTab, slowStorage, visit } from '../support/saves.js';

const DEFAULTS = { gold: 0, bag: { potion: 3 } };
const PROGRESS = { gold: Infinity, bag: { 'clé #1': 1 } };

/** The file of a game that has just got `progress`, and has yet to save it. */
function fileOf(progress, defaults = DEFAULTS, options) {
  const tab = openTab(memoryStorage(), defaults, options);
  Object.assign(tab.shared, progress);
  return tab.exportSave();
}

/** What the next visit has, after `file` is imported in another browser. */
function imported(file, defaults = DEFAULTS, options) {
  const storage = memoryStorage();
  const tab = openTab(storage, defaults, options);
  tab.importSave(file);
  tab.stop();
  const shared = visit(storage, defaults, null, options);
  same([tab.reloads, storage.errors], [1, []]);
  return shared;
}

/** A game that has saved 500 gold. */
function openRichTab(storage = memoryStorage(), options) {
  const tab = openTab(storage, DEFAULTS, options);
  tab.shared.gold = 500;
  tab.sync();
  return [tab, storage];
}

function assertRefused(tab, storage, file, reason = /not imported/) {
  const before = [[...storage.items], structuredClone(tab.shared)];
  assert.throws(() => tab.importSave(file), reason, file);
  same([[...storage.items], tab.shared, tab.reloads], [...before, 0]);
}

function assertStillSaves(tab, storage) {
  tab.shared.gold++;
  tab.sync();
  same([storage.data(), tab.notices, tab.reloads], [{ ...DEFAULTS, gold: 501 }, [], 0]);
}

test('an exported file has the latest change, and imports whole, with its gaps and deletions', () => {
  const progress = { gold: -0, bag: { stars: Object.assign([], { 2: Infinity }) } };
  same(imported(fileOf(progress)), progress);
});

test('exporting writes nothing, works before the start and with a full storage, and leaves out into', () => {
  const storage = Object.assign(memoryStorage({ game: format1(DEFAULTS) }), { full: true });
  const tab = loadTab(storage, DEFAULTS, { into: { secret: 'hush' } });
  tab.shared.gold = 7;
  const file = tab.exportSave();
  same([imported(file).gold, file.includes('hush'), storage.writes], [7, false, 0]);
});

test("a file from 0.3.0's recipe imports whole, and one that lacks a field gets its default", () => {
  same(imported(readFileSync('tests/fixtures/save-exported-0.3.0.save', 'utf8')), PROGRESS);
  same(imported(`quest save\n${format1({ gold: 7 })}`), { ...DEFAULTS, gold: 7 });
});

test('a file imports with a BOM, CRLF, blank lines and indentation, with a first line or without', () => {
  const progress = { gold: 7, bag: { clé: 1 } };
  const { name, ...nameless } = JSON.parse(fileOf(progress));
  const files = [
    JSON.stringify({ name, ...nameless }, null, 2),
    `quest save\n${JSON.stringify(nameless, null, '\t')}`,
    `[quest] {save}\n${JSON.stringify(nameless)}`,
  ];
  for (const file of files)
    for (const text of [file, `\uFEFF${file}\n`.replaceAll('\n', '\r\n'), `\n\n${file}\n\n`])
      same(imported(text), progress);
});

test("an older version's file is migrated once, with its name or without", () => {
  const release = { version: 2, migrate: (data) => ({ gold: data.cash * 100 }) };
  for (const file of [fileOf({ cash: 7 }, { cash: 0 }), `quest save\n${format1({ cash: 7 })}`])
    same(imported(file, DEFAULTS, release), { ...DEFAULTS, gold: 700 });
});

test('an import backs up the old save, reloads, and is never written over by the old game', () => {
  const [tab, storage] = openRichTab();
  const old = storage.getItem('game');
  tab.importSave(fileOf(PROGRESS));
  same([tab.reloads, tab.shared.gold], [1, 500]);
  tab.shared.gold++;
  tab.wait(10);
  tab.stop();
  same([storage.data(), storage.backups()], [PROGRESS, { 'game.backup-replaced1': old }]);
  same([tab.notices, storage.errors], [[], []]);
});

test('an import stops the other tabs', () => {
  const [other, storage] = openRichTab();
  openTab(storage, DEFAULTS).importSave(fileOf(PROGRESS));
  other.shared.gold++;
  other.sync();
  same([other.notices, storage.data()], [['elsewhere'], PROGRESS]);
});

test('an import over a save that did not load keeps that one for good', async () => {
  const game = format1({ gold: 9 }, 2);
  const storage = memoryStorage({ game });
  await loadTab(storage, DEFAULTS).importSave(fileOf(PROGRESS));
  same([storage.data(), storage.backups()], [PROGRESS, { 'game.backup1': game }]);
});

test('a bad file throws, and changes neither the game nor the storage', () => {
  const [tab, storage] = openRichTab();
  const file = fileOf(PROGRESS);
  const files = [
    '',
    undefined,
    'quest save\r\n',
    'quest save\nnull',
    'quest save\n{"gold":1}',
    '[]',
    '\u0089PNG',
    file.slice(0, -10),
    file + file,
    file.replace('"version":1', '"version":2'),
    file.replace('"scenelet":2', '"scenelet":3'),
  ];
  for (const text of files) assertRefused(tab, storage, text);
  assertStillSaves(tab, storage);
});

test('a file whose migration fails throws, and changes nothing', () => {
  const [tab, storage] = openRichTab(undefined, { version: 2, migrate: (data) => data.no.such });
  assertRefused(tab, storage, fileOf(PROGRESS));
  assertStillSaves(tab, storage);
});

test("another game's file throws, by its name or else by its fields", () => {
  for (const [options, ...nameless] of [
    [{}, {}, { ships: 2 }, { gold: 1, ships: 2, crew: [] }],
    [{ version: 2, migrate() {} }, {}, { ships: 2 }],
  ]) {
    const [tab, storage] = openRichTab(undefined, options);
    const files = nameless.map((data) => `other save\n${format1(data)}`);
    for (const file of [fileOf(PROGRESS, DEFAULTS, { name: 'other' }), ...files])
      assertRefused(tab, storage, file, /another game/);
    assertStillSaves(tab, storage);
  }
});

test('with no room for the backup, an import throws and changes nothing', () => {
  const [tab, storage] = openRichTab();
  storage.quota = storage.size() + 20;
  assertRefused(tab, storage, fileOf(PROGRESS), /no room/);
  assertStillSaves(tab, storage);
});

test('with room for the backup but not for the file, an import throws and the save stays', () => {
  const [tab, storage] = openRichTab();
  storage.quota = storage.size() * 3;
  assert.throws(() => tab.importSave(fileOf({ gold: 'x'.repeat(1000) })), /not imported/);
  assertStillSaves(tab, storage);
});

test('with an asynchronous storage, an import reloads once the backup and then the save are written', async () => {
  const [tab, storage] = openRichTab(slowStorage());
  const done = tab.importSave(fileOf(PROGRESS));
  same(storage.data().gold, 500);
  await storage.finish();
  tab.shared.gold++;
  tab.sync();
  same([tab.reloads, storage.data()], [0, PROGRESS]);
  await storage.finish();
  await done;
  same([tab.reloads, storage.data()], [1, PROGRESS]);
});

for (const key of ['game.backup-replaced1', 'game']) {
  test(`an import rejects if the storage rejects "${key}", and the old game is saved on`, async () => {
    const [tab, storage] = openRichTab(slowStorage());
    await storage.finish();
    const refusal = rejects(tab.importSave(fileOf(PROGRESS)), /not imported.*offline/);
    for (let round = 0; round < 2; round++) await storage.finish(key);
    await refusal;
    // At once, as the player may leave before the next look.
    same(storage.data().gold, 500);
    assertStillSaves(tab, storage);
  });
}

test.run();
