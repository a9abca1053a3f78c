// Two or three tabs play one game through releases, rollbacks, full storage and values that cannot be saved.
import { deepStrictEqual as same } from 'node:assert';
import { setImmediate as later } from 'node:timers/promises';
import { inspect } from 'node:util';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { persist, pressed, suspend } from 'scenelet';
import { simulate } from 'scenelet/testing';
import { asForPlayer, memoryStorage } from '../support/saves.js';

const includesAll = (list = [], items = []) => items.every((item) => list.includes(item));

/** Each press finds a thing, and keeps it in a local, in an assigned object and in a merged field. */
function play(shared, { ticks, nextThing }) {
  let bag = shared.bag;
  const hero = (shared.hero ??= { finds: [] });
  return (_ctx, events, dt) => {
    if (ticks) shared.time += dt;
    if (!pressed(events)) return;
    const thing = nextThing();
    shared.bag = bag = [...bag, thing];
    hero.finds.push(thing);
    shared.seen.push(thing);
  };
}

/** What a game may do to a list of objects. Some of it cannot be saved. */
const PACK_EDITS = {
  pack: (pack, id) => pack.push({ id, power: id }),
  drop: (pack) => pack.shift(),
  spoilFirst: (pack) => pack.unshift(new Set()),
  spoilLast: (pack) => pack.push(NaN),
  spoilInside: (pack) => pack[0]?.id && (pack[0].power = NaN),
  clean: (pack) => pack.splice(0, Infinity, ...pack.filter((item) => item.power)),
};

const describe = (list) => inspect(list, { maxArrayLength: null });

function createWorld(count, ticks, isPlayer) {
  const storage = memoryStorage();
  const tabs = [];
  let things = 0;
  const packsHad = new Set([describe([])]);
  let release = { version: 1, isBroken: false };

  // The first promise: no write takes back anything that an earlier one had.
  const setItem = storage.setItem.bind(storage);
  storage.setItem = (key, text) => {
    const before = key === 'game' && storage.items.has(key) && JSON.parse(storage.getItem(key));
    setItem(key, text);
    if (!before) return;
    const { data, version } = JSON.parse(text);
    const isKept = (pick) => includesAll(pick(data), pick(before.data));
    const kept = [(each) => each.bag, (each) => each.hero?.finds, (each) => each.seen].map(isKept);
    if (kept.includes(false) || data.time < before.data.time || version < before.version)
      storage.losses = [JSON.stringify(before), text];
  };

  /** Loads the save and calls the first factory. The game starts at this tab's next step. */
  function open(id) {
    const { version, isBroken } = release;
    const tab = { isTold: false, isFull: false, found: [] };
    let ctx;
    // Each release changes the type of one default.
    const muted = version % 2 ? 0 : false;
    const defaults = { bag: [], hero: null, seen: [], gear: { pack: [] }, time: 0, muted };
    const { shared, saving } = persist('game', defaults, {
      storage,
      version,
      migrate: (data) => isBroken && data.no.such,
      merge: { seen: (mine, theirs) => [...new Set([...theirs, ...mine])] },
      onError: ({ code }) => (tab.isFull ||= code === 'storage'),
      notice(problem) {
        // After Play on, saving is still tried, so the promises still hold.
        tab.isTold ||= problem !== 'storage';
        const resume = isPlayer && suspend(ctx);
        const answered = new Promise((answer) => (tab.answer = answer));
        return answered.then(() => isPlayer && problem !== 'elsewhere' && resume());
      },
      reload: () => steps.reload(id),
    });
    // The third promise: each list that loads is one that the game had.
    assert.ok(packsHad.has(describe(shared.gear.pack)), describe(shared.gear.pack));

    const nextThing = () => (tab.found.push(++things), things);
    const first = play(shared, { ticks, nextThing });
    const plugins = [(game) => void (ctx = game.ctx), isPlayer ? asForPlayer(saving) : saving];
    let game;
    tab.game = () => (game ??= simulate(first, { shared, fps: 4, plugins }));
    tabs[id] = Object.assign(tab, { shared });
  }

  function editPack(name, id) {
    // Under simulate, that would be a crash.
    if (name.startsWith('spoil') && !isPlayer) return;
    const { pack } = tabs[id].shared.gear;
    PACK_EDITS[name](pack, ++things);
    packsHad.add(describe(pack));
  }

  const steps = {
    find: (id) => tabs[id].game().press('Space'),
    frame: (id) => tabs[id].game().frame(),
    /** The second promise: after a moment, all that a player has found is saved, or they were told. */
    wait(id) {
      const tab = tabs[id];
      tab.game().wait(0.5);
      if (tab.isTold || (storage.full && tab.isFull)) return;
      const { bag, hero, seen } = storage.items.has('game') ? storage.data() : {};
      for (const list of [bag, hero?.finds, seen]) assert.ok(includesAll(list, tab.found));
    },
    async answer(id) {
      tabs[id].answer?.();
      await later();
    },
    reload(id) {
      tabs[id].game().stop();
      open(id);
    },
    ...Object.fromEntries(
      Object.keys(PACK_EDITS).map((name) => [name, (id) => editPack(name, id)]),
    ),
    fill: () => (storage.full = !storage.full),
    release: () => (release = { version: release.version + 1, isBroken: false }),
    brokenRelease: () => (release = { version: release.version + 1, isBroken: true }),
    mend: () => (release = { ...release, isBroken: false }),
    rollBack: () => (release = { version: Math.max(release.version - 1, 1), isBroken: false }),
  };
  for (let id = 0; id < count; id++) open(id);
  return { storage, tabs, steps, setRelease: (next) => (release = next) };
}

test('nothing that was saved is lost or taken back, a player who is not saved has been told, and no list is made up', async () => {
  const often = ['find', 'find', 'frame', 'wait', 'answer', 'reload'];
  const names = fc.constantFrom(
    ...often,
    ...often,
    ...Object.keys(PACK_EDITS),
    'pack',
    'fill',
    'release',
    'brokenRelease',
    'mend',
    'rollBack',
  );
  const runs = fc.array(fc.tuple(names, fc.nat(5)), { size: 'max', maxLength: 70 });
  const property = fc.asyncProperty(
    fc.constantFrom(2, 3),
    fc.boolean(),
    fc.boolean(),
    runs,
    async (count, ticks, isPlayer, run) => {
      const { storage, tabs, steps, setRelease } = createWorld(count, ticks, isPlayer);
      for (const [name, id] of run) await steps[name](id % count);
      for (const id of tabs.keys()) steps.wait(id);
      for (const { game } of tabs) game().stop();

      // A sound release then opens all of it.
      const { bag = [], seen = [] } = storage.items.has('game') ? storage.data() : {};
      storage.full = false;
      setRelease({ version: 100, isBroken: false });
      steps.reload(0);
      tabs[0].game();
      const { isTold, shared } = tabs[0];
      same([isTold, shared.bag, shared.seen, storage.losses], [false, bag, seen, undefined]);
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 300, includeErrorInReport: true });
});

test.run();
