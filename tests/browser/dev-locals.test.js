import * as assert from 'uvu/assert';
import { browserSuite, pageOf, tap } from '../support/browser.js';
import { step } from '../support/fake-clock.js';
import {
  clickInPanel,
  openPanel,
  openTape,
  panelText,
  pressButton,
  untilNotice,
  untilPanelText,
} from '../support/panel.js';

const { test, host, visit } = browserSuite('locals and drift in the dev panel');

/** P pauses, and X crashes. `more` is further locals, and `edit` runs on each frame of the level. */
const source = ({ more = '{}', speed = 2, edit = '', start = 'dev' } = {}) => `
  import { named, pressed, push, withHooks } from 'scenelet';
  import { dev, record } from 'scenelet/dev';
  const pause = () => named('pause', () => {}, () => window.isSealed ? null.gone : { choice: 1 });
  function level() {
    const hero = { x: 0, bag: new Uint8Array([7]) };
    const more = ${more};
    const scene = (ctx, events) => {
      hero.x += ${speed};
      ${edit}
      if (pressed(events, 'KeyX')) throw new Error('boom');
      return pressed(events, 'KeyP') && push(pause());
    };
    const exit = () => void (hero.x = hero.bag[0] = 0);
    return named('level', withHooks(scene, { exit }), () => Object.assign(more, { hero }));
  }
  const pads = () => () => { if (window.isUnplugged) throw new RangeError('no pad'); };
  export const game = ${start}(level, { width: 200, height: 100, shared: { lives: 3 }, plugins: [pads] });
  game.done.catch(() => (window.hasCrashed = true));`;

const write = (options) => host(pageOf('', source(options)), '/game.html');
const open = async (page, ...labels) => {
  for (const label of labels) {
    await clickInPanel(page, '#locals details:not([open]) > summary', label);
    await page.evaluate(() => frames());
  }
};

test("each scene's locals show, top first, at every seek, and a fold outlasts a reload", async () => {
  const page = await visit(write());
  await step(page, 20);
  await tap(page, 'p');
  await page.evaluate(() => game.seek(Infinity));
  assert.match(await panelText(page, 'locals'), /^pause: .*\nchoice: 1\nlevel: .*\nhero: {x: \d+/);
  for (const frame of [5, 12, 0]) {
    await page.evaluate((to) => game.seek(to), frame);
    assert.is(
      await panelText(page, 'locals'),
      `level: {hero: {…}}\nhero: {x: ${frame * 2}, bag: Uint8Array}`,
    );
  }
  await clickInPanel(page, 'summary', 'level');
  await page.evaluate(() => frames());
  await page.reload();
  await untilPanelText(page, 'time', 'paused');
  assert.is(await panelText(page, 'locals'), 'level: {hero: {…}}');
});

test('a crash shows and copies the locals as they were before the exit hooks', async () => {
  const page = await visit(write());
  await tap(page, 'x');
  await untilNotice(page, 'boom');
  const x = await page.evaluate(() => game.tape().length * 2);
  await open(page, 'hero', 'bag');
  assert.match(await panelText(page, 'locals'), `\nx: ${x}\nbag: Uint8Array(1) [7]\n0: 7`);
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  });
  await pressButton(page, 'Copy crash');
  await untilPanelText(page, 'hint', 'Copied');
  assert.match(
    await page.evaluate(() => copied),
    `locals at the throw:\nlevel:\n  hero:\n    x: ${x}\n    bag:\n      0: 7\n`,
  );
});

const AWKWARD = `(() => {
  const { proxy: revoked, revoke } = Proxy.revocable({}, {});
  revoke();
  window.reads = window.listings = 0;
  const endless = () => new Proxy({ a: 0, b: 0 }, {
    getOwnPropertyDescriptor: () => (reads++, { value: endless(), enumerable: true, configurable: true }),
  });
  const grid = new Proxy(Object.fromEntries(Array.from({ length: 30000 }, (_, at) => ['k' + at, at])), {
    ownKeys: (target) => (listings++, Reflect.ownKeys(target)),
  });
  let chain = {};
  for (let count = 0; count < 1e5; count++) chain = { chain };
  return {
    get trap() { window.hasRun = true; },
    revoked,
    late: new Proxy([1, 2, 3, 4, 5], {
      getOwnPropertyDescriptor: (target, key) => key === '4' ? null.gone : Reflect.getOwnPropertyDescriptor(target, key),
    }),
    endless: endless(),
    sparse: new Array(2 ** 32 - 1),
    pixels: new Uint8Array(5e7),
    crowd: Array.from({ length: 200 }, () => ({ grid })),
    chain,
  };
})()`;

test('locals that are huge, deep or throw stop neither the game nor a crash, and no getter runs', async () => {
  const page = await visit(write({ more: AWKWARD }));
  await openPanel(page);
  await open(page, 'late');
  assert.match(
    await panelText(page, 'locals'),
    /trap: \(getter\)\nrevoked: \(unreadable\)\nlate: .*\n\(unreadable\)\n/,
  );
  await page.evaluate(() => game.seek(Infinity).then(() => (window.reads = window.listings = 0)));
  await page.keyboard.press('x');
  await pressButton(page, 'Step');
  await untilNotice(page, 'boom');
  const [reads, listings, hasRun] = await page.evaluate('[reads, listings, !!window.hasRun]');
  assert.ok(reads < 200_000 && listings < 5 && !hasRun, `${reads}, ${listings}, ${hasRun}`);
  await open(page, 'hero', 'bag', 'sparse', '[0 … 99999999]');
  assert.match(await panelText(page, 'locals'), /\n0: 7$/);
});

test('a locals function that throws is shown as that, and the game goes on', async () => {
  const page = await visit(write());
  await page.evaluate('window.isSealed = true');
  await openPanel(page);
  await tap(page, 'p');
  await untilPanelText(page, 'locals', 'pause: (its locals threw "Cannot read');
  assert.match(await panelText(page, 'time'), 'ms each');
});

test('drift in locals and in random calls is told of for an opened tape, and not for your own', async () => {
  const page = await visit(write());
  await step(page, 70);
  const tape = await page.evaluate(() => JSON.stringify(game.tape()));
  write({ speed: 1.9, edit: 'Math.random();' });
  await page.reload();
  await untilPanelText(page, 'time', 'ms each');
  assert.is(await panelText(page, 'notice'), '');
  await openTape(page, tape);
  await untilNotice(page, 'The local level.hero differed from the recording by frame');
  assert.match(await panelText(page, 'notice'), 'On frame 1, Math.random was called once');
});

test("an opened tape says how it crashed, if the replay does not: in a plugin, or by a bug that's gone", async () => {
  for (const [edit, words] of [
    ['', /a plugin's crash.*\nRangeError: no pad/],
    [`if (hero.x > 9) throw new Error('pit');`, /the replay did not\.\nError: pit/],
  ]) {
    const player = await visit(write({ edit, start: 'record' }));
    await step(player, 10);
    await player.evaluate('window.isUnplugged = true');
    await player.waitForFunction('window.hasCrashed');
    const tape = await player.evaluate(() => JSON.stringify(game.tape()));
    const page = await visit(write());
    await openTape(page, tape);
    await untilPanelText(page, 'time', 'paused');
    assert.match(await panelText(page, 'notice'), words);
  }
});

test.run();
