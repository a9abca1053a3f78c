// The manual's recipes that are files, all in one new project: its own tests, and its zip in a browser.
// The finer rules of docs/ship-it.md are in tests/recipes/ship-it.test.js.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import * as assert from 'uvu/assert';
import { browserSuite, launch, serve } from '../support/browser.js';
import { dropIn, edit } from '../support/drop-in.js';
import { holdClock } from '../support/fake-clock.js';
import { listenTo, toneFile } from '../support/hearing.js';
import { copyOfNewGame } from '../support/new-game.js';
import { NPM_ENV, sh } from '../support/project.js';
import { scratch } from '../support/scratch.js';
import { freePort, withServer } from '../support/server.js';

const SHIP_IT = 'docs/ship-it.md';
const [MAIN, SCENES] = ['src/main.ts', 'src/scenes.ts'];

/** `dropIn` says what the fields mean. */
const RECIPES = [
  {
    page: SHIP_IT,
    file: 'offline.ts',
    imports: [['vite.config.ts', "import { offline } from './offline.ts';"]],
    hooks: [['vite.config.ts', /plugins: \[.*(?=\])/, "offline('My Game', 'icon.svg')", '$&, %']],
  },
  {
    page: SHIP_IT,
    file: 'src/idle.ts',
    imports: [
      [MAIN, "import { clock } from './idle.ts';"],
      [SCENES, "import { earning } from './idle.ts';"],
    ],
    hooks: [
      [MAIN, 'plugins = [', 'clock', '$&%, '],
      [SCENES, 'defaults = {', 'gold: 0, paidUntil: 0', '$& %,'],
      [SCENES, "return named('title', scene);", "return named('title', earning(scene));"],
    ],
  },
  {
    page: SHIP_IT,
    file: 'src/ad.ts',
    imports: [[SCENES, "import { adBreak } from './ad.ts';"]],
    hooks: [
      [
        SCENES,
        'fade(level())',
        "fade(heading.startsWith('You caught') ? adBreak(level()) : level())",
      ],
    ],
  },
  {
    page: SHIP_IT,
    file: 'src/portal-storage.ts',
    imports: [[MAIN, "import { portalStorage } from './portal-storage.ts';"]],
    hooks: [[MAIN, /persist\(.*\{$/m, 'storage: await portalStorage(),', '$&%']],
  },
  {
    page: 'docs/sound.md',
    file: 'src/sound-files.ts',
    imports: [
      [MAIN, "import { soundFiles } from './sound-files.ts';"],
      [SCENES, "import { withHooks } from 'scenelet';"],
      [SCENES, "import { music } from './sound-files.ts';"],
    ],
    hooks: [
      [MAIN, 'sound()', 'sound(() => shared.volume / 10)', '%, soundFiles'],
      [SCENES, 'defaults = {', 'volume: 10', '$& %,'],
      [
        SCENES,
        /(?<=named\('level', )scene/,
        "withHooks(scene, { enter: () => music('theme'), exit: () => music() })",
      ],
    ],
  },
];

const project = await copyOfNewGame();
for (const name of ['theme', 'coin'])
  writeFileSync(join(project, `src/${name}.mp3`), toneFile(1000));
for (const recipe of RECIPES) dropIn(project, recipe);

/** A file that the game names and never asks for. It is too large to go inside the page. */
const writeLevels = (release) =>
  writeFileSync(join(project, 'src/levels.json'), JSON.stringify(release).padEnd(5000));
writeLevels('first');
appendFileSync(
  join(project, MAIN),
  `const levels = new URL('./levels.json', import.meta.url);
  Object.assign(window, { shared, release: 'first', levels });`,
);

/** Returns a folder with the files of the project's zip. */
function zip() {
  const folder = scratch();
  sh(`npm run zip && unzip my-game.zip -d ${folder}`, project);
  return folder;
}
const first = zip();

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** A host that lets browsers keep each file for ten minutes. It is stopped while it has no `folder`. */
async function openHost() {
  const site = { folder: first };
  site.origin = await serve(({ url }, response) => {
    if (site.hangs) return;
    if (!site.folder) return response.destroy();
    const path = url.split('?')[0].replace(/\/$/, '/index.html');
    if (path === '/frame.html')
      return response
        .writeHead(200, { 'content-type': 'text/html' })
        .end('<iframe src="/game/"></iframe>');
    const file = join(site.replace?.(path) ?? site.folder, path.replace('/game/', ''));
    if (!existsSync(file)) return response.writeHead(404).end();
    const headers = { 'content-type': TYPES[extname(file)] ?? '', 'cache-control': 'max-age=600' };
    response.writeHead(200, headers).end(readFileSync(file));
  });
  site.url = `${site.origin}/game/`;
  return site;
}

/** Runs in a page before its game. No save of this portal ever arrives, as if the tab closed first. */
function mockPortal() {
  window.portal = {
    playerId: 'mia',
    load: async () => undefined,
    save: () => new Promise(() => {}),
    showAd: (start) => new Promise((end) => (window.ad = { start, end })),
  };
  const { prototype } = CanvasRenderingContext2D;
  const fillText = Reflect.get(prototype, 'fillText');
  window.drawn = {};
  prototype.fillText = function (text, x, y, ...rest) {
    drawn[text] = this.getTransform().transformPoint({ x, y }).x;
    fillText.call(this, text, x, y, ...rest);
  };
}

const { test, visit } = browserSuite('the recipes in a new project');
const until = (page, holds, ...args) => page.waitForFunction(holds, { polling: 20 }, ...args);

async function play(url, prepare) {
  const page = await visit('about:blank', { width: 360, height: 640 });
  await holdClock(page);
  await page.evaluateOnNewDocument(mockPortal);
  if (prepare) await page.evaluateOnNewDocument(prepare);
  await page.goto(url);
  await until(page, () => (window.frames[0] ?? window).release);
  return page;
}

/** Lets `seconds` pass, and returns the texts of the frame after them, each with its x. */
const after = (page, seconds) =>
  page.evaluate(async (time) => {
    for (let left = time; left > 0; left -= 0.5)
      await new Promise((next) => setTimeout(next, 0, fakeClock.pass(0.5)));
    window.drawn = {};
    fakeClock.step(1);
    return drawn;
  }, seconds);

/** Loses a round, and chooses Play again. */
async function playAgain(page) {
  await after(page, 0.5);
  await page.keyboard.press('Enter');
  await page.evaluate(async () => {
    for (let i = 0; i < 3000 && !/You caught/.test(Object.keys(drawn).join()); i++)
      await fakeClock.pass(0.1);
  });
  await after(page, 1);
  await page.keyboard.press('Enter');
}

test("the project's own tests pass, and one that crosses the ad break", () => {
  const crossing = `test('an ad break ends', async () => {
    const game = simulate(title('You caught 1'), { shared: { ...defaults } });
    game.click('Play');
    game.wait(1);
    await game.settle();
    assert.equal(game.stack, ['level']);
  });`;
  edit(project, 'tests/game.test.ts', 'test.run();', `${crossing}\n$&`);
  const [, total, passed] = /Total: +(\d+)\s+Passed: +(\d+)/.exec(sh('npm test', project));
  assert.equal([passed, total > 1], [total, true]);
});

/** Runs in a page. The portal takes each save, with no rest, as the test's frames outrun the real clock. */
function quickTimers() {
  const real = setTimeout;
  window.setTimeout = (callback, delay) =>
    delay === 3000 ? queueMicrotask(callback) : real(callback, delay);
  portal.save = async () => {};
}

test('the game waits for an ad that starts late, and has the keys after it', async () => {
  const page = await play((await openHost()).url, quickTimers);
  await playAgain(page);
  assert.equal(await after(page, 7), { 'One moment…': 180 });
  await page.evaluate(() => {
    ad.start();
    document.body.appendChild(document.createElement('iframe')).focus();
  });
  assert.equal(await after(page, 1), {});
  await page.evaluate(() => ad.end());
  assert.ok('Pause' in (await after(page, 0.5)));
  await page.keyboard.press('Escape');
  assert.ok('Paused' in (await after(page, 0.5)));
});

test("the level's music is heard", async () => {
  const page = await visit('about:blank');
  const ear = await listenTo(page, [1000]);
  await page.evaluateOnNewDocument(mockPortal);
  await page.goto((await openHost()).url);
  await ear.until('drawn.Play');
  await page.keyboard.press('Enter');
  await ear.until('heard.some(({ pitches }) => pitches.length)');
});

test('with the SDK blocked, the player is told that nothing is saved, and plays on', async () => {
  const page = await play((await openHost()).url, () => delete window.portal);
  // The notice takes no press in its first second.
  await until(page, () => {
    document.querySelector('dialog[open] button').click();
    return !document.querySelector('dialog[open]');
  });
  await playAgain(page);
  assert.ok('Pause' in (await after(page, 1)));
});

test('a score outlasts a tab that closes in mid-save, and the time away is paid', async () => {
  const { url } = await openHost();
  const page = await play(url, () => (Date.now = () => 2e12));
  await after(page, 0.5);
  await page.evaluate(() => (shared.best = 7));
  await page.close({ runBeforeUnload: true });
  await new Promise((closed) => (page.isClosed() ? closed() : page.once('close', closed)));
  const later = await after(await play(url, () => (Date.now = () => 2e12 + 3600_000)), 0.5);
  assert.equal([later['Best: 7'], later['Gold: 3600']], [180, 180]);
});

/** Waits until the worker has stored the release that the page is of, and has taken over. */
const untilStored = (page) =>
  until(page, async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    const isStored = await caches.match(levels);
    return isStored && !installing && !waiting && active.state === 'activated';
  });

/** Starts the browser afresh with this profile, as on another day, and returns the release that plays. */
async function releaseAfterRestart(profile, url) {
  const browser = await launch('chromium', [`--user-data-dir=${profile}`]);
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(mockPortal);
    await page.goto(url);
    await until(page, () => window.release);
    await untilStored(page);
    return await page.evaluate(() => release);
  } finally {
    await browser.close();
  }
}

/** The releases that the page's code and its file are from. */
const releasesOf = (page) =>
  page.evaluate(async () => [release, await (await fetch(levels)).json()]);

test('a second release reaches a returning player whole, and plays with the server stopped', async () => {
  const site = await openHost();
  // Nothing is earned, so no tab stops another.
  const open = (url = site.url) => play(url, () => (Date.now = () => 2e12));
  const others = ['other', `${site.origin}/ 1`, `${site.url}more/ 1`, `${site.url}more/ 2`];
  const neighbor = await visit(`${site.url}manifest.json`);
  for (const name of [...others, `${site.url} of long ago`])
    await neighbor.evaluate((key) => caches.open(key), name);
  const old = await open();
  await untilStored(old);
  const profile = scratch();
  assert.is(await releaseAfterRestart(profile, site.url), 'first');

  writeLevels('second');
  edit(project, MAIN, "'first'", "'second'");
  const second = zip();

  // In mid-upload the host has the new worker and the old page.
  Object.assign(site, {
    folder: second,
    replace: (path) => (path.endsWith('html') ? first : second),
  });
  const state = await old.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing.addEventListener('statechange', changed));
    return installing.state;
  });
  assert.is(state, 'redundant');

  site.replace = undefined;
  const returning = await open();
  assert.is(await returning.evaluate(() => release), 'second');
  await untilStored(returning);
  assert.is(await releaseAfterRestart(profile, site.url), 'second');

  site.folder = undefined;
  await (await returning.createCDPSession()).send('Network.clearBrowserCache');
  for (const url of [site.url, `${site.url}index.html?from=home`]) {
    const offline = await open(url);
    assert.equal(await releasesOf(offline), ['second', 'second']);
    assert.ok('Play' in (await after(offline, 0.5)));
  }
  site.hangs = true;
  assert.equal(await releasesOf(await open()), ['second', 'second']);
  assert.equal(await releasesOf(old), ['first', 'first']);
  const names = await old.evaluate(() => caches.keys());
  assert.equal([names.filter((name) => others.includes(name)), names.length], [others, 6]);
});

test('the game can be added to a home screen', async () => {
  const page = await play((await openHost()).url);
  const session = await page.createCDPSession();
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Each test has a private window, from which nothing can be installed.
  assert.equal(
    installabilityErrors.map(({ errorId }) => errorId),
    ['in-incognito'],
  );
});

test('no worker is registered in a frame, or under npm start', async () => {
  const spy = () => (navigator.serviceWorker.register = async () => (top.isRegistered = true));
  const registers = async (url) => (await play(url, spy)).evaluate(() => !!window.isRegistered);
  const { url, origin } = await openHost();
  assert.equal([await registers(url), await registers(`${origin}/frame.html`)], [true, false]);
  const command = `npm run serve -- --host 127.0.0.1 --port ${await freePort()}`;
  await withServer(command, { cwd: project, env: NPM_ENV }, async (address) =>
    assert.not.ok(await registers(address)),
  );
});

test.run();
