// browsers: chromium firefox
import * as assert from 'uvu/assert';
import { replay } from 'scenelet/testing';
import { browserSuite, pageOf, settle, tap } from '../support/browser.js';
import { holdClock, step } from '../support/fake-clock.js';
import {
  boxInPanel,
  buttonsOf,
  clickInPanel,
  openPanel,
  openTape,
  panelText,
  pressButton,
  tooltipOf,
  untilNotice,
  untilPanelText,
} from '../support/panel.js';
import { createScenes, createShared } from '../support/rewound-game.js';

const { test, host, visit } = browserSuite('going back in time', {
  inFirefox: ['a field takes no focus', 'an edit while another tab', 'with sessionStorage blocked'],
});

/** `edit` is the body of a function that runs on each frame of play. */
const source = ({ edit = '', shared = 'shared', saving = 'saving', plugins = '', asset = '' }) => `
  import * as S from 'scenelet';
  import { dev } from 'scenelet/dev';
  import { createScenes, createShared } from './tests/support/rewound-game.js';
  export const log = { entered: 0, exited: 0, loads: 0, sent: 0, sounds: 0, plugins: 0, replays: [] };

  const { boot } = createScenes(log, {
    levels: async () => { log.loads++; ${asset}; return [1, 2, 3]; },
    send: (signal) => (log.sent++, (window.sending = signal), window.answer ?? Promise.resolve('ok')),
    onFrame(ctx, events, shared) { ${edit} },
  });
  export const look = () => [JSON.stringify(game.shared), game.canvas.toDataURL()];
  const { shared, saving } = S.persist('rewound', { save: { best: 0 } }, { into: createShared() });
  export const game = dev(boot, {
    width: 200,
    height: 100,
    shared: ${shared},
    plugins: [${saving}, (given) => void (log.plugins++, (window.plugin = given)), ${plugins}],
    onReplay: (active) => log.replays.push((log.isMuted = active)),
  });
  game.done.catch((error) => (window.rejection = error.message));`;

const write = (options = {}, html = '') => host(pageOf(html, source(options)), '/game.html');
const untilTime = (page, part) => untilPanelText(page, 'time', part);
const untilPlaying = (page) => untilTime(page, 'ms each');
const seek = (page, frame) => page.evaluate((to) => game.seek(to), frame);
const read = (page, expression) => page.evaluate(expression);
const saved = (page) => read(page, 'JSON.parse(localStorage.rewound).data.save');

async function start(options, html) {
  const page = await visit(write(options, html));
  await untilPanelText(page, 'stack', 'title');
  await tap(page, 'Enter');
  await step(page, 20);
  return page;
}

async function edit(page, options) {
  write(options);
  await page.reload();
}

/** Pauses at the end of the tape, and returns that frame. */
const pause = (page) => page.evaluate(() => game.seek(Infinity).then(() => game.tape().length));

async function taps(page, ...keys) {
  for (const key of keys) await tap(page, key);
}

for (const shared of ['shared', '() => shared']) {
  test(`each seek is exact and silent, and hooks stay paired, with shared: ${shared}`, async () => {
    const page = await visit(write({ shared }));
    await untilPanelText(page, 'stack', 'title');
    const marks = [];
    for (const key of ['Enter', 'Space', 't', 'p', 'p', 'Space', 'Space']) {
      await tap(page, key);
      marks.push([await pause(page), await read(page, 'look()'), await panelText(page, 'stack')]);
      await pressButton(page, 'Resume');
      await step(page, 30);
    }
    const length = await pause(page);
    await seek(page, length - 1);
    const [log, save] = [await read(page, 'log'), await read(page, 'localStorage.rewound')];
    for (const index of [3, 0, 6, 1, 2, 5, 4]) {
      const [frame] = marks[index];
      await seek(page, frame);
      await settle(page);
      assert.equal(
        [frame, await read(page, 'look()'), await panelText(page, 'stack')],
        marks[index],
      );
    }
    await page.evaluate(async (last) => {
      for (let count = 0; count < 200; count++) await game.seek((count * 37) % last);
    }, length);
    await page.evaluate(() => game.stop());
    const after = await read(page, 'log');
    assert.equal(
      [after.sounds, after.sent, after.loads, after.plugins, after.exited, after.isMuted],
      [log.sounds, 1, 1, 1, after.entered, false],
    );
    assert.equal([await read(page, 'localStorage.rewound'), (await saved(page)).best], [save, 3]);
    assert.is(await read(page, 'game.tape().length'), length);
  });
}

test('a seek measures text as play did, whatever the styles', async () => {
  const page = await start({
    edit: `for (const [font, letterSpacing] of [['9px serif', '0px'], ['no font', '0px'], ['30px serif', '0px'], ['no font', '0px'], ['30px serif', '5px']]) {
      Object.assign(ctx, { font, letterSpacing });
      shared.widths = (shared.widths ?? 0) + ctx.measureText('one').width + ctx.measureText('three').width;
    }`,
  });
  const frame = await pause(page);
  const widths = await read(page, 'game.shared.widths');
  await seek(page, 0);
  await seek(page, frame);
  assert.equal([await read(page, 'game.shared.widths'), widths > 0], [widths, true]);
});

test('a function makes each shared, which plugins follow, and a plain one keeps its live fields', async () => {
  const made = await start({
    shared: '() => ({ ...createShared(), seen: new Set() })',
    saving: '() => {}',
    edit: 'shared.seen.add(shared.x)',
  });
  await made.evaluate(() => void (game.shared.socket = new EventTarget()));
  await seek(made, 0);
  assert.equal(
    await read(
      made,
      `[game.shared.seen.size, plugin.shared.seen === game.shared.seen, 'socket' in game.shared]`,
    ),
    [0, true, true],
  );
  const plain = await start({
    shared: '(window.given = Object.assign(shared, { seen: new Set([1]) }))',
    edit: 'shared.late = new Set()',
  });
  await seek(plain, 0);
  assert.equal(
    await read(plain, `[game.shared === given, given.seen.size, given.x, 'late' in given]`),
    [true, 1, 0, false],
  );
});

test('the newest seek wins, a seek forward goes on, and a long one yields with the picture kept', async () => {
  const page = await start({
    edit: 'if (window.slow) for (const end = performance.now() + 1; performance.now() < end; ); ctx.getImageData(0, 0, 1, 1);',
  });
  await step(page, 200);
  const length = await pause(page);
  const result = await page.evaluate(async (last) => {
    window.slow = true;
    const [before, seen] = [game.canvas.toDataURL(), new Set()];
    // Not the canvas's own method, which would first do the painting that waits.
    const onScreen = () => HTMLCanvasElement.prototype.toDataURL.call(game.canvas);
    const timer = setInterval(() => log.isMuted && seen.add(onScreen()));
    await Promise.all([game.seek(5), game.seek(last - 1), game.seek(last - 20)]);
    clearInterval(timer);
    const { entered } = log;
    await game.seek(last - 10);
    return [[...seen].map((picture) => picture === before), log.entered - entered];
  }, length);
  assert.equal(result, [[true], 0]);
  assert.match(await panelText(page, 'time'), `frame ${length - 10} of ${length}`);
  assert.match(
    await page.evaluate(() => game.seek('x').catch(String)),
    'needs the number of a frame',
  );
});

test('Play from here releases what was held, lets no key burst in, and the cut tape replays', async () => {
  const page = await start();
  await page.keyboard.down('ArrowRight');
  await step(page, 30);
  const frame = (await read(page, 'game.tape().length')) - 5;
  await page.keyboard.up('ArrowRight');
  await tap(page, 'Space');
  await seek(page, frame);
  await taps(page, 'Space', 'Space');
  assert.is(await read(page, 'game.shared.isThrusting'), true);
  await pressButton(page, 'Play from here');
  await step(page, 70);
  assert.equal(await read(page, '[game.shared.isThrusting, game.shared.score]'), [false, 0]);
  await tap(page, 'Space');
  await pause(page);
  const [tape, shared] = await read(page, '[game.tape(), game.shared]');
  const { boot } = createScenes({}, { levels: async () => [1, 2, 3] });
  const again = await replay(tape, boot, { shared: createShared() });
  assert.equal([again.shared, again.drift], [shared, undefined]);
});

/** Gives a page that has no frames but those of `advance`, paused at the start of its tape. */
async function rewound(page) {
  await seek(page, 0);
  await holdClock(page);
  await page.reload();
  await page.waitForFunction(() => log.replays.length === 2, { polling: 20 });
}

/** Shows frames of this length, and lets loads and tasks end between them. */
const advance = (page, count, milliseconds) =>
  page.evaluate(
    async (left, length) => {
      for (; left--; await new Promise((resolve) => setTimeout(resolve))) fakeClock.step(1, length);
    },
    count,
    milliseconds,
  );

const frameOf = async (page) => Number(/\d+/.exec(await panelText(page, 'time')));

test('Watch shows a tape in silence, through its load and task up to its crash, and changes nothing', async () => {
  const page = await start({ edit: `if (S.pressed(events, 'KeyX')) throw new Error('boom');` });
  await taps(page, 'Space', 't', 'Space');
  await step(page, 40);
  await tap(page, 'x');
  await untilTime(page, 'crashed');
  const kept = '[game.tape(), localStorage.rewound, log.sounds, log.sent, log.loads, look()]';
  const before = await read(page, kept);
  await pressButton(page, 'Watch');
  await untilTime(page, 'watching');
  await tap(page, 'Space');
  await untilTime(page, `frame ${before[0].length} of ${before[0].length}, crashed`);
  assert.equal(await read(page, kept), before);
  assert.equal(await read(page, '[log.sounds, log.replays]'), [2, [true, false]]);
});

test('Watch keeps the recorded speed on any display, until another button or the end', async () => {
  const page = await start();
  await step(page, 200);
  const length = await pause(page);
  await rewound(page);
  await seek(page, length - 150);
  const press = (label) => clickInPanel(page, 'button', label);
  await press('dev');
  let frame = length - 150;
  for (const [label, count, milliseconds, moved] of [
    ['Pause', 10, 50, 30],
    ['Step back', 40, 1000 / 240, 9],
    ['Copy as test', 2, 50, 6],
  ]) {
    const picture = await read(page, 'look()[1]');
    await advance(page, 1, 50);
    await press('Watch');
    await advance(page, count, milliseconds);
    assert.is.not(await read(page, 'look()[1]'), picture);
    assert.ok(await read(page, 'log.isMuted'));
    await press(label);
    await advance(page, 2, 50);
    assert.equal([await frameOf(page), await read(page, 'log.isMuted')], [(frame += moved), false]);
  }
  await press('Watch');
  await advance(page, 25, 100);
  assert.is(await panelText(page, 'time'), `frame ${length} of ${length}, paused`);
});

test('onReplay hears the end of a Watch that is stopped, and its own error holds up no seek', async () => {
  const page = await start();
  await step(page, 600);
  await page.evaluate(() => {
    log.replays.push = (active) => {
      log.replays = [active];
      throw new Error('no music');
    };
    // An error from the driver's own script does not always count as the page's.
    addEventListener('error', (event) => ((window.wasReported = true), event.preventDefault()));
    return game.seek(1);
  });
  assert.ok(await read(page, 'wasReported'));
  await pressButton(page, 'Watch');
  await untilTime(page, 'watching');
  assert.equal(await read(page, 'game.stop(), log.replays'), [true, false, true, false]);
});

test('Watch waits for a load that fails, and goes on once it has loaded', async () => {
  const page = await start();
  const length = await pause(page);
  await seek(page, 0);
  await edit(page, { asset: `await new Promise((...ends) => (window.ends = ends))` });
  await untilTime(page, `frame 0 of ${length}, paused`);
  await pressButton(page, 'Watch');
  await settle(page, 10);
  await page.evaluate(() => ends[1](new Error('gone')));
  await page.waitForFunction(() => document.querySelector('[role=alert]'));
  await tap(page, 'a');
  await page.waitForFunction(() => log.loads === 2);
  await page.evaluate(() => ends[0]());
  await untilTime(page, `frame ${length} of ${length}, paused`);
  assert.is(await panelText(page, 'notice'), '');
});

test('a task is sent once over two reloads, and one on its way outlasts a seek', async () => {
  const page = await start();
  await tap(page, 't');
  for (let count = 0; count < 2; count++) {
    await page.reload();
    await untilPlaying(page);
    assert.equal(await read(page, '[log.sent, game.shared.reply]'), [0, 'ok']);
  }
  await page.evaluate(() => void (window.answer = new Promise(() => {})));
  await tap(page, 't');
  await seek(page, 2);
  assert.equal(await read(page, '[sending.aborted, (game.stop(), sending.aborted)]'), [
    false,
    true,
  ]);
});

test('step back from a crash and mend it: you are paused on the same frame, and saving goes on', async () => {
  // It throws before the point is scored. A point that was saved first would rightly stop the saving.
  const page = await start({ edit: 'if (S.pressed(events)) ctx.drawImage(undefined, 0, 0);' });
  await tap(page, 'Space');
  await untilTime(page, 'crashed');
  await page.reload();
  await untilTime(page, 'crashed');
  assert.equal(await read(page, '[!!rejection, plugin.crashed(), log.entered - log.exited]'), [
    true,
    true,
    0,
  ]);
  const length = await read(page, 'game.tape().length');
  for (let count = 0; count < 3; count++) await pressButton(page, 'Step back');
  await untilTime(page, `frame ${length - 3} of ${length}, paused`);
  const before = await read(page, 'look()');
  await edit(page);
  await untilTime(page, `frame ${length - 3} of ${length}, paused`);
  assert.equal(await read(page, 'look()'), before);
  await pressButton(page, 'Play from here');
  await settle(page);
  await taps(page, 'Space', 'Space');
  await step(page, 40);
  assert.is((await saved(page)).best, 2);
});

test('a throw in a hook or a factory names its scene, with shared as it was before the exit hooks', async () => {
  const boom = '() => { shared.x = 7; throw new Error("boom"); }';
  for (const [next, scene] of [
    [`S.push(S.named('shop', S.withHooks(() => {}, { enter: ${boom} })))`, 'shop'],
    [`S.push(S.named('shop', S.withHooks(() => S.pop(), { exit: ${boom} })))`, 'shop'],
    [`(${boom})()`, 'play'],
  ]) {
    const page = await start({ edit: `if (S.pressed(events, 'KeyX')) return ${next};` });
    await tap(page, 'x');
    await untilNotice(page, `in the scene "${scene}"`);
    assert.match(await panelText(page, 'shared'), 'x: 7');
    assert.is(await read(page, 'game.shared.x'), -1);
    await page.close();
  }
});

test('a seek that drifts names the field', async () => {
  const page = await start({ edit: 'shared.count = window.count = (window.count ?? 0) + 1;' });
  await step(page, 130);
  await seek(page, (await pause(page)) - 1);
  await untilNotice(page, 'shared.count differed');
  assert.match(await panelText(page, 'notice'), "a module's variable");
});

test('an asset that fails shows the live loading screen, and your place comes back with it', async () => {
  const page = await start();
  await tap(page, 'Space');
  await edit(page, { asset: `if (!window.isBack) throw new Error('gone')` });
  await untilNotice(page, '"levels" succeeded in the recording');
  await page.waitForFunction(() => document.querySelector('[role=alert]'));
  await page.evaluate(() => (window.isBack = true));
  await tap(page, 'a');
  await untilPanelText(page, 'stack', 'play');
  await page.waitForFunction(() => !log.isMuted);
  assert.equal(
    [await read(page, '[game.shared.score, log.loads]'), await panelText(page, 'notice')],
    [[1, 2], ''],
  );
});

test('no button costs you the tape or your frame while an asset is broken', async () => {
  const page = await start();
  await step(page, 150);
  const length = await pause(page);
  await seek(page, 140);
  const broken = { asset: `if (!window.isBack) throw new Error('gone')` };
  const mendInPage = () => read(page, 'window.isBack = true').then(() => tap(page, 'a'));
  for (const mend of [mendInPage, () => edit(page)]) {
    await edit(page, broken);
    await untilNotice(page, 'Your place comes back');
    for (const label of ['Step', 'Step back', 'Pause', 'Watch', 'Step']) {
      await pressButton(page, label);
      assert.match(await tooltipOf(page, label), 'waits for a load');
      // The loading screen runs on, beyond the tape's length.
      await step(page, length);
    }
    await mend();
    await untilTime(page, `frame 140 of ${length}, paused`);
  }
});

test('an asset that is new and missing is called that', async () => {
  const page = await start();
  const code = source({}).replace(
    'dev(boot,',
    'dev(() => S.load({ map: async () => null.gone }, boot),',
  );
  host(pageOf('', code), '/game.html');
  await page.reload();
  await untilNotice(page, '"map" is new since the recording, and it failed');
});

test('where a replay has parted or thrown, the tooltips say what the buttons do', async () => {
  const page = await start();
  await tap(page, 'Space');
  await step(page, 10);
  for (const [statement, mode, why] of [
    ['return S.push(() => {})', 'paused', 'can go no further'],
    [`throw new Error('bug')`, 'crashed', 'cannot go on'],
  ]) {
    await edit(page, { edit: `if (shared.score) ${statement};` });
    await untilTime(page, mode);
    const place = await panelText(page, 'time');
    assert.match(await tooltipOf(page, 'Step'), why);
    assert.not.ok((await buttonsOf(page)).includes('Step'));
    assert.match(await tooltipOf(page, 'Watch'), 'from its start up to this frame');
    await pressButton(page, 'Watch');
    await untilTime(page, 'watching');
    await untilTime(page, place);
    await pressButton(page, 'Step back');
    await untilTime(page, 'paused');
    assert.match(await tooltipOf(page, 'Step'), 'the next frame on the tape');
    await edit(page);
    await untilPlaying(page);
  }
});

test('an edit while paused inside a transition shows that moment in the new code, and it plays on', async () => {
  const fading = (color) => ({
    edit: `if (S.pressed(events, 'KeyF')) return S.fade(S.named('cave', (ctx) => S.clear(ctx, '${color}')), { seconds: 4 });`,
  });
  const page = await start(fading('#f00'));
  await tap(page, 'f');
  await step(page, 170);
  const frame = await pause(page);
  const [red, green, blue] = await read(page, 'pixel(100, 50)');
  assert.ok(red > 0 && red < 255 && !green && !blue, `${red} is part of the way`);
  await edit(page, fading('#0f0'));
  await untilTime(page, `frame ${frame} of ${frame}, paused`);
  assert.equal(await read(page, 'pixel(100, 50)'), [0, red, 0, 255]);
  await pressButton(page, 'Step');
  const [, next] = await read(page, 'pixel(100, 50)');
  assert.ok(next > red && next < red + 10, `${next} follows ${red}`);
  await pressButton(page, 'Resume');
  await step(page, 80);
  assert.equal(
    [
      await read(page, '[pixel(100, 50), log.entered - log.exited]'),
      await panelText(page, 'notice'),
    ],
    [[[0, 255, 0, 255], 0], ''],
  );
});

test('an asset that has recovered is loaded, with no old failure to dismiss', async () => {
  const page = await visit(write({ asset: `throw new Error('gone')` }));
  await page.waitForFunction(() => document.querySelector('[role=alert]'));
  await edit(page);
  await untilPanelText(page, 'stack', 'title');
});

test("a file that is no tape, or is another game's, costs nothing", async () => {
  const page = await start();
  await tap(page, 'Space');
  const tape = await read(page, 'game.tape()');
  for (const [text, message] of [
    [
      '\x89PNG\r\n',
      'game.tape.json was not opened. This tape is cut off, or is no JSON in UTF-8. Your',
    ],
    ['{}', 'This is no tape.'],
    [JSON.stringify({ ...tape, shared: '{"lives":3}' }), 'Its shared has lives'],
    [
      JSON.stringify({ ...tape, seed: 1, stacks: [[0, 'splash']] }),
      'the recording went to [splash]',
    ],
  ]) {
    await openTape(page, text);
    await untilNotice(page, message);
    await untilPlaying(page);
    assert.equal(await read(page, '[game.shared.score, game.tape().seed, log.isMuted ?? false]'), [
      1,
      tape.seed,
      false,
    ]);
  }
  await tap(page, 'Space');
  await step(page, 40);
  assert.is((await saved(page)).best, 2);
});

test('under fit({ expand }) a replay has the recorded size, and play goes on at the size of the window', async () => {
  const options = { plugins: 'S.fit({ expand: true })', edit: `shared.size = S.sizeOf(ctx);` };
  const page = await start(options);
  const size = `S.sizeOf(game.canvas.getContext('2d'))`;
  const frame = await pause(page);
  await page.setViewport({ width: 1200, height: 400 });
  await edit(page, options);
  await untilTime(page, `frame ${frame} of ${frame}, paused`);
  assert.equal(
    [await read(page, size), await panelText(page, 'notice')],
    [{ width: 200, height: 160 }, ''],
  );
  await pressButton(page, 'Resume');
  await page.waitForFunction(() => game.shared.size.width === 300);
  const [last, picture] = [await pause(page), await read(page, 'look()')];
  await seek(page, frame);
  assert.equal(await read(page, size), { width: 200, height: 160 });
  await seek(page, last);
  assert.equal(
    [await read(page, size), await read(page, 'look()')],
    [{ width: 300, height: 100 }, picture],
  );
});

test('a field takes no focus during seeks, and is back when play goes on', async () => {
  const page = await start(
    {
      edit: `shared.name = S.field(ctx, events, 'Name', shared.name ?? '', { x: 0, y: 50, width: 100, height: 30 });`,
    },
    '<button>page</button>',
  );
  await page.keyboard.type('ab');
  await settle(page);
  const length = await pause(page);
  await page.focus('button');
  for (const frame of [3, length - 1, length]) await seek(page, frame);
  await settle(page);
  assert.equal(
    await read(
      page,
      `[document.activeElement.localName, document.querySelectorAll('input').length]`,
    ),
    ['button', 0],
  );
  await pressButton(page, 'Resume');
  await page.waitForFunction(() => document.activeElement.value === 'ab');
});

test('a field takes no typing during a pause, and keeps its focus for when play goes on', async () => {
  const page = await start({
    edit: `shared.name = S.field(ctx, events, 'Name', shared.name ?? '', { x: 0, y: 50, width: 100, height: 30 });`,
  });
  for (const [letter, label] of [
    ['a', 'Pause'],
    ['b', 'Step'],
    ['c', 'Resume'],
  ]) {
    await tap(page, letter);
    await pressButton(page, label);
  }
  await tap(page, 'd');
  assert.equal(await read(page, '[game.shared.name, document.activeElement.value]'), ['ad', 'ad']);
});

test('a finger and a pad are replayed, and neither acts during a pause', async () => {
  const page = await start(
    {
      plugins: 'S.gamepads()',
      edit: `for (const code of ['Pointer', 'PadA']) if (S.pressed(events, code)) (shared.used ??= []).push(code);`,
    },
    `<script>
      const pad = { index: 0, connected: true, mapping: 'standard', axes: [], buttons: [{ value: 0 }] };
      navigator.getGamepads = () => [pad];
    </script>`,
  );
  async function useBoth() {
    await page.touchscreen.tap(500, 400);
    for (const value of [1, 0]) {
      await settle(page);
      await read(page, `pad.buttons[0] = { value: ${value}, pressed: !!${value} }`);
    }
    await settle(page);
  }
  await useBoth();
  await page.reload();
  await untilPlaying(page);
  await pause(page);
  await useBoth();
  await openPanel(page);
  const { x, y } = await boxInPanel(page, 'button', 'Resume');
  await page.touchscreen.tap(x + 10, y + 10);
  await untilPlaying(page);
  await settle(page);
  assert.equal(await read(page, 'game.shared.used'), ['Pointer', 'PadA']);
  await useBoth();
  assert.equal(await read(page, 'game.shared.used'), ['Pointer', 'PadA', 'Pointer', 'PadA']);
});

test('an edit while another tab is in front keeps your place, with no key stuck', async () => {
  const page = await start();
  await tap(page, 'Space');
  await page.keyboard.down('ArrowRight');
  await settle(page);
  const other = await visit(host('<p>editor'));
  await other.bringToFront();
  await page.waitForFunction(() => document.hidden, { polling: 50 });
  await edit(page, { edit: 'shared.isEdited = true;' });
  await page.waitForFunction(() => document.hidden && log.replays.length === 2, { polling: 50 });
  await page.bringToFront();
  await untilPlaying(page);
  assert.equal(
    await read(page, '[game.shared.score, game.shared.isEdited, game.shared.isThrusting]'),
    [1, true, false],
  );
});

test('with sessionStorage blocked or full, the panel says so and seeks still work', async () => {
  const BLOCK = `Object.defineProperty(window, 'sessionStorage', { get() { throw new DOMException('denied', 'SecurityError'); } })`;
  const FILL = `for (let size = 2 ** 22, n = 0; size >= 1; ) try { sessionStorage.setItem(n++, 'x'.repeat(size)); } catch { size /= 2; }`;
  for (const script of [BLOCK, FILL]) {
    const page = await start({}, `<script>${script}</script>`);
    await untilNotice(page, 'Your place cannot be kept');
    await seek(page, 0);
    assert.is(await read(page, 'game.shared.x'), 0);
    await page.close();
  }
});

test.run();
