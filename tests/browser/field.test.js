// browsers: chromium firefox
import { createCanvas, loadImage } from '@napi-rs/canvas';
import * as assert from 'uvu/assert';
import { replay } from 'scenelet/testing';
import { BROWSER, browserSuite, settle, tap } from '../support/browser.js';
import { VIEWPORT_TAG } from '../support/fitted-game.js';
import { FORM_PAGE, naming } from '../support/form-game.js';
import { near } from '../support/scenes.js';

const { test, open } = browserSuite('field');

async function play(begin = () => start(G.naming()), html = '', viewport) {
  const page = await open(html, FORM_PAGE, viewport);
  await page.evaluate(begin);
  await settle(page);
  return page;
}
const type = async (page, text) => (await page.keyboard.type(text), settle(page));
const nameIn = (page) => page.evaluate(() => game.shared.name);
const logOf = (page) => page.evaluate(() => game.shared.log);
const focusIn = (page) => page.evaluate(() => document.activeElement.ariaLabel);
const inputOf = (page) => page.$eval('input', ({ value, selectionEnd }) => [value, selectionEnd]);

/** Asserts that the input covers `[x, y, width, height]` of the window. */
async function assertBox(page, expected) {
  const box = await page.evaluate(() => {
    const { x, y, width, height } = game.canvas
      .getRootNode()
      .querySelector('input')
      .getBoundingClientRect();
    return [x, y, width, height];
  });
  expected.forEach((value, index) => near(box[index], value, 1));
}

test('a field that a finger opened keeps the focus when that finger lifts', async () => {
  const page = await play(() => start((_ctx, events) => S.pressed(events) && G.naming()), '', {
    width: 390,
    height: 844,
    hasTouch: true,
  });
  const box = await (await page.$('canvas')).boundingBox();
  await page.touchscreen.touchStart(box.x + box.width - 5, box.y + box.height - 5);
  await settle(page);
  await page.touchscreen.touchEnd();
  await settle(page, 10);
  await type(page, 'Sam');
  assert.is(await nameIn(page), 'Sam');
});

test('it takes the keys but four, and gives them back when it goes', async () => {
  const page = await play();
  await type(page, '<b>w');
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'Enter', 'Escape']) await tap(page, key);
  assert.equal(
    [await nameIn(page), await logOf(page)],
    ['<b>w', ['ArrowUp', 'ArrowDown', 'Enter', 'Escape']],
  );
  assert.equal([await page.$('input, b'), await focusIn(page)], [null, 'Game']);
  await tap(page, 'Escape');
  assert.equal([await focusIn(page), await inputOf(page)], ['Name', ['<b>w', 4]]);
});

test("the game's value wins, and the caret stays in place", async () => {
  const page = await play(() =>
    start(G.naming({ filter: (name) => name.toUpperCase().replace(/\d/g, '') })),
  );
  await type(page, 'ad');
  await tap(page, 'ArrowLeft');
  for (const key of 'b1c') await type(page, key);
  assert.equal(await inputOf(page), ['ABCD', 3]);
  await page.evaluate(() => void (game.shared.name = ''));
  await settle(page);
  assert.equal(await inputOf(page), ['', 0]);
});

test('a paste is cut at maxLength, and a full field keeps its end', async () => {
  const page = await play(() => start(G.naming({ maxLength: 4 })), '<textarea>a👨‍👩‍👧🇳🇴cd</textarea>');
  await type(page, 'z');
  const shortcut = async (key) => {
    await page.keyboard.down('Control');
    await page.keyboard.press(key);
    await page.keyboard.up('Control');
  };
  await page.focus('textarea');
  await shortcut('a');
  await shortcut('c');
  await page.focus('input');
  await tap(page, 'Home');
  await shortcut('v');
  await type(page, 'x');
  assert.equal([await nameIn(page), (await inputOf(page))[0]], ['a👨‍👩‍👧🇳🇴z', 'a👨‍👩‍👧🇳🇴z']);
});

test('a slow fixed step loses no letter', async () => {
  const page = await play(() =>
    start(
      S.phases({
        hz: 2,
        update(events, _dt, shared) {
          for (const event of events) if (event.type === 'text') shared.name = event.value;
        },
        draw: (ctx, { name }) => void S.field(ctx, [], 'Name', name, G.BOX),
      }),
    ),
  );
  for (const key of 'abcdef') await type(page, key);
  await page.waitForFunction(() => game.shared.name.endsWith('f'));
  assert.is(await nameIn(page), 'abcdef');
});

test('a scene that returns a new closure in each frame keeps its input', async () => {
  const page = await play(() => {
    const scene = (name) => (ctx, events) =>
      scene((game.shared.name = S.field(ctx, events, 'Name', name, G.BOX)));
    start(scene(''));
  });
  const input = await page.$('input');
  await type(page, 'abc');
  assert.equal(
    [await nameIn(page), await input.evaluate((element) => element.isConnected)],
    ['abc', true],
  );
});

test('focus: false leaves the keys to the game until a click', async () => {
  const page = await play(() => start(G.naming({ focus: false })));
  await type(page, 'a');
  await page.click('input');
  await type(page, 'b');
  assert.equal([await nameIn(page), await logOf(page)], ['b', ['KeyA']]);
});

test("it does not take the focus from the page's own text box", async () => {
  const page = await play(
    () => (document.querySelector('textarea').focus(), start(G.naming())),
    '<textarea aria-label="Notes"></textarea>',
  );
  assert.is(await focusIn(page), 'Notes');
});

test('a key that is held from the last scene types nothing', async () => {
  const page = await play(() => start((_ctx, events) => S.pressed(events) && G.naming()));
  await page.keyboard.down('d');
  await settle(page);
  await page.keyboard.down('d');
  await page.keyboard.up('d');
  await type(page, 'd');
  assert.is(await nameIn(page), 'd');
});

test("it lies over its box, through the page's CSS and the scene's transform", async () => {
  const page = await play(
    () => {
      const form = G.naming();
      start((ctx, ...frame) => (ctx.translate(100, 50), ctx.scale(0.5, 0.5), form(ctx, ...frame)), {
        canvas: document.querySelector('canvas'),
      });
    },
    `<style>body { margin: 0 } input, div div { margin: 30px; padding: 9px }</style>
     <div style="transform: scale(0.5); transform-origin: 0 0; padding: 40px">
     <canvas width="800" height="600" style="display: block; border: 10px solid; padding: 6px; width: 1600px"></canvas></div>`,
  );
  await assertBox(page, [228, 128, 200, 30]);
});

test('it works in a shadow root, under a policy that forbids inline styles', async () => {
  const page = await play(() => {
    document.head.append(
      Object.assign(document.createElement('meta'), {
        httpEquiv: 'Content-Security-Policy',
        content: "style-src 'self'",
      }),
    );
    document.addEventListener('securitypolicyviolation', () => game.shared.log.push('violation'));
    const root = document.querySelector('div').attachShadow({ mode: 'open' });
    root.innerHTML = '<canvas width="800" height="600"></canvas>';
    start(G.naming(), { canvas: root.firstChild });
  }, '<div></div>');
  await type(page, 'Al');
  await assertBox(page, [208, 108, 400, 60]);
  await tap(page, 'Escape');
  await tap(page, 'ArrowDown');
  await tap(page, 'ArrowRight');
  assert.equal(await page.evaluate(() => game.shared), { name: 'Al', volume: 6, log: ['Escape'] });
});

/** The box around what is white in the window. */
async function inkIn(page) {
  await settle(page);
  const image = await loadImage(Buffer.from(await page.screenshot()));
  const ctx = createCanvas(image.width, image.height).getContext('2d');
  ctx.drawImage(image, 0, 0);
  const { data } = ctx.getImageData(0, 0, image.width, image.height);
  const [xs, ys] = [[], []];
  for (let at = 0; at < data.length / 4; at++) {
    if (data[at * 4 + 2] < 110) continue;
    xs.push(at % image.width);
    ys.push(Math.floor(at / image.width));
  }
  return { left: Math.min(...xs), right: Math.max(...xs), height: ys.at(-1) - ys[0] };
}

/** A page whose only white is the text of a field. `window.box` may change what that has. */
const showField = (box, html = '') =>
  open(`<style>html { background: black } body { margin: 0 }</style>${html}`, '', {
    width: 400,
    height: 160,
  }).then(async (page) => {
    await page.evaluate((first) => {
      window.box = first;
      const scene = (ctx, events) => {
        const { value, height = 120, direction = 'inherit', ...options } = window.box;
        const look = { background: 'black', accent: 'red', ...options };
        S.clear(ctx);
        ctx.direction = direction;
        S.field(ctx, events, 'Name', value, { x: 20, y: 20, width: 360, height }, look);
      };
      S.run(scene, { width: 400, height: 160, plugins: [S.fit()] });
    }, box);
    return page;
  });
const change = (page, box) => page.evaluate((next) => Object.assign(window.box, next), box);

test('accents are whole while typing, also in a box too small for its font', async () => {
  const page = await showField({ value: 'É Ñ Å g', font: 'Nimbus Sans' });
  // At 32, the drawn text has the smallest size that an input gets.
  for (const [drawnIn, typedIn] of [
    [120, 120],
    [32, 12],
  ]) {
    await change(page, { height: drawnIn, focus: false });
    const drawn = await inkIn(page);
    await change(page, { height: typedIn, focus: true });
    near((await inkIn(page)).height, drawn.height, 1);
  }
  assert.is(await page.$eval('input', (input) => input.getAttribute('autocorrect')), 'off');
});

test("its text keeps its side while typing, in the page's direction or the context's", async () => {
  const page = await showField(
    { value: 'שלום!' },
    '<style>body { direction: rtl; text-align: center }</style>',
  );
  for (const [direction, side, edge] of [
    ['inherit', 'right', 350],
    ['ltr', 'left', 50],
  ]) {
    for (const focus of [false, true]) {
      await change(page, { direction, focus });
      near((await inkIn(page))[side], edge, 8);
    }
  }
});

// These need Chromium's own protocol.
if (BROWSER === 'chromium') {
  const SIDEWAYS = { width: 844, height: 390, hasTouch: true, isMobile: true };
  const resize = async (page, viewport) => {
    await page.setViewport(viewport);
    await page.waitForFunction((height) => innerHeight === height, {}, viewport.height);
    await settle(page, 5);
  };
  const canvasIn = (page) =>
    page.$eval('canvas', (canvas) => {
      const { y, width, height } = canvas.getBoundingClientRect();
      return { y, width, height, pixels: canvas.height };
    });
  /** A field low on the screen, in a game that logs its resizes. */
  const lowField = () => {
    const scene = (ctx, events, _dt, { log }) => {
      for (const { type } of events) if (type === 'resize') log.push(type);
      if (S.button(ctx, events, 'Done', { ...G.BOX, y: 400 })) log.push('done');
      S.field(ctx, events, 'Name', '', { ...G.BOX, y: 500 });
    };
    const canvas = document.querySelector('canvas') ?? undefined;
    start(scene, { canvas, plugins: window.fitting ? [S.fit(fitting)] : [] });
  };

  for (const [name, html] of [
    ['fit', '<script>fitting = {}</script>'],
    ['expand', '<script>fitting = { expand: true }</script>'],
    ['no fit', ''],
    [
      'a centered canvas of your own',
      `<script>fitting = { integer: true }</script>
       <canvas style="position: fixed; top: 50%; left: 50%; translate: -50% -50%; height: 100vh"></canvas>`,
    ],
  ]) {
    test(`a keyboard that shortens the window leaves the scale and shows the field: ${name}`, async () => {
      const page = await play(lowField, VIEWPORT_TAG + html, SIDEWAYS);
      const [before, log] = [await canvasIn(page), await logOf(page)];
      for (const height of [180, 140, 200]) {
        await resize(page, { ...SIDEWAYS, height });
        assert.equal({ ...(await canvasIn(page)), y: before.y }, before);
        const { top, bottom } = await page.$eval('input', (input) =>
          input.getBoundingClientRect().toJSON(),
        );
        assert.ok(top >= 0 && bottom <= height + 1, `${top} to ${bottom} in ${height}`);
      }
      await resize(page, SIDEWAYS);
      assert.equal([await canvasIn(page), await logOf(page)], [before, log]);
    });

    test(`a turn under a keyboard gives the size that there is with none: ${name}`, async () => {
      // The browser's bars take 80 pixels, and the phone's own take 48 from the long side.
      const [upright, sideways] = [
        { ...SIDEWAYS, width: 390, height: 716 },
        { ...SIDEWAYS, width: 796, height: 310 },
      ];
      const page = await play(lowField, VIEWPORT_TAG + html, sideways);
      const sizeAt = async (viewport, keyboard = 0) => {
        await resize(page, { ...viewport, height: viewport.height - keyboard });
        return { ...(await canvasIn(page)), y: 0 };
      };
      const [wide, tall] = [await sizeAt(sideways), await sizeAt(upright)];
      await sizeAt(upright, 300);
      assert.equal(await sizeAt(sideways, 170), wide);
      const { top, bottom } = await page.$eval('input', (it) =>
        it.getBoundingClientRect().toJSON(),
      );
      assert.ok(top >= 0 && bottom <= 141, `${top} to ${bottom}`);
      assert.equal(await sizeAt(upright, 300), tall);
      assert.equal(await sizeAt(upright), tall);
      await sizeAt(sideways);
      await sizeAt(sideways, 170);
      assert.equal(await sizeAt(upright, 300), tall);
    });
  }

  test('under a keyboard a button can be tapped, and then the game follows the window', async () => {
    const page = await play(lowField, `${VIEWPORT_TAG}<script>fitting = {}</script>`, SIDEWAYS);
    await resize(page, { ...SIDEWAYS, height: 180 });
    const { y } = await canvasIn(page);
    await page.touchscreen.touchStart(422, y + 430 * 0.65);
    await settle(page, 45);
    await page.touchscreen.touchEnd();
    await page.waitForFunction(() => game.canvas.height === 180);
    assert.equal(await logOf(page), ['done']);
  });

  test('the game follows a keyboard that closes after a turn, and a window with no touch screen', async () => {
    const html = `${VIEWPORT_TAG}<script>fitting = {}</script>`;
    const phone = await play(lowField, html, { ...SIDEWAYS, width: 390, height: 844 });
    await resize(phone, { ...SIDEWAYS, width: 390, height: 500 });
    await resize(phone, { ...SIDEWAYS, height: 170 });
    // A little lower than the turn led it to expect.
    await resize(phone, { ...SIDEWAYS, height: 360 });
    assert.equal(await canvasIn(phone), { y: 0, width: 844, height: 360, pixels: 360 });
    const desktop = await play(lowField, html, { width: 844, height: 390 });
    await resize(desktop, { width: 844, height: 180 });
    assert.equal([await focusIn(desktop), (await canvasIn(desktop)).pixels], ['Name', 180]);
  });

  async function imeOf(page) {
    const client = await page.createCDPSession();
    const send = async (...command) => (await client.send(...command), settle(page));
    return {
      compose: (text) =>
        send('Input.imeSetComposition', {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        }),
      commit: (text) => send('Input.insertText', { text }),
    };
  }

  test('an IME keeps its keys and its letters until it is done', async () => {
    const page = await play(() =>
      start(G.naming({ maxLength: 3, filter: (name) => name.toUpperCase() })),
    );
    const ime = await imeOf(page);
    await type(page, 'a');
    await ime.compose('s');
    await ime.compose('さくら');
    await tap(page, 'ArrowDown');
    assert.is((await inputOf(page))[0], 'Aさくら');
    await ime.commit('桜');
    assert.equal(
      [await nameIn(page), await inputOf(page), await logOf(page)],
      ['A桜', ['A桜', 2], []],
    );
  });

  test('the game can clear the text in the middle of a word', async () => {
    const page = await play();
    await (await imeOf(page)).compose('hello');
    await page.evaluate(() => void (game.shared.name = ''));
    await settle(page);
    await type(page, 'a');
    assert.is(await nameIn(page), 'a');
  });

  test('on a phone a tap opens it, it follows a rotation, and its tape replays in Node', async () => {
    const phone = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
    const page = await play(
      () =>
        void (window.game = D.record(() => G.naming({ focus: false }), {
          shared: G.createShared(),
          plugins: [S.fit()],
        })),
      '<meta name="viewport" content="width=device-width">',
      { ...phone, width: 390, height: 844 },
    );
    await assertBox(page, [97.5, 324.5, 195, 29.25]);
    await page.touchscreen.tap(195, 340);
    await (await imeOf(page)).commit('José 桜');
    assert.is(await page.$eval('input', (input) => getComputedStyle(input).fontSize), '16px');
    await page.setViewport({ ...phone, width: 844, height: 390 });
    await settle(page, 5);
    await assertBox(page, [292, 65, 260, 39]);
    const game = await replay(await page.evaluate(() => window.game.tape()), () =>
      naming({ focus: false }),
    );
    assert.is(game.shared.name, 'José 桜');
  });

  test('it can be clicked in fullscreen', async () => {
    const page = await play(
      () => start(G.naming({ focus: false }), { canvas: document.querySelector('canvas') }),
      '<p>Above</p><main><canvas width="800" height="600"></canvas></main>',
    );
    await page.$eval('main', (main) => main.requestFullscreen());
    await settle(page);
    await page.mouse.click(400, 130);
    await type(page, 'Al');
    assert.is(await nameIn(page), 'Al');
  });
}

test('a pad works while it has the focus', async () => {
  const page = await play(() => {
    window.pad = {
      index: 0,
      connected: true,
      mapping: 'standard',
      axes: [],
      buttons: [{ value: 0 }],
    };
    navigator.getGamepads = () => [pad];
    start(G.naming(), { plugins: [S.gamepads()] });
  });
  await page.evaluate(() => void (pad.buttons[0] = { value: 1, pressed: true }));
  await settle(page);
  assert.equal([await focusIn(page), await logOf(page)], ['Name', ['PadA']]);
});

test.run();
