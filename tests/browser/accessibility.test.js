// browsers: chromium firefox
import * as assert from 'uvu/assert';
import { replay } from 'scenelet/testing';
import { accessibleControls, activate, violationsIn } from '../support/accessibility.js';
import { BROWSER, browserSuite, settle, tap } from '../support/browser.js';
import { FORM_PAGE, naming } from '../support/form-game.js';
import { pressButton } from '../support/panel.js';
import { near } from '../support/scenes.js';

const { test, open } = browserSuite('accessibility', {
  inFirefox: ['an unchanged screen', 'a menu adds no Tab stop', 'Tab goes', 'a stop leaves'],
});

async function play(begin, html = '') {
  const page = await open(html, FORM_PAGE);
  await page.evaluate(begin);
  await settle(page);
  return page;
}
const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.textContent));
const mutationsIn = (page) =>
  page.evaluate(async () => {
    let count = 0;
    const observer = new MutationObserver((records) => (count += records.length));
    observer.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    await frames(10);
    return count;
  });

test('axe-core finds nothing in a form or a menu', async () => {
  const page = await play(() => {
    document.documentElement.lang = 'en';
    start(G.naming(), { canvas: document.querySelector('canvas') });
  }, '<title>Quest</title><main><h1>Quest</h1><canvas width="800" height="600"></canvas></main>');
  for (const keys of [[], ['Escape'], ['ArrowUp', 'Enter']]) {
    for (const key of keys) await tap(page, key);
    assert.equal(await violationsIn(page), []);
  }
  await page.$eval('[role=menu]', (menu) => menu.removeAttribute('role'));
  assert.match((await violationsIn(page)).join(), 'aria-required-parent');
});

test('an unchanged screen writes nothing to the page', async () => {
  const page = await play(() => start(G.naming(), { plugins: [S.fit()] }));
  assert.is(await mutationsIn(page), 0);
  await tap(page, 'Escape');
  assert.is(await mutationsIn(page), 0);
});

test('a menu adds no Tab stop, takes no click, and keeps its labels as text', async () => {
  const page = await play(() =>
    start(S.menu({ items: [{ label: '<img src=x>', select: ({ log }) => log.push(1) }] })),
  );
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('button'), { id: 'after' })),
  );
  await page.click('[role=menuitem]');
  await tap(page, 'Tab');
  assert.equal(
    await page.evaluate(() => [document.activeElement.id, game.shared.log, document.images.length]),
    ['after', [1], 0],
  );
});

test('Tab goes from a field to a button, which lights up and takes only Enter and Space, and leaves the focus to the canvas', async () => {
  for (const key of ['Enter', 'Space', 'Escape']) {
    const page = await play(() => start(G.naming()));
    await tap(page, 'Tab');
    assert.equal(await page.evaluate(() => pixel(310, 330)), [255, 209, 102, 255]);
    await tap(page, key);
    assert.is(await page.evaluate(() => document.activeElement.tagName), 'CANVAS');
    await tap(page, 'ArrowDown');
    await tap(page, 'ArrowRight');
    assert.equal(await page.evaluate(() => [game.shared.volume, game.shared.log]), [
      6,
      key === 'Escape' ? [key] : [],
    ]);
  }
});

test('a grid is one flat menu, whose elements outlast a change of title', async () => {
  const page = await play(() => {
    const items = ['a', 'b', 'c'].map((label) => ({ label, select: (shared) => shared.volume++ }));
    start(S.menu({ title: ({ volume }) => `Gold ${volume}`, items, columns: 2 }));
  });
  const last = await page.$('[role=menuitem]:last-child');
  await last.evaluate((element) => element.click());
  await settle(page);
  assert.equal(await textsOf(page, '[aria-label="Gold 6"] > [role=menuitem]'), ['a', 'b', 'c']);
  assert.ok(await last.evaluate((element) => element.isConnected));
});

test('an element lies over what it stands for, under fit and a transform', async () => {
  const page = await play(() => {
    const drawRow = (_ctx, { area }) => (window.row = area);
    const list = S.menu({ items: [{ label: 'One' }, { label: 'Two' }], drawRow });
    const scene = (ctx, events, ...rest) => {
      ctx.translate(40, 20);
      ctx.scale(0.5, 0.5);
      list(ctx, events, ...rest);
      S.button(ctx, events, 'Go', { x: 100, y: 60, width: 200, height: 80 });
    };
    const canvas = document.querySelector('canvas');
    start(scene, { canvas, width: 400, height: 300, plugins: [S.fit()] });
  }, '<body dir="rtl"><canvas style="position:absolute;left:30px;top:10px;width:600px;height:450px">');
  const row = await page.evaluate(() => window.row);
  for (const [selector, { x, y, width, height }] of [
    ['[role=menuitem]:last-child', row],
    ['[role=button]', { x: 100, y: 60, width: 200, height: 80 }],
  ]) {
    const box = await (await page.$(selector)).boundingBox();
    near(box.x, 30 + 1.5 * (40 + x / 2), 0.5);
    near(box.y, 10 + 1.5 * (20 + y / 2), 0.5);
    near(box.width, 0.75 * width, 0.5);
    near(box.height, 0.75 * height, 0.5);
  }
});

test('a covered scene that redraws has no elements, but a wrapper around its nest has', async () => {
  const page = await play(() => {
    const under = S.phases({
      update: (events) => S.pressed(events) && S.slide(S.push(G.settings()), { seconds: 60 }),
      draw: (ctx) => void S.button(ctx, [], 'Under', G.BOX),
    });
    const inner = S.nest(under);
    start(
      S.wrap(inner, (ctx, events, ...rest) => {
        S.button(ctx, events, 'Mute', G.BOX);
        return inner(ctx, events, ...rest);
      }),
    );
  });
  assert.equal(await textsOf(page, '[role=button]'), ['Mute', 'Under']);
  await tap(page, 'Space');
  assert.equal(await textsOf(page, '[role=button]'), [
    'Mute',
    'Decrease Volume 5',
    'Increase Volume 5',
    'Back',
  ]);
});

for (const ending of ['stop', 'crash']) {
  test(`a ${ending} leaves the page as it was`, async () => {
    const html = '<canvas width="800" height="600" aria-label="Mine"></canvas>';
    const page = await play(() => {
      const [options, form] = [G.settings(), G.naming()];
      const both = (...frame) => {
        if (window.broken) throw new Error('broken');
        options(...frame);
        form(...frame);
      };
      start(both, { canvas: document.querySelector('canvas') });
    }, `<main>${html}</main>`);
    assert.ok((await page.$('input')) && (await page.$('[aria-label=Mine][aria-owns]')));
    await page.evaluate(
      (how) => (how === 'stop' ? game.stop() : (window.broken = true), game.done.catch(() => {})),
      ending,
    );
    await settle(page);
    assert.is(await page.$eval('main', (main) => main.innerHTML.replace(' style=""', '')), html);
  });
}

test('a game that dev has paused keeps its elements', async () => {
  const page = await play(
    () => void (window.game = D.dev(G.settings, { shared: G.createShared() })),
  );
  await pressButton(page, 'Pause');
  await settle(page);
  await page.$eval('[role=button]', (button) => button.click());
  await settle(page);
  assert.equal(await textsOf(page, '[role=menuitem]'), ['Resume', 'Volume 5', 'Online', 'Levels']);
  await pressButton(page, 'Step');
  await settle(page);
  assert.is((await textsOf(page, '[role=menuitem]'))[1], 'Volume 4');
});

// These need Chromium's own protocol.
if (BROWSER === 'chromium') {
  const work = async (page, name) => (await activate(page, name), settle(page));

  test('the tree follows the menus', async () => {
    const page = await play(() => start(G.naming()), '<title>Quest</title>');
    await page.keyboard.type('Al');
    await settle(page);
    assert.equal((await accessibleControls(page)).sort(), [
      'application Quest',
      'button Done',
      'textbox Name = Al',
    ]);
    for (const key of ['Escape', 'ArrowDown', 'ArrowRight']) await tap(page, key);
    assert.equal(await accessibleControls(page), [
      'application Quest',
      'menu Options',
      'menuitem Resume',
      'menuitem Volume 6 (selected)',
      'menuitem Online (disabled)',
      'menuitem Levels',
      'button Decrease Volume 6',
      'button Increase Volume 6',
      'button Back',
    ]);
    assert.equal(await textsOf(page, '[aria-live]'), ['Volume 6']);
  });

  test('activation works buttons and items, also out of sight, and replays in Node', async () => {
    const page = await play(
      () => void (window.game = D.record(G.naming, { shared: G.createShared() })),
    );
    for (const name of ['Done', 'Increase Volume 5', 'Online', 'Levels', 'Level 28'])
      await work(page, name);
    assert.ok((await accessibleControls(page)).includes('menuitem Level 28 (selected)'));
    for (const name of ['Back', 'Resume']) await work(page, name);
    const expected = { name: '', volume: 6, log: [28] };
    assert.equal(await page.evaluate(() => game.shared), expected);
    const replayed = await replay(await page.evaluate(() => game.tape()), naming);
    assert.equal([replayed.shared, replayed.texts], [expected, ['Name', 'Done']]);
  });

  test('a load tells its progress and its failures, and can be tried again', async () => {
    const page = await play(() => {
      let tries = 0;
      const map = () => (tries++ ? Promise.resolve() : Promise.reject(new Error('gone')));
      start(S.load({ map, ship: async () => {} }, () => G.levels(1)));
    });
    assert.equal(await accessibleControls(page), [
      'application Game',
      'progressbar Loading = 50',
      'alert',
      'button Retry',
    ]);
    assert.equal(await textsOf(page, '[role=alert]'), ['Loading failed. map: gone']);
    await work(page, 'Retry');
    await settle(page);
    assert.ok((await accessibleControls(page)).includes('menuitem Level 1 (selected)'));
  });

  test('with reduced motion a slide is a crossfade of the same length', async () => {
    const page = await open('', FORM_PAGE);
    const film = (name) =>
      page.evaluate(async (effect) => {
        const fill = (color) => (ctx) => S.clear(ctx, color);
        const shots = [];
        const camera = () => () => void shots.push([pixel(5, 5), pixel(795, 5)]);
        // Every frame is longer than maxDt, so each has the same dt.
        start((ctx) => (fill('red')(ctx), S[effect](fill('blue'), { seconds: 1 / 100 })), {
          maxDt: 1 / 1000,
          plugins: [camera],
        });
        await frames(16);
        game.stop();
        return shots.slice(0, 14);
      }, name);
    assert.not.equal(await film('slide'), await film('crossfade'));
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    assert.equal(await film('slide'), await film('crossfade'));
  });
}

test.run();
