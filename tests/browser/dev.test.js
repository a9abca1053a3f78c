import * as assert from 'uvu/assert';
import { browserSuite, pageOf, settle, tap } from '../support/browser.js';
import { buttonsOf, panelText, pressButton, untilNotice } from '../support/panel.js';

const { test, host, visit } = browserSuite('dev');

/** A game in which Enter starts and Space scores. `edit` runs at the top of each frame of play. */
const source = ({ points = 1, edit = '', shared = '' } = {}) => `
  import { clear, load, named, persist, pressed, push, quit } from 'scenelet';
  import { dev } from 'scenelet/dev';
  export const heard = [];
  let muted = false;
  const title = () => named('title', (ctx, events) => pressed(events, 'Enter') && play());
  const play = () => named('play', (ctx, events, dt, shared) => {
    ${edit}
    clear(ctx, 'navy');
    if (pressed(events, 'Pointer')) shared.clicks++;
    if (pressed(events, 'KeyQ')) return quit();
    if (!pressed(events, 'Space')) return;
    shared.score += ${points};
    shared.best = Math.max(shared.best, shared.score);
    shared.roll = Math.random();
    if (!muted) heard.push('beep');
  });
  const wait = () => new Promise((resolve) => setTimeout(resolve, 30));
  export const game = dev(() => load({ wait }, title), {
    shared: { score: 0, best: 0, clicks: 0, ${shared} },
    plugins: [persist('dev', ['best'])],
    onReplay: (active) => heard.push((muted = active) ? 'muted' : 'live'),
  });
  game.done.catch(() => {});`;

const write = (options) => host(pageOf('', source(options)), '/game.html');
const untilStack = (page, name) =>
  page.waitForFunction(
    (text) => document.querySelector('scenelet-dev').shadowRoot.textContent.includes(text),
    {},
    `stack: ${name}`,
  );
const sharedOf = (page) => page.evaluate(() => game.shared);
const savedBest = (page) => page.evaluate(() => JSON.parse(localStorage.dev).data.best);

async function scoreTwice(options) {
  const page = await visit(write(options));
  await untilStack(page, 'title');
  for (const key of ['Enter', 'Space', 'Space']) await tap(page, key);
  return page;
}

async function edit(page, options) {
  write(options);
  await page.reload();
}
const untilLive = (page) => page.waitForFunction(() => heard.includes('live'));

test('a reload brings you back on the new code, in silence, with the save unharmed', async () => {
  const page = await scoreTwice();
  const { roll } = await sharedOf(page);
  await edit(page, { points: 10 });
  await untilLive(page);
  assert.equal(await sharedOf(page), { score: 20, best: 2, clicks: 0, roll });
  assert.equal(await page.evaluate(() => [heard, pixel(5, 5)]), [
    ['muted', 'live'],
    [0, 0, 128, 255],
  ]);
  await edit(page, { points: 10 });
  await untilLive(page);
  assert.is(await savedBest(page), 2);

  await tap(page, 'Space');
  await edit(page, { points: 10 });
  await untilLive(page);
  assert.equal([(await sharedOf(page)).score, await savedBest(page)], [30, 30]);
});

test('a replay that throws says so, does not loop, and undoing the edit brings you back', async () => {
  const page = await scoreTwice();
  await edit(page, { edit: `if (shared.score) throw new Error('<i>bad edit</i>');` });
  await untilNotice(page, 'The replay threw');
  assert.match(await panelText(page, 'notice'), '<i>bad edit</i>');
  assert.equal([await buttonsOf(page), await savedBest(page)], [['Restart', 'Save tape'], 2]);
  await edit(page);
  await untilLive(page);
  assert.is((await sharedOf(page)).score, 2);
});

test('after a crash, the mended code goes on from that frame', async () => {
  const page = await scoreTwice({ edit: `if (shared.score === 2) throw new Error('bug');` });
  await untilNotice(page, 'The game threw');
  assert.equal(
    [await panelText(page, 'stack'), /score: 2/.test(await panelText(page, 'shared'))],
    ['stack: play', true],
  );
  await edit(page);
  await untilLive(page);
  await tap(page, 'Space');
  assert.is((await sharedOf(page)).score, 3);
});

test('a replay that goes another way stops there, and offers to play on or start afresh', async () => {
  const page = await scoreTwice();
  const astray = { edit: `if (shared.score) return push(named('shop', () => {}));` };
  await edit(page, astray);
  await untilNotice(page, 'the replay went to [play, shop]');
  await pressButton(page, 'Play on');
  await untilLive(page);
  assert.is(await panelText(page, 'notice'), '');
  await Promise.all([page.waitForNavigation(), pressButton(page, 'Restart')]);
  await untilStack(page, 'title');
  assert.equal(
    [await sharedOf(page), await page.evaluate(() => heard)],
    [{ score: 0, best: 2, clicks: 0 }, []],
  );
});

test('a replay that quits too soon leaves the panel to say so', async () => {
  const page = await scoreTwice();
  await edit(page, { edit: 'return quit();' });
  await untilNotice(page, 'the replay went to []');
  await settle(page);
  assert.equal(await buttonsOf(page), ['Restart', 'Save tape']);
});

test('a replay that never finished, or a damaged tape, gives a fresh start', async () => {
  for (const [key, notice] of [
    ['scenelet-dev /game.html# replaying', 'never finished'],
    ['scenelet-dev /game.html#', 'no JSON'],
  ]) {
    const page = await scoreTwice();
    await page.evaluate(
      (name) =>
        document.addEventListener('visibilitychange', () => sessionStorage.setItem(name, 'yes')),
      key,
    );
    await page.reload();
    await untilNotice(page, notice);
    await untilStack(page, 'title');
  }
});

test('quitting takes the panel away, and the next load is fresh', async () => {
  const page = await scoreTwice();
  await tap(page, 'q');
  assert.equal(
    await page.evaluate(() => [
      document.querySelector('scenelet-dev'),
      'perform' in Function.prototype,
    ]),
    [null, false],
  );
  await page.reload();
  await untilStack(page, 'title');
});

test('the panel pauses and steps, and takes neither the keys nor the clicks beneath it', async () => {
  const page = await scoreTwice();
  await page.mouse.click(850, 130);
  await settle(page);
  await pressButton(page, 'Pause');
  await tap(page, 'Space');
  const lengthOf = () => page.evaluate(() => game.tape().length);
  const before = await lengthOf();
  assert.is((await sharedOf(page)).score, 2);
  await pressButton(page, 'Step');
  await settle(page);
  assert.equal([await lengthOf(), (await sharedOf(page)).score], [before + 1, 3]);
  await pressButton(page, 'Resume');
  await tap(page, 'Space');
  const { score, clicks } = await sharedOf(page);
  assert.equal([score, clicks], [4, 1]);
  assert.match(await panelText(page, 'time'), /^frame \d+, [\d.]+ ms/);
});

test('shared shows as text, even when it is cyclic or holds images', async () => {
  const page = await scoreTwice({
    shared: `image: new Image(), html: '<b>x</b>', loop: ((o) => (o.self = o))({})`,
  });
  const shown = await panelText(page, 'shared');
  for (const line of ['image: (HTMLImageElement)', 'html: "<b>x</b>"', 'loop: {self: (cycle)}'])
    assert.match(shown, line);
});

test('it warns of a move that was made but not returned, and of no other', async () => {
  const page = await scoreTwice({
    edit: `if (pressed(events, 'KeyP')) push(() => {}); if (pressed(events, 'KeyO')) return S.pop();`,
  });
  await tap(page, 'o');
  assert.is(await panelText(page, 'notice'), '');
  await tap(page, 'p');
  assert.match(await panelText(page, 'notice'), 'push() was made on frame');
});

test('Save tape gives the tape as a file', async () => {
  const page = await scoreTwice();
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => ((window.saved = blob), '#');
    HTMLAnchorElement.prototype.click = function () {
      window.savedAs = this.download;
    };
  });
  await pressButton(page, 'Save tape');
  const [name, text] = await page.evaluate(async () => [savedAs, await saved.text()]);
  assert.equal([name, JSON.parse(text).stacks.at(-1)[1]], ['game.tape.json', 'play']);
});

test('a long replay skips painting, yet ends on the same picture', async () => {
  const PAINTER = `
    import { clear, fade, pressed, push } from 'scenelet';
    import { dev } from 'scenelet/dev';
    export const counts = { painted: 0, live: false };
    const { prototype } = CanvasRenderingContext2D;
    const { fillRect } = prototype;
    prototype.fillRect = function (...args) { counts.painted += this.fillStyle === '#008000'; fillRect.apply(this, args); };
    const clears = (next, frames = 100) => (ctx) => (clear(ctx, 'green'), !frames-- && next());
    const scribbles = (x = 0) => (ctx) => {
      if (!x) clear(ctx, 'blue');
      ctx.fillStyle = 'red';
      ctx.fillRect(x++, 0, 1, 10);
      if (x === 90) return push((over) => clear(over, 'rgba(0, 0, 0, 0.5)'));
    };
    export const game = dev(() => clears(() => fade(scribbles())), { width: 100, height: 20, onReplay: (active) => (counts.live = !active) });`;
  const page = await visit(host(pageOf('', PAINTER)));
  await page.waitForFunction(() => game.tape().length > 280);
  const picture = () => page.evaluate(() => game.canvas.toDataURL());
  const before = await picture();
  await page.reload();
  await page.waitForFunction(() => counts.live);
  assert.equal([await picture(), await page.evaluate(() => counts.painted)], [before, 1]);
});

test('a frame that is not painted still gets true answers from the context', async () => {
  const ASKER = `
    import { clear } from 'scenelet';
    import { dev } from 'scenelet/dev';
    export const answers = new Set();
    export const game = dev(() => (ctx) => {
      clear(ctx);
      ctx.font = '40px serif';
      ctx.translate(100, 0);
      ctx.save();
      ctx.font = '9px serif';
      ctx.restore();
      ctx.rect(0, 0, 10, 10);
      answers.add([ctx.measureText('abc').width, ctx.getTransform().e, ctx.isPointInPath(105, 5), ctx.font].join());
      ctx.scale(2, 2);
    });`;
  const page = await visit(host(pageOf('', ASKER)));
  await page.waitForFunction(() => game.tape().length > 60);
  const before = await page.evaluate(() => [...answers]);
  await page.reload();
  await page.waitForFunction(() => game.tape().length > 70);
  assert.equal([await page.evaluate(() => [...answers]), before.length], [before, 1]);
});

test('the panel cuts a large shared short, and runs no getter', async () => {
  const page = await scoreTwice({
    shared: `list: Array(99).fill(0), long: 'x'.repeat(999), deep: [[[[[1]]]]], set: new Set([1]), act() {}, none: null, lazy: { get bad() { throw new Error('ran'); } }`,
  });
  const shown = await panelText(page, 'shared');
  for (const part of [
    '0, …]',
    'xx…\n',
    'deep: [[[[…]]]]',
    '(Set of 1)',
    'act: (function)',
    'none: null',
    'bad: (getter)',
  ])
    assert.match(shown, part);
});

test('with blocked storage, a task that now fails or a full tape, the panel says so', async () => {
  const page = await scoreTwice();
  host(pageOf('', source().replace('setTimeout(resolve, 30)', 'null.gone')), '/game.html');
  await page.reload();
  await untilNotice(page, '"wait" succeeded in the recording');

  const blocked = await visit(
    host(
      pageOf(
        `<script>Storage.prototype.setItem = () => { throw new Error('full'); }</script>`,
        source(),
      ),
    ),
  );
  await blocked.evaluate(() => dispatchEvent(new Event('pagehide')));
  await untilNotice(blocked, 'Your place cannot be kept');
  await blocked.evaluate(() => {
    for (let i = 0; i < 300; i++)
      dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'a' }));
  });
  await untilNotice(blocked, 'The tape is full');
});

test('bad options throw, and leave no panel', async () => {
  const page = await visit(host(pageOf('', `export { dev } from 'scenelet/dev';`)));
  const result = await page.evaluate(() => {
    try {
      dev(() => () => {}, { width: 0 });
    } catch (error) {
      return [error.name, document.querySelectorAll('scenelet-dev').length];
    }
  });
  assert.equal(result, ['RangeError', 0]);
});

test.run();
