// browsers: chromium firefox
import * as assert from 'uvu/assert';
import { browserSuite, settle, tap } from '../support/browser.js';

const { test, open } = browserSuite("the phone's Back", { inFirefox: ['Escape'] });

/** A desktop has no Back that closes a watcher, so `back()` asks the newest one to close, as a phone does. */
const GAME = `import { menu, named, pop, pressed, push, run, suspend } from 'scenelet';
  import { dev } from 'scenelet/dev';
  export const watchers = new Set();
  window.CloseWatcher = class extends CloseWatcher {
    constructor(options) {
      super(options);
      watchers.add(this);
      this.addEventListener('close', () => watchers.delete(this));
      options?.signal?.addEventListener('abort', () => watchers.delete(this));
    }
    destroy() {
      watchers.delete(this);
      super.destroy();
    }
  };
  export const back = () => [...watchers].at(-1).requestClose();
  const leave = (name) => (shared) => (shared.left.push(name), window.stays || pop());
  const page = (name, next, more) =>
    named(name, menu({ title: name, items: [{ label: 'On', select: () => push(next()) }], back: leave(name), ...more }));
  const cover = () => (ctx, events) => (pressed(events, 'Enter') ? pop() : undefined);
  const options = () => page('options', cover, window.optionsHave);
  const title = () => page('title', () => page('pause', options), { back: undefined });
  export const begin = (isDev) => {
    const shared = { left: [] };
    window.game = isDev ? dev(title, { shared }) : run(title(), { shared });
  };
  export const standStill = () => suspend(game.canvas.getContext('2d'));`;

/** Opens the options, above a pause menu, above a title with no `back`. */
async function inOptions({ isDev = false, optionsHave } = {}) {
  const page = await open('', GAME);
  await page.evaluate((more) => (window.optionsHave = more), optionsHave);
  await page.evaluate((given) => begin(given), isDev);
  await settle(page);
  await tap(page, 'Enter');
  await tap(page, 'Enter');
  /** Runs `action` in the page. Returns the menus that were left, and how many watchers there are. */
  async function after(action = () => {}) {
    await page.evaluate(action);
    await settle(page);
    return page.evaluate(() => [game.shared.left.join(), watchers.size]);
  }
  return { page, after };
}

test("Back leaves one menu at a time, and on the title is the browser's", async () => {
  const { after } = await inOptions();
  assert.equal(await after(), ['', 1]);
  assert.equal(await after(() => back()), ['options', 1]);
  assert.equal(await after(() => back()), ['options,pause', 0]);
});

test('Escape acts once, and Back works after it', async () => {
  const { page, after } = await inOptions();
  // A menu that left would hide a second call.
  await after(() => (window.stays = true));
  await tap(page, 'Escape');
  assert.equal(await after(), ['options', 1]);
  assert.equal(await after(() => back()), ['options,options', 1]);
});

test('Escape does nothing in a menu that has other controls, where Back still works', async () => {
  const { page, after } = await inOptions({ optionsHave: { controls: { back: ['KeyX'] } } });
  await tap(page, 'Escape');
  assert.equal(await after(), ['', 1]);
  assert.equal(await after(() => back()), ['options', 1]);
});

test('a covered menu, a suspended game and an ended one leave Back to the browser', async () => {
  const { page, after } = await inOptions();
  await tap(page, 'Enter');
  assert.equal(await after(), ['', 0]);
  await tap(page, 'Enter');
  assert.equal(await after(), ['', 1]);
  assert.equal(await after(() => void (window.resume = standStill())), ['', 0]);
  assert.equal(await after(() => resume()), ['', 1]);
  assert.equal(await after(() => game.stop()), ['', 0]);
});

test('Back is on the tape, and a paused dev leaves it to the browser', async () => {
  const { after } = await inOptions({ isDev: true });
  assert.equal(await after(() => back()), ['options', 1]);
  // A seek to the end only pauses, and an earlier one replays.
  assert.equal(await after(() => game.seek(Infinity)), ['options', 0]);
  assert.equal(await after(() => game.seek(1)), ['', 0]);
  assert.equal(await after(() => game.seek(Infinity)), ['options', 0]);
});

test.run();
