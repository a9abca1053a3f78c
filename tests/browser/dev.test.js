// browsers: chromium firefox
import * as assert from 'uvu/assert';
import { browserSuite, pageOf, settle, tap } from '../support/browser.js';
import { step } from '../support/fake-clock.js';
import { panelText, pressButton, untilNotice, untilPanelText } from '../support/panel.js';

const { test, host, visit } = browserSuite('dev', {
  inFirefox: ['a reload brings you back', 'a replay skips painting', 'a frame that is not painted'],
});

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
  const into = { score: 0, clicks: 0, ${shared} };
  const { shared, saving } = persist('dev', { best: 0 }, { into });
  export const game = dev(() => load({ wait }, title), {
    width: 200,
    height: 100,
    shared,
    plugins: [saving],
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

test("a new version's migration sees its own defaults, not the tape's", async () => {
  const page = await scoreTwice();
  const migrating = source().replace(
    `{ best: 0 }, { into }`,
    `{ best: { easy: 0, hard: 0 }, clicks: 0 },
      { into, version: 2, migrate: (data) => ({ best: { easy: data.best } }) }`,
  );
  host(pageOf('', migrating), '/game.html');
  await page.reload();
  await untilNotice(page, 'best: 2 in the game');
  await Promise.all([page.waitForNavigation(), pressButton(page, 'Restart')]);
  await untilStack(page, 'title');
  await tap(page, 'Enter');
  await page.mouse.click(500, 400);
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
  await untilNotice(page, 'threw on frame');
  assert.match(await panelText(page, 'notice'), '<i>bad edit</i>');
  assert.is(await savedBest(page), 2);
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
  await pressButton(page, 'Play from here');
  await untilLive(page);
  assert.not.match(await panelText(page, 'notice'), 'parted');
  await Promise.all([page.waitForNavigation(), pressButton(page, 'Restart')]);
  await untilStack(page, 'title');
  assert.equal(
    [await sharedOf(page), await page.evaluate(() => heard)],
    [{ score: 0, best: 2, clicks: 0 }, []],
  );
});

test('an edit of a rule, and then its undoing, are told of with no advice to undo', async () => {
  const page = await scoreTwice();
  for (const points of [5, 1]) {
    await step(page, 70);
    await edit(page, { points });
    await untilLive(page);
    assert.match(
      await panelText(page, 'notice'),
      /^shared\.\w+ differed from the recording by frame \d+\. The code has probably changed since these frames were played\.Dismiss/,
    );
  }
});

test('steps after a replay that stopped short do not lose the frame that you paused on', async () => {
  const page = await scoreTwice();
  await pressButton(page, 'Pause');
  const place = await panelText(page, 'time');
  for (const [statement, notice] of [
    [`return push(() => {})`, 'The code has probably changed'],
    [`throw new Error('bug')`, 'The game threw'],
  ]) {
    await edit(page, { edit: `if (shared.score) ${statement};` });
    await untilNotice(page, notice);
    for (const label of ['Step', 'Step back', 'Step back', 'Step']) await pressButton(page, label);
    await edit(page);
    await untilPanelText(page, 'time', place);
  }
});

test('what is omitted stays off the tape and out of the kept place, and the game keeps it', async () => {
  const code = `import { dev } from 'scenelet/dev';
    export const game = dev(() => () => {}, { shared: { token: 'hunter2' }, omit: ['token'] });`;
  const page = await visit(host(pageOf('', code)));
  await page.waitForFunction(() => game.tape().length > 2);
  const [kept, token] = await page.evaluate(async () => {
    await game.seek(1);
    return [JSON.stringify([game.tape(), sessionStorage]), game.shared.token];
  });
  assert.equal([kept.includes('hunter2'), token], [false, 'hunter2']);
});

test('a plugin that throws as it starts is a crash, which costs neither the place nor the save', async () => {
  const page = await scoreTwice();
  const broken = source().replace(
    'plugins: [',
    `plugins: [() => { throw new Error('unplugged'); }, `,
  );
  for (const score of [2, 0]) {
    host(pageOf('', broken), '/game.html');
    await page.reload();
    await untilNotice(page, 'Error: unplugged\ngame.html:');
    if (!score) {
      await Promise.all([page.waitForNavigation(), pressButton(page, 'Restart')]);
      await untilNotice(page, 'unplugged');
      assert.ok(await page.evaluate(() => game.tape().error.byPlugin));
    }
    await edit(page);
    await untilStack(page, score ? 'play' : 'title');
    const shared = await sharedOf(page);
    assert.equal([shared.score, shared.best, await panelText(page, 'notice')], [score, 2, '']);
  }
});

test('a game replaces one on the same canvas, and no other', async () => {
  const page = await visit(
    host(pageOf('<canvas></canvas>', `export { dev } from 'scenelet/dev';`)),
  );
  const counts = await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    return [{ canvas }, { canvas }, {}, {}].map((options) => {
      dev(() => () => {}, options);
      return document.querySelectorAll('scenelet-dev').length;
    });
  });
  assert.equal(counts, [1, 1, 2, 3]);
});

test('a replay that quits too soon says so, and you can step back from there', async () => {
  const page = await scoreTwice();
  await edit(page, { edit: 'return quit();' });
  await untilNotice(page, 'the replay went to []');
  await pressButton(page, 'Step back');
  await untilStack(page, 'play');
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
  assert.is(await page.$('scenelet-dev'), null);
  await page.reload();
  await untilStack(page, 'title');
});

test('the panel pauses and steps, and takes no keys from the game', async () => {
  const page = await scoreTwice();
  await page.mouse.click(500, 400);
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
  // A tap that ends before the first frame counts as one made during the pause.
  await settle(page);
  await tap(page, 'Space');
  const { score, clicks } = await sharedOf(page);
  assert.equal([score, clicks], [4, 1]);
  assert.match(await panelText(page, 'time'), /^frame \d+, [\d.]+ ms/);
});

test('it warns of a move that was made but not returned, and of no other', async () => {
  const page = await scoreTwice({
    edit: `if (pressed(events, 'KeyP')) push(() => {}); if (pressed(events, 'KeyO')) return S.pop();`,
  });
  await tap(page, 'o');
  assert.is(await panelText(page, 'notice'), '');
  await tap(page, 'p');
  assert.match(await panelText(page, 'notice'), 'push() was made on frame');
  const setters = await page.evaluate(() =>
    Object.entries(Object.getOwnPropertyDescriptors(Function.prototype))
      .filter(([name, field]) => 'set' in field && name !== 'caller' && name !== 'arguments')
      .map(([name]) => name),
  );
  assert.equal(setters, []);
});

test('it does not warn of a script that is called as a timer', async () => {
  const page = await scoreTwice({
    edit: `window.timer ??= S.script(function* () { yield* S.wait(0.5); shared.rang = true; }); timer(ctx, events, dt, shared);`,
  });
  await step(page, 60);
  assert.equal([(await sharedOf(page)).rang, await panelText(page, 'notice')], [true, '']);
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

/** Games whose last picture depends on earlier frames. `green` is its frames that wipe. */
const PICTURES = {
  'a scene that never clears, faded in and covered': `green(() => fade(trail(() => push((ctx) => clear(ctx, '#0008')))))`,
  'a board that is drawn once after many cleared frames': `((n = 0) => (ctx) => { if (n <= 100) clear(ctx, n++ < 100 ? 'green' : 'red'); })()`,
  'a trail under a scene that only writes': `green(() => trail(() => (ctx) => ctx.fillRect(0, 15, 5, 5)))`,
  'a trail that fades slowly': `green(() => trail(() => () => {}, 'rgba(0, 0, 0, 0.01)'))`,
  'a scene that never clears, after a pause': `green(() => trail((x) => (x === 20 ? push(green(pop, 10)) : () => {}), undefined, [20, 60]))`,
  'a trail beside a clipped clear': `under((ctx) => { ctx.rect(0, 0, 100, 5); ctx.clip(); clear(ctx); })`,
  'a trail beside a round clip': `under((ctx) => { ctx.roundRect(0, 0, 100, 20, 10); ctx.clip(); ctx.clearRect(0, 0, 100, 20); })`,
  'a trail under an image with holes': `under((ctx) => ctx.drawImage(holes, 0, 0, 100, 20))`,
  'a trail beside a shifted fill': `under((ctx) => { ctx.translate(0, 5); ctx.fillRect(0, 0, 100, 20); })`,
  'a trail beside a tilted fill': `under((ctx) => { ctx.transform(1, 0, 1, 1, -20, 0); ctx.fillRect(0, 0, 100, 20); })`,
  'a trail under a faint fill': `under((ctx) => { ctx.globalAlpha = 0.02; clear(ctx); })`,
  'a trail under a blend': `under((ctx) => { ctx.globalCompositeOperation = 'lighter'; clear(ctx, '#000100'); })`,
  'a trail under a filter': `under((ctx) => { ctx.filter = 'opacity(2%)'; clear(ctx); })`,
  'a trail under a color that is none': `under((ctx) => { ctx.fillStyle = '#0001'; clear(ctx, 'nonsense'); })`,
  'a trail under a translucent gradient': `under((ctx) => { const g = ctx.createLinearGradient(0, 0, 0, 20); g.addColorStop(0, '#0000'); g.addColorStop(1, '#000'); clear(ctx, g); })`,
  'stamps from a canvas that changes': `under((ctx) => { clear(own, 'hsl(' + ++n * 9 + ' 90% 50%)'); ctx.drawImage(own.canvas, n, 12, 1, 5); })`,
  'a copy of the screen that the game keeps': `green(() => (ctx) => { clear(ctx, ++n === 9 ? 'red' : 'blue'); if (n === 9) own.drawImage(ctx.canvas, 0, 0); if (n > 50) ctx.drawImage(own.canvas, 0, 0); })`,
  'a path that changes': `under((ctx) => { path.rect(n++, 12, 1, 5); ctx.fillStyle = '#fff1'; ctx.fill(path); })`,
  'the middle of a transition': `green(() => trail(() => fade(green(pop, 1e9, 'teal'), { seconds: 60 })))`,
};

/** `start(index)` runs one of them under `dev` with its state made anew, as after a reload. */
const PAINTER = `
  import { clear, fade, pop, push } from 'scenelet';
  import { dev } from 'scenelet/dev';
  export const counts = { painted: 0 };
  const { prototype } = CanvasRenderingContext2D;
  const { fillRect } = prototype;
  prototype.fillRect = function (...args) { counts.painted += this.fillStyle === '#008000'; fillRect.apply(this, args); };
  const green = (next, frames = 100, color = 'green') => (ctx) => (clear(ctx, color), !frames-- && next());
  const trail = (next, dim, stops = [60], x = 0) => (ctx) => {
    if (!x || dim) clear(ctx, x ? dim : 'blue');
    ctx.fillStyle = 'red';
    ctx.fillRect(x++, 0, 1, 10);
    return stops.includes(x) && next(x);
  };
  const under = (paint) => green(() => ((inner) => (ctx) => (ctx.save(), paint(ctx), ctx.restore(), ctx.beginPath(), inner(ctx)))(trail(() => () => {})));
  export const holes = new Image();
  holes.src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="100" height="20"><rect width="100" height="4"/></svg>';
  export function start(index, onReplay) {
    const own = document.createElement('canvas').getContext('2d');
    const path = new Path2D();
    let n = 0;
    counts.painted = 0;
    const games = [${Object.values(PICTURES)
      .map((first) => `() => ${first}`)
      .join()}];
    window.game = dev(games[index], { width: 100, height: 20, onReplay });
  }`;

/** Runs in the page: plays a game, and then starts it again so that it replays. */
async function playAndReplay(index) {
  sessionStorage.clear();
  start(index);
  await frames();
  fakeClock.step(200);
  const played = game.canvas.toDataURL();
  game.stop();
  // The picture is taken before live play goes on.
  const replayed = await new Promise((resolve) =>
    start(index, (active) => active || resolve(game.canvas.toDataURL())),
  );
  game.stop();
  return { played, replayed, painted: counts.painted };
}

test('a replay skips painting, yet ends on the same picture', async () => {
  const page = await visit(host(pageOf('', PAINTER)));
  await page.evaluate(() => holes.decode());
  await step(page);
  for (const [index, name] of Object.keys(PICTURES).entries()) {
    const { played, replayed, painted } = await page.evaluate(playAndReplay, index);
    assert.is(replayed, played, name);
    assert.ok(painted <= 4, `${name}: ${painted} green frames were painted`);
  }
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
  await step(page, 60);
  const before = await page.evaluate(() => [...answers]);
  await page.reload();
  await step(page, 10);
  assert.equal([await page.evaluate(() => [...answers]), before.length], [before, 1]);
});

test('a method that is taken off the context throws, as it does without dev', async () => {
  const TAKER = `
    import { dev } from 'scenelet/dev';
    dev(() => ({ fillRect }) => fillRect(0, 0, 1, 1)).done.catch(() => {});`;
  const page = await visit(host(pageOf('', TAKER)));
  await step(page, 2);
  await untilNotice(page, 'Illegal invocation');
});

test('with full storage, a task that now fails or a full tape, the panel says so', async () => {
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
    for (let i = 0; i < 5000; i++)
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
