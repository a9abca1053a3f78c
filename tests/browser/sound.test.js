// The new project's sound and the listings of docs/sound.md, through the project's own src/main.ts.
// With no sound device Firefox never starts an audio context, so this is for Chromium.
import { buildSync } from 'esbuild';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { browserSuite, pageOf } from '../support/browser.js';
import { dropIn, edit } from '../support/drop-in.js';
import { listenTo, toneFile } from '../support/hearing.js';
import { pressButton, untilPanelText } from '../support/panel.js';
import { codeUnder } from '../support/recipes.js';
import { scratch } from '../support/scratch.js';
import { serveFolder } from '../support/site.js';

const { test, visit, host } = browserSuite('sound');

const PAGE = 'docs/sound.md';
const [BEEP, THEME, COIN] = [700, 1000, 2500];

/** The title has the theme, and the cave loops the coin. Each key does one thing. */
const SCENES = `
  import { menu, pressed, push, suspend, withHooks } from 'scenelet';
  import { beep } from './sound.ts';
  import { music, playEffect } from './sound-files.ts';
  export const defaults = { best: 0, volume: 10 };
  const options = () => menu({ items: [${codeUnder(PAGE, 'A volume that is saved', 'typescript')}] });
  const room = (track) => withHooks((ctx, events) => {
    window.frameCount = (window.frameCount ?? 0) + 1;
    if (pressed(events, 'KeyB', 'PadA') || events.some(({ type }) => type === 'pointerup')) beep(${BEEP}, 0.4, 'sine');
    if (pressed(events, 'KeyL')) beep(${BEEP}, 100, 'sine');
    if (pressed(events, 'KeyE')) playEffect('coin');
    if (pressed(events, 'KeyS')) window.resume = suspend(ctx);
    if (pressed(events, 'KeyX')) throw new Error('a bug');
    if (pressed(events, 'KeyO')) return push(options());
    if (pressed(events, 'KeyC')) return room('coin');
  }, { enter: () => music(track) });
  export const title = () => room('theme');`;

function addRecipes(project) {
  writeFileSync(join(project, 'src/scenes.ts'), SCENES);
  dropIn(project, {
    page: PAGE,
    file: 'src/sound-files.ts',
    imports: [['src/main.ts', "import { soundFiles } from './sound-files.ts';"]],
    hooks: [['src/main.ts', 'sound()', 'sound(() => shared.volume / 10)', '%, soundFiles']],
  });
}

async function start({ isDev = false, change = addRecipes, files, before } = {}) {
  const project = scratch({
    'index.html': `<!doctype html><link rel="icon" href="data:,"><body>
      <script>showProblem = (error) => (window.problem = error.message)</script>
      <script type="module" src="main.js"></script>`,
    ...(files ?? { 'theme.mp3': toneFile(THEME), 'coin.mp3': toneFile(COIN) }),
  });
  cpSync('create/template/src', join(project, 'src'), { recursive: true });
  change(project);
  edit(project, 'src/main.ts', /\bdev\(/, 'window.game = dev(');
  edit(project, 'src/main.ts', /\b(run\(.*\))\.done/, '(window.game = $1).done');
  buildSync({
    entryPoints: [join(project, 'src/main.ts')],
    alias: { scenelet: './lib/index.ts', 'scenelet/dev': './lib/tools/dev/index.ts' },
    bundle: true,
    format: 'esm',
    define: { 'import.meta.env.DEV': String(isDev) },
    outfile: join(project, 'main.js'),
  });
  return open(await serveFolder(project), before);
}

async function open(url, before) {
  const page = await visit('about:blank', { width: 480, height: 360, hasTouch: true });
  const ear = await listenTo(page, [BEEP, THEME, COIN]);
  if (before) await page.evaluateOnNewDocument(before);
  await page.goto(url);
  await ear.until('window.game');
  async function press(key) {
    await page.keyboard.press(key);
    await ear.read(
      'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );
  }
  return { page, ear, press };
}

const has = (pitch) => `heard.some(({ pitches }) => pitches.includes(${pitch}))`;
const hasOnly = (pitch) => `heard.at(-1)?.pitches.join() === '${pitch}'`;

test("the new project's game is heard", async () => {
  const { ear, press } = await start({ change() {} });
  await press('Enter');
  await ear.next();
});

for (const [name, act] of Object.entries({
  key: (page) => page.keyboard.press('KeyB'),
  click: (page) => page.mouse.click(200, 200),
  finger: (page) => page.touchscreen.tap(200, 200),
})) {
  test(`the first ${name} starts the first scene's music, and its own effect is heard`, async () => {
    const { page, ear } = await start();
    await ear.until('window.frameCount > 5');
    // The browser does hold sound back, and the game has not asked for any.
    assert.equal(await ear.read('[new AudioContext().state, !window.audio]'), ['suspended', true]);
    await act(page);
    await ear.until(`${has(THEME)} && ${has(BEEP)}`);
  });
}

test('a hidden tab and suspend are silent, and then only the music goes on', async () => {
  const { page, ear, press } = await start();
  const other = await visit(host('<p>mail'));
  await page.bringToFront();
  for (const [leave, comeBack] of [
    [() => other.bringToFront(), () => page.bringToFront()],
    [() => press('KeyS'), () => ear.read('resume()')],
  ]) {
    await press('KeyL');
    await ear.until(has(BEEP));
    await leave();
    await ear.untilSilent();
    await comeBack();
    assert.equal((await ear.next()).pitches, [THEME]);
    await ear.forget();
  }
});

for (const [name, end] of Object.entries({
  'a crash': ({ press }) => press('KeyX'),
  'stop()': ({ ear }) => ear.read('game.stop()'),
})) {
  test(`after ${name} it is silent, also at a press`, async () => {
    const game = await start();
    await game.press('KeyL');
    await game.ear.next();
    await end(game);
    await game.ear.untilSilent();
    await game.press('KeyL');
    await game.ear.untilSilent();
  });
}

test('effects do not pile up while the browser holds the sound back', async () => {
  const { ear, press } = await start();
  await press('Space');
  await ear.next();
  // As a phone does during a call.
  await ear.read(`{
    const held = new Promise((resolve) => (window.allow = resolve));
    audio.resume = () => held.then(() => AudioContext.prototype.resume.call(audio));
    audio.suspend();
  }`);
  await press('KeyL');
  await ear.untilSilent();
  await ear.read('allow()');
  assert.equal((await ear.next()).pitches, [THEME]);
});

test('under dev, a seek, a pause and Watch are silent, and a reload has the right track', async () => {
  const { page, ear, press } = await start({ isDev: true });
  await press('KeyB');
  await ear.until(has(BEEP));
  await press('KeyC');
  await ear.until(hasOnly(COIN));
  await ear.next();
  await ear.forget();
  // Straight from live frames, with the speakers still on.
  await ear.read('game.seek(game.tape().length - 1)');
  await ear.until(`audio.state === 'suspended'`);
  assert.not((await ear.pitches()).includes(BEEP));
  await ear.untilSilent();
  await ear.read('game.seek(0)');
  await pressButton(page, 'Watch');
  await untilPanelText(page, 'time', 'watching');
  await untilPanelText(page, 'time', 'paused');
  assert.equal(await ear.read('heard'), []);
  await pressButton(page, 'Resume');
  await ear.next();
  assert.equal(await ear.pitches(), [COIN]);

  await page.reload();
  await untilPanelText(page, 'time', 'ms each');
  await press('Space');
  await ear.next();
  assert.equal(await ear.pitches(), [COIN]);
});

test('the volume holds on the next visit', async () => {
  const { page, ear, press } = await start();
  await press('KeyO');
  await ear.until(hasOnly(THEME));
  const { peak } = await ear.next();
  for (let step = 0; step < 5; step++) await press('ArrowLeft');
  await page.reload();
  await ear.until('window.frameCount');
  await press('Space');
  assert.is(((await ear.next()).peak / peak).toFixed(1), '0.5');
});

for (const [name, files] of Object.entries({ missing: {}, damaged: { 'theme.mp3': 'no sound' } })) {
  test(`with a ${name} file, the game and the other files play`, async () => {
    const { ear, press } = await start({ files: { ...files, 'coin.mp3': toneFile(COIN) } });
    await ear.until('window.frameCount > 20');
    await press('KeyE');
    await ear.until(hasOnly(COIN));
    await ear.untilSilent();
    assert.is(await ear.read('window.problem'), undefined);
  });
}

test('the game plays in a browser that has Web Audio turned off', async () => {
  const { ear, press } = await start({
    before: 'delete window.AudioContext; delete window.OfflineAudioContext',
  });
  await press('KeyB');
  assert.is(await ear.read('window.problem'), undefined);
});

test("the hooks lesson's music is silent in its pause and under suspend", async () => {
  const code = `import { start } from './demos/08-hooks/lesson.ts'; export const game = start();`;
  const { ear, press } = await open(host(pageOf('', code)));
  for (const hush of [
    () => press('Space'),
    () => ear.read(`void S.suspend(game.canvas.getContext('2d'))`),
  ]) {
    await press('Space');
    await ear.next();
    await hush();
    await ear.untilSilent();
  }
});

test.run();
