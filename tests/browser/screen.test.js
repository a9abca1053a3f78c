// browsers: chromium firefox
import { createCanvas, loadImage } from '@napi-rs/canvas';
import * as assert from 'uvu/assert';
import { BROWSER, browserSuite, launch, pageOf, settle } from '../support/browser.js';
import { step } from '../support/fake-clock.js';
import { near } from '../support/scenes.js';
import { fittedGame, VIEWPORT_TAG } from '../support/fitted-game.js';

const { test, open, host, visit } = browserSuite('the screen', {
  inFirefox: [
    'expand fills a phone',
    'integer makes all pixels alike at a pixel ratio of 1.25',
    'your own canvas',
    'a hidden canvas',
    'a keyboard, zoom',
  ],
});
const isChromium = BROWSER === 'chromium';
const PHONE = { deviceScaleFactor: 1.5, hasTouch: true, isMobile: isChromium };
const UPRIGHT = { width: 390, height: 844, ...PHONE };
const SIDEWAYS = { width: 844, height: 390, ...PHONE };

const read = async (page, what) => (await settle(page, 5), page.evaluate(what));
const heardBy = (page) => read(page, () => heard.splice(0));

async function turn(page, viewport) {
  await page.setViewport(viewport);
  await page.waitForFunction((width) => innerWidth === width, {}, viewport.width);
  await settle(page, 5);
}

async function touch(page, x, y) {
  await page.touchscreen.tap(x, y);
  await page.waitForFunction(() => presses.length);
  return page.evaluate(() => presses.pop());
}

/** What the player sees, in device pixels. */
async function look(page) {
  await settle(page, 5);
  const image = await loadImage(Buffer.from(await page.screenshot()));
  const { width, height } = image;
  const ctx = createCanvas(width, height).getContext('2d');
  ctx.drawImage(image, 0, 0);
  const line = (...area) => {
    const { data } = ctx.getImageData(...area);
    return Array.from({ length: data.length / 4 }, (_, at) =>
      data.slice(at * 4, at * 4 + 3).join(),
    );
  };
  return { row: line(0, height >> 1, width, 1), column: line(width >> 1, 0, 1, height) };
}

/** The game is blue with a red square in its middle. Bars are black. */
async function checkFilled(page) {
  const { row, column } = await look(page);
  assert.equal([row[0], row.at(-1), column[0], column.at(-1)], Array(4).fill('0,0,255'));
  const [across, down] = [row, column].map(
    (line) => line.filter((rgb) => rgb === '255,0,0').length,
  );
  assert.ok(across > 20);
  near(across, down, 3);
}

test('expand fills a phone both ways up, and touches follow a rotation in mid-play', async () => {
  const page = await open(VIEWPORT_TAG, fittedGame({ expand: true }), UPRIGHT);
  assert.equal(await read(page, () => [sizeOnEnter, heard]), [{ width: 360, height: 779 }, []]);
  await checkFilled(page);
  near((await touch(page, 195, 800)).y, (800 * 779) / 844, 0.5);
  await turn(page, SIDEWAYS);
  assert.equal(await heardBy(page), ['play 779x360']);
  await checkFilled(page);
  near((await touch(page, 800, 195)).x, (800 * 779) / 844, 0.5);
});

test('a rotation under an overlay keeps the shape of the picture, and is heard afterwards', async () => {
  const page = await open(VIEWPORT_TAG, fittedGame({ expand: true }), UPRIGHT);
  await read(page, () => void (window.next = S.push(listening('overlay'))));
  await settle(page);
  await turn(page, SIDEWAYS);
  await checkFilled(page);
  assert.equal(await heardBy(page), ['overlay 779x360']);
  await page.evaluate(() => void (window.next = S.pop()));
  assert.equal(await heardBy(page), ['play 779x360']);
});

test('a rotation in a transition keeps the shape of the picture, and is heard afterwards', async () => {
  const page = await open(VIEWPORT_TAG, fittedGame({ expand: true }), SIDEWAYS);
  await read(page, () => {
    const effect = (ctx, from, to) => (window.reveal ? to : from)(ctx);
    window.next = S.transition(listening('second'), effect, { seconds: 1000 });
  });
  await settle(page);
  await turn(page, UPRIGHT);
  await checkFilled(page);
  assert.equal(await heardBy(page), []);
  await page.evaluate(() => void (window.reveal = true));
  assert.equal(await heardBy(page), ['second 360x779']);
});

test('expand leaves no sliver of a bar around large pixels', async () => {
  const game = fittedGame({ expand: true, pixelated: true }, 50, 50);
  const { row, column } = await look(await open('', game, { width: 1009, height: 700 }));
  assert.equal([row[0], row.at(-1), column[0], column.at(-1)], Array(4).fill('0,0,255'));
});

test('a press on a bar counts at the nearest point, also with bars on all sides', async () => {
  for (const [options, scale] of [
    [{}, 390 / 360],
    [{ integer: true, pixelated: true }, 1],
  ]) {
    const page = await open(VIEWPORT_TAG, fittedGame(options), {
      ...UPRIGHT,
      deviceScaleFactor: 2,
    });
    await settle(page);
    for (const [x, y] of [
      [100, 20],
      [300, 830],
      [4, 400],
      [386, 5],
      [250, 500],
    ]) {
      const press = await touch(page, x, y);
      const nearest = (offset) => Math.max(0, Math.min(180 + offset / scale, 360));
      near(press.x, nearest(x - 195), 0.1);
      near(press.y, nearest(y - 422), 0.1);
    }
  }
});

/** Checks that each game pixel of a checkerboard is `scale` device pixels, and that there are so many. */
async function checkWholePixels(page, scale) {
  await page.evaluate(() => void (window.next = checkerboard));
  const { row, column } = await look(page);
  const { width, height } = await page.evaluate(() => S.sizeOf(game.canvas.getContext('2d')));
  for (const [line, count] of [
    [row, width],
    [column, height],
  ]) {
    const runs = [];
    line.forEach((rgb, at) => {
      if (rgb !== '0,0,0') runs.push((rgb === line[at - 1] ? runs.pop() : 0) + 1);
    });
    assert.equal([runs.length, [...new Set(runs)]], [count, [scale]]);
  }
  return { width, height, across: row.length, down: column.length };
}

for (const ratio of [1, 1.25, 1.5, 2.625]) {
  test(`integer makes all pixels alike at a pixel ratio of ${ratio}`, async () => {
    // Chromium's emulated ratio still snaps to CSS pixels, which a real screen does not.
    const browser =
      isChromium &&
      ratio !== 1 &&
      (await launch(BROWSER, [`--force-device-scale-factor=${ratio}`]));
    try {
      for (const expand of [false, true]) {
        const code = fittedGame({ integer: true, pixelated: true, expand }, 101, 70);
        const viewport = { width: 520, height: 440, deviceScaleFactor: ratio };
        const page = browser ? await browser.newPage() : await open('', code, viewport);
        if (browser) {
          await page.setViewport(viewport);
          await page.goto(host(pageOf('', code)));
        }
        const scale = Math.floor((520 * ratio) / 101);
        const { width, height, across, down } = await checkWholePixels(page, scale);
        assert.equal(
          [width, height],
          expand ? [Math.floor(across / scale), Math.floor(down / scale)] : [101, 70],
        );
      }
    } finally {
      if (browser) await browser.close();
    }
  });
}

test('integer shrinks a game for which the screen has no room, and comes back', async () => {
  const game = fittedGame({ integer: true, pixelated: true });
  const page = await open('', game, { width: 1000, height: 1000 });
  await settle(page);
  await turn(page, { width: 200, height: 200 });
  await checkFilled(page);
  await turn(page, { width: 800, height: 800 });
  await checkWholePixels(page, 2);
});

test('your own canvas keeps its box, settles, and is as it was after stop', async () => {
  const boxOf = () => [game.canvas.offsetWidth, game.canvas.offsetHeight];
  const page = await visit('about:blank', { width: 900, height: 800, deviceScaleFactor: 1.5 });
  for (const options of [
    { expand: true },
    { integer: true },
    { expand: true, integer: true, pixelated: true },
  ]) {
    for (const [css, box] of [
      ['', [360, 360]],
      ['width: 500px;', [500, 500]],
      ['height: 500px;', [500, 500]],
      ['width: 50%; height: 700px;', [442, 700]],
      [
        'box-sizing: border-box; width: 600px; height: 400px; padding-left: 9px; border: 3px solid;',
        [600, 400],
      ],
    ]) {
      await page.goto(host(pageOf(`<canvas style="${css}"></canvas>`, fittedGame(options))));
      assert.equal(await read(page, boxOf), box, `${JSON.stringify(options)} ${css}`);
      assert.equal(await heardBy(page), []);
      await page.evaluate(() => game.stop());
      assert.is(await read(page, () => game.canvas.outerHTML), `<canvas style="${css}"></canvas>`);
    }
  }
});

test('a hidden canvas keeps its size, and a sliver of a box does no harm', async () => {
  const html = '<div hidden><canvas style="width: 100%; height: 400px"></canvas></div>';
  const page = await open(html, fittedGame({ expand: true, pixelated: true }), {
    width: 816,
    height: 600,
  });
  const restyle = async (css) => {
    await page.evaluate((text) => {
      game.canvas.parentNode.hidden = false;
      game.canvas.parentNode.style.cssText = text;
    }, css);
    return heardBy(page);
  };
  assert.equal(await read(page, () => sizeOnEnter), { width: 360, height: 360 });
  assert.equal(await restyle(''), ['play 720x360']);
  assert.equal(await restyle('display: none'), []);
  assert.equal(await restyle(''), []);
  assert.equal(await restyle('width: 1px'), ['play 360x5760']);
});

test('a keyboard, zoom and fullscreen each settle, with no new canvas and no more measuring', async () => {
  const page = await open(VIEWPORT_TAG, fittedGame({ expand: true }), UPRIGHT);
  await read(page, () => {
    window.counts = { canvases: 0, measures: 0 };
    for (const [owner, name, count] of [
      [Node.prototype, 'cloneNode', 'canvases'],
      [CSSStyleDeclaration.prototype, 'getPropertyValue', 'measures'],
    ]) {
      const original = owner[name];
      owner[name] = function (...args) {
        counts[count]++;
        return original.apply(this, args);
      };
    }
  });
  await turn(page, { ...UPRIGHT, height: 500 });
  assert.equal(await heardBy(page), ['play 360x462']);
  await turn(page, { ...UPRIGHT, width: 585, height: 750, deviceScaleFactor: 1 });
  assert.equal(await heardBy(page), []);
  await page.evaluate(() => addEventListener('click', () => game.canvas.requestFullscreen()));
  await page.mouse.click(10, 10);
  await page.waitForFunction(() => document.fullscreenElement);
  await settle(page, 30);
  const counts = await read(page, () => window.counts);
  assert.ok(counts.measures > 0);
  await step(page, 60);
  assert.equal(await read(page, () => window.counts), { ...counts, canvases: 0 });
});

// Only Chromium can emulate forced colors, or a notch.
if (isChromium) {
  test('forced colors change nothing, even where the picture is clear', async () => {
    const page = await open('', '', { width: 400, height: 200 });
    await page.evaluate(() => {
      const scene = (ctx) => (ctx.clearRect(0, 0, 800, 600), S.text(ctx, 'Hello', 400, 300));
      S.run(scene, { plugins: [S.fit()] });
    });
    const shot = async () => (await settle(page), page.screenshot({ encoding: 'base64' }));
    const before = await shot();
    const devtools = await page.createCDPSession();
    await devtools.send('Emulation.setEmulatedMedia', {
      features: [
        { name: 'forced-colors', value: 'active' },
        { name: 'prefers-color-scheme', value: 'light' },
      ],
    });
    assert.ok(await page.evaluate(() => matchMedia('(forced-colors: active)').matches));
    assert.ok((await shot()) === before);
  });
}

test.run();
