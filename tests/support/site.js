// The built site on a server, and what tests do on a lesson's page.
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { BROWSER, launch, serve } from './browser.js';
import { HELD_CLOCK, step } from './fake-clock.js';
import { watchTexts } from './page-texts.js';

/** By default a wait looks on every frame, and so makes the page paint each one. */
const POLLING = { polling: 20 };

/** Drops the connection, as a server does that has gone away. */
export const NO_ANSWER = Symbol('no answer');

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.json': 'application/json',
};

/**
 * Serves a folder under a sub-path and nothing outside it, and returns its address. `replace` gets
 * each file's path. It can hold the answer back with a promise, return other contents, or return
 * `NO_ANSWER`.
 *
 * A lesson's stage draws only the frames that a test asks for, as drawing in software is slow.
 */
export async function serveFolder(folder, replace) {
  const prefix = '/some/where/';
  const origin = await serve(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    const path = decodeURI(pathname).replace(/\/$/, '/index.html');
    const file = join(folder, path.slice(prefix.length));
    if (!path.startsWith(prefix) || !existsSync(file)) return response.writeHead(404).end();
    let contents = (await replace?.(path.slice(prefix.length))) ?? readFileSync(file);
    if (contents === NO_ANSWER) return response.destroy();
    if (path.endsWith('/stage.html')) contents = `${contents}<script>${HELD_CLOCK}</script>`;
    response
      .writeHead(200, {
        'content-type': TYPES[extname(file)] ?? 'text/plain',
        'access-control-allow-origin': '*',
        // The browser can then keep the editor compiled from one page to the next.
        ...(file.endsWith('lesson-page.js') && { 'cache-control': 'max-age=3600' }),
      })
      .end(contents);
  });
  return origin + prefix;
}

/** A `replace` whose workers never answer, for tests that need neither types nor a lesson's tests. */
export const withoutWorkers = (path) => (path.endsWith('-worker.js') ? '' : undefined);

/** A `replace` for tests that need a lesson's tests, but no types. */
export const withoutTypes = (path) => (path === 'language-worker.js' ? '' : undefined);

/** Runs in the place of the language worker. `errorsOf` gets the JSON files that the page sent it. */
function imitateChecker(errorsOf) {
  const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 2 } };
  let data;
  addEventListener('message', (event) => {
    const { id, params } = JSON.parse(event.data);
    if (id === undefined) return;
    data ??= params.initializationOptions;
    const items = errorsOf(data).map((message) => ({ message, range }));
    postMessage(JSON.stringify({ jsonrpc: '2.0', id, result: { capabilities: {}, items } }));
  });
}

/** A `replace` whose checker finds these errors in every file, with no TypeScript to start. */
export const withTypeErrors = (errorsOf) => (path) =>
  path === 'language-worker.js' ? `(${imitateChecker})(${errorsOf})` : undefined;

/**
 * A uvu suite whose tests all get the same page, as a new one takes a second or two. `prepare(page)` runs
 * before each test. A test also gets `openTab`, for a page that is closed after it. An uncaught error in
 * any of them fails the test.
 */
export function onePageSuite(title, viewport, prepare) {
  const test = suite(`${title} in ${BROWSER}`);
  const errors = [];
  let browser, page;

  async function openTab() {
    const tab = await browser.newPage();
    tab.on('pageerror', (error) => errors.push(error.message));
    await tab.setViewport(viewport);
    return tab;
  }

  test.before(async () => {
    // With no GPU, this composites far more cheaply than an imitated one.
    browser = await launch(BROWSER, ['--disable-gpu-compositing']);
    page = await openTab();
  });
  test.after(() => browser?.close());

  const withPage = (name, body) =>
    test(name, async () => {
      const tabs = [];
      errors.length = 0;
      try {
        await prepare?.(page);
        await body(page, async () => {
          tabs.push(await openTab());
          return tabs.at(-1);
        });
        assert.equal(errors, []);
      } finally {
        for (const tab of tabs) if (!tab.isClosed()) await tab.close();
        await page.bringToFront();
      }
    });
  return Object.assign(withPage, { run: () => test.run() });
}

/** Leaves any lesson, and forgets the drafts, saves and tapes of the site at `address`. */
export async function forget(page, address) {
  await page.goto(`${address}site.css`);
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
}

/** The frame of the lesson that is running, with its texts watched. */
export async function stageOf(page) {
  await page.waitForFunction(
    () => document.querySelector('iframe')?.contentDocument?.querySelector('canvas'),
    POLLING,
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.evaluate(watchTexts);
  return frame;
}

/** Plays a stage, a tenth of a second at a time, until `isDone(...args)` holds in it. */
export const playUntil = (stage, isDone, ...args) =>
  stage.waitForFunction(`(fakeClock.pass(0.1), (${isDone})(...${JSON.stringify(args)}))`, POLLING);

/** Plays a stage until it draws a text that has `part` in it. */
export async function untilShown(stage, part) {
  await stage.evaluate(() => written.clear());
  const isShown = (wanted) => [...written].some((text) => text.includes(wanted));
  await playUntil(stage, isShown, part).catch(async (cause) => {
    const texts = await stage.evaluate(() => JSON.stringify([...written]));
    throw new Error(`"${part}" was not drawn, only ${texts}`, { cause });
  });
}

/** Presses a key, and lets the game on a stage or in a page see it. */
export async function press(stage, key) {
  await (stage.page?.() ?? stage).keyboard.press(key);
  await step(stage, 2);
}

/** Clicks a button that asks first, and answers. */
export async function clickAndAnswer(page, selector, answer = 'accept') {
  const asked = new Promise((resolve) => page.once('dialog', resolve));
  await Promise.all([asked.then((dialog) => dialog[answer]()), page.click(selector)]);
}

export const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

/** Waits until an element's text has `part` in it, and returns that text. */
export async function untilText(page, selector, part) {
  const found = await page
    .waitForFunction(
      (where, wanted) => {
        const text = document.querySelector(where)?.textContent;
        return text?.includes(wanted) && text;
      },
      { ...POLLING, timeout: 60_000 },
      selector,
      part,
    )
    .catch(async () => {
      throw new Error(`${selector} never said "${part}", only "${await textOf(page, selector)}"`);
    });
  return found.jsonValue();
}

/** The text of the editor that is shown. */
export const EDITOR = '[data-file]:not([hidden]) .cm-content';

async function withControl(page, key) {
  await page.focus(EDITOR);
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

const paste = (page, text) =>
  page.$eval(
    EDITOR,
    (editor, plain) => {
      const event = new ClipboardEvent('paste', {
        clipboardData: new DataTransfer(),
        bubbles: true,
      });
      event.clipboardData.setData('text/plain', plain);
      editor.dispatchEvent(event);
    },
    text,
  );

/** Pastes `text` at the end of the editor that is shown. */
export async function append(page, text) {
  await withControl(page, 'End');
  await paste(page, text);
}

/** Pastes `text` over all that is in the editor that is shown. */
export async function rewrite(page, text) {
  await withControl(page, 'a');
  await paste(page, text);
}

/** The rows of the test panel, each as its outcome and its text. */
export const resultsOf = (page) =>
  page.$$eval('#results li', (rows) =>
    rows.map((row) => `${row.className}: ${row.textContent.slice(1)}`),
  );

/** Waits until the code on the stage has set its page's title to `title`. */
export const untilTitled = (page, title) =>
  page.waitForFunction(
    (wanted) => document.querySelector('iframe')?.contentDocument?.title === wanted,
    POLLING,
    title,
  );
