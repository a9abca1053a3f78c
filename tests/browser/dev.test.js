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

test('a reload brings you back in silence, and saving goes on', async () => {
  const page = await scoreTwice();
  const before = await sharedOf(page);
  await edit(page, { edit: 'window.edited = true;' });
  await untilLive(page);
  assert.equal(await sharedOf(page), before);
  assert.equal(await page.evaluate(() => [heard, edited, pixel(5, 5)]), [
    ['muted', 'live'],
    true,
    [0, 0, 128, 255],
  ]);
  await tap(page, 'Space');
  await edit(page);
  await untilLive(page);
  assert.equal(
    [(await sharedOf(page)).score, await savedBest(page), await panelText(page, 'notice')],
    [3, 3, ''],
  );
});

test('a replay that gives other values keeps them out of the save, on every reload', async () => {
  const page = await scoreTwice();
  for (const score of [20, 30]) {
    await edit(page, { points: 10 });
    await untilNotice(page, 'not saved until you Restart: best');
    assert.is((await sharedOf(page)).best, score);
    await tap(page, 'Space');
  }
  await Promise.all([page.waitForNavigation(), pressButton(page, 'Restart')]);
  assert.equal([(await sharedOf(page)).best, await savedBest(page)], [2, 2]);
});

test("a new version's migration sees its own defaults, not the tape's", async () => {
  const page = await scoreTwice();
  const migrating = source({ shared: 'best: { easy: 0, hard: 0 }' }).replace(
    `['best']`,
    `['best', 'clicks'], { version: 2, migrate: (data) => ({ best: { easy: data.best } }) }`,
  );
  host(pageOf('', migrating), '/game.html');
  await page.reload();
  await untilLive(page);
  await page.mouse.click(300, 300);
  await settle(page);
  await page.evaluate(() => game.stop());
  assert.equal(await page.evaluate(() => JSON.parse(localStorage.dev).data), {
    best: { easy: 2, hard: 0 },
    clicks: 1,
  });
});

test('stop() keeps the place at once, for a game that starts again in the same page', async () => {
  const page = await scoreTwice();
  const kept = await page.evaluate(
    () => (
      game.stop(),
      JSON.parse(sessionStorage.getItem('scenelet-dev /game.html#')).length === game.tape().length
    ),
  );
  assert.ok(kept);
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
  assert.not.match(await panelText(page, 'notice'), 'parted');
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

/** Games whose last picture depends on earlier frames. Each stands still after 200, and `green` is its frames that wipe. */
const PAINTERS = {
  'a scene that never clears, faded in and covered': `green(() => fade(trail(() => push((ctx) => clear(ctx, '#0008')))))`,
  'a board that is drawn once after many cleared frames': `((n = 0) => (ctx) => { if (n <= 100) clear(ctx, n++ < 100 ? 'green' : 'red'); })()`,
  'a trail under a scene that only writes': `green(() => trail(() => (ctx) => ctx.fillRect(0, 15, 5, 5)))`,
  'a trail that fades slowly': `green(() => trail(() => () => {}, 'rgba(0, 0, 0, 0.01)'))`,
  'a scene that never clears, after a pause': `green(() => trail((x) => (x === 20 ? push(green(pop, 10)) : () => {}), undefined, [20, 60]))`,
};
for (const [name, first] of Object.entries(PAINTERS)) {
  test(`a replay skips painting, yet ends on the same picture: ${name}`, async () => {
    const code = `
      import { clear, fade, pop, push } from 'scenelet';
      import { dev } from 'scenelet/dev';
      export const counts = { painted: 0, live: false };
      const { prototype } = CanvasRenderingContext2D;
      const { fillRect } = prototype;
      prototype.fillRect = function (...args) { counts.painted += this.fillStyle === '#008000'; fillRect.apply(this, args); };
      const green = (next, frames = 100) => (ctx) => (clear(ctx, 'green'), !frames-- && next());
      const trail = (next, dim, stops = [60], x = 0) => (ctx) => {
        if (!x || dim) clear(ctx, x ? dim : 'blue');
        ctx.fillStyle = 'red';
        ctx.fillRect(x++, 0, 1, 10);
        return stops.includes(x) && next(x);
      };
      export const game = dev(() => ${first}, { width: 100, height: 20, onReplay: (active) => (counts.live = !active) });`;
    const page = await visit(host(pageOf('', code)));
    await page.waitForFunction(() => game.tape().length > 200);
    const picture = () => page.evaluate(() => game.canvas.toDataURL());
    const before = await picture();
    await page.reload();
    await page.waitForFunction(() => counts.live);
    assert.is(await picture(), before);
    assert.ok((await page.evaluate(() => counts.painted)) <= 4);
  });
}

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
