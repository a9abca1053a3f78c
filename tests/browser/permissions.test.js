// browsers: chromium firefox
// What a browser lets a game do, and when: take the focus, go fullscreen, read an image's pixels,
// and play in a portal's sandboxed frame.
import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { BROWSER, browserSuite, pageOf, serve, settle } from '../support/browser.js';
import { near } from '../support/scenes.js';

const { test, open, host, visit } = browserSuite('permissions');

const GAME = pageOf(
  '',
  `import { run } from 'scenelet';
  export const keys = [];
  export const start = () => void run((ctx, events) => void keys.push(...events.filter(({ type }) => type === 'keydown').map(({ key }) => key)), { width: 200, height: 100 });`,
);
const elsewhere = (body, headers) =>
  serve((_, response) => response.writeHead(200, headers).end(body));
const framed = (url) => `<input><iframe src="${url}"></iframe>`;

async function startInFrame(url, focusField) {
  const page = await visit(host(framed(url)));
  if (focusField) await page.click('input');
  const frame = page.frames().at(-1);
  await frame.evaluate('start()');
  await settle(frame);
  return { page, frame };
}

test("a game in a frame of the same origin leaves the focus in the host's text field", async () => {
  for (const url of [host(GAME), host(framed(host(GAME)))]) {
    const { page, frame } = await startInFrame(url, true);
    await page.keyboard.type('ab');
    await settle(frame);
    assert.equal(
      [await page.$eval('input', ({ value }) => value), await frame.evaluate('keys')],
      ['ab', []],
    );
  }
});

test('a game in a frame of any origin has the keys with no click, if no field has the focus', async () => {
  for (const url of [host(GAME), await elsewhere(GAME, { 'content-type': 'text/html' })]) {
    const { page, frame } = await startInFrame(url, false);
    await page.keyboard.type('a');
    await frame.waitForFunction('keys.length');
    assert.equal(await frame.evaluate('keys'), ['a']);
  }
});

test('with crossOrigin, the pixels of an image from another origin can be read', async ({
  errors,
}) => {
  const png = readFileSync('docs/game.png');
  const allowing = await elsewhere(png, { 'access-control-allow-origin': '*' });
  const refusing = await elsewhere(png, {});
  const page = await open();
  const read = (url, options = {}) =>
    page.evaluate(
      async (...args) => {
        const ctx = document.createElement('canvas').getContext('2d');
        try {
          ctx.drawImage(await S.imageAt(...args)(new AbortController().signal), 0, 0);
          return `${ctx.getImageData(0, 0, 1, 1).data.length} bytes`;
        } catch (error) {
          return `${error.name}: ${error.message}`;
        }
      },
      url,
      options,
    );
  assert.is(await read(allowing, { crossOrigin: 'anonymous' }), '4 bytes');
  assert.match(await read(refusing), 'SecurityError');
  assert.match(await read(refusing, { crossOrigin: 'anonymous' }), 'does not allow CORS');
  // Firefox also reports the refusal as an error of the page.
  errors.push(...errors.splice(0).filter((message) => !message.includes('CORS')));
});

const PORTAL_GAME = `
  import { clicked, fit, gamepads, persist, pressed, run, wheel } from 'scenelet';
  export const problems = [];
  const { shared, saving } = persist('portal', { presses: 0 }, { onError: (error) => problems.push(error.message) });
  export const game = run((ctx, events) => {
    shared.presses += events.filter(({ type }) => type === 'keydown').length;
    window.click = clicked(events) ?? window.click;
  }, { shared, plugins: [fit(), gamepads(), wheel(), saving] });`;

test('a sandboxed frame on a long page plays, with no storage or pads, and never scrolls the page', async () => {
  const frameTag = `<iframe src="${host(pageOf('', PORTAL_GAME))}" sandbox="allow-scripts" allow="gamepad 'none'" style="position:absolute;left:100px;top:1200px;width:400px;height:300px;border:0"></iframe>`;
  const page = await visit(host(`<!doctype html><body style="height:4000px">${frameTag}`));
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.waitForFunction(() => window.game, { polling: 50 });
  await settle(page, 10);
  assert.is(await page.evaluate(() => scrollY), 0, 'Taking the focus must not jump to the game');

  await page.evaluate(() => scrollTo(0, 1000));
  await settle(frame, 10);
  // The notice's button takes no press in its first second.
  assert.match(await frame.$eval('dialog', ({ innerText }) => innerText), 'Play on');
  await frame.focus('dialog button');
  for (const key of ['ArrowDown', 'PageDown', 'End']) await page.keyboard.press(key);
  await frame.waitForFunction(
    () => (document.querySelector('dialog button')?.click(), !document.querySelector('dialog')),
    { polling: 50 },
  );
  await page.mouse.click(200, 275);
  for (const key of [' ', 'ArrowDown', 'PageDown', 'End']) await page.keyboard.press(key);
  // Firefox's driver sends no wheel event into a sandboxed frame.
  if (BROWSER === 'chromium') await page.mouse.wheel({ deltaY: 300 });
  await settle(frame, 45);

  const [click, presses, problems] = await frame.evaluate(() => [
    window.click,
    game.shared.presses,
    window.problems,
  ]);
  near(click.x, 200, 0.01);
  near(click.y, 150, 0.01);
  assert.equal([presses, problems.length, await page.evaluate(() => scrollY)], [4, 1, 1000]);
  assert.match(problems[0], 'blocked');
});

// Only Chromium's protocol can look at a page without that counting as a gesture.
if (BROWSER === 'chromium') {
  test("on a fresh page, a finger's tap may go fullscreen where its press may not", async () => {
    const page = await open(
      '',
      `import { run, clicked, tapped } from 'scenelet';
      export const press = Promise.withResolvers(), tap = Promise.withResolvers();
      const ask = (canvas) => canvas.requestFullscreen().then(() => 'allowed', () => 'refused');
      run((ctx, events) => {
        if (clicked(events)) press.resolve(ask(ctx.canvas));
        if (tapped(events)) tap.resolve(ask(ctx.canvas));
      }, { width: 390, height: 844 });`,
      { width: 390, height: 844, hasTouch: true },
    );
    const cdp = await page.createCDPSession();
    const result = async (expression) =>
      (await cdp.send('Runtime.evaluate', { expression, awaitPromise: true })).result.value;
    await cdp.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: 200, y: 300 }],
    });
    assert.is(await result('press.promise'), 'refused');
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    assert.is(await result('tap.promise'), 'allowed');
  });
}

test.run();
