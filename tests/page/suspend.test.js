// builds: default production
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as S from 'scenelet';
import { field, gamepads, held, persist, pressed, run, suspend, tapped, task } from 'scenelet';
import {
  fakeContext,
  keyDown,
  keyUp,
  pointerDown,
  pointerTap,
  pointerUp,
  replay,
  simulate,
} from 'scenelet/testing';
import { PRODUCTION } from '../support/build.js';
import { openPage } from '../support/page.js';
import { edgesIn, near, nextTask, rejection, spy, throwsA } from '../support/scenes.js';
import { createStorage, startTaping } from '../support/taping.js';

/** A simulation of a spy, with `pause()` to suspend it as a plugin would. */
function spied(scene, options) {
  const seen = spy(scene);
  const game = simulate(seen.scene, options);
  return { game, seen, pause: () => suspend(game.ctx), next: () => (game.frame(), seen.last()) };
}

/** The same in a page. */
function spiedInPage(options) {
  const page = openPage();
  const seen = spy();
  const game = run(seen.scene, options);
  page.frame();
  const pause = () => suspend(game.canvas.getContext('2d'));
  return { page, game, seen, pause, next: (time) => (page.frame(time), seen.last()) };
}

/** Work for a task, which suspends the game until `until` has ended. */
const ad = (ctx, until) => async () => {
  const resume = suspend(ctx);
  try {
    return await until;
  } finally {
    resume();
  }
};

test('the current frame finishes, and then no scene or plugin is called', () => {
  const log = [];
  let resume;
  const pausing =
    ({ ctx }) =>
    () =>
      void (resume ??= suspend(ctx));
  const plugins = [pausing, () => () => void log.push('plugin')];
  const game = simulate(() => void log.push('scene'), { plugins });
  game.wait(1);
  assert.equal(log, ['plugin', 'scene']);
  resume();
  game.frame();
  assert.equal(log, ['plugin', 'scene', 'plugin', 'scene']);
});

test('the game goes on when every resume has been called, and a second call does nothing', () => {
  const { game, seen, pause, next } = spied();
  const [first, second] = [pause(), pause()];
  first();
  first();
  game.frame();
  assert.is(seen.frames.length, 1);
  second();
  game.frame(keyDown('KeyA'));
  second();
  assert.ok(held(next(), 'KeyA'));
});

test('a suspended game can end, and then neither resume nor suspend does anything', () => {
  const log = [];
  const game = simulate(S.withHooks(() => {}, { exit: () => void log.push('exit') }));
  const resume = suspend(game.ctx);
  game.stop();
  resume();
  suspend(game.ctx)();
  assert.equal([game.ended, log], [true, ['exit']]);
});

test('it needs ctx, and does nothing for a scene that a test calls by itself', () => {
  assert.is(suspend(fakeContext())(), undefined);
  if (!PRODUCTION) throwsA(TypeError, 'suspend() needs ctx', () => suspend());
});

test('what was held is released, and that is no tap', () => {
  for (const meanwhile of [[], [keyUp('Space'), pointerUp(5, 5, 1)]]) {
    const { game, pause, next } = spied();
    game.frame(keyDown('Space'), pointerDown(5, 5, 1));
    const resume = pause();
    game.frame(...meanwhile);
    resume();
    const events = next();
    assert.equal(edgesIn(events), ['keyup Space', 'pointerup Pointer']);
    assert.not(tapped(events) || S.clicked(events) || held(events, 'Space', 'Pointer'));
  }
});

test('input and blur from meanwhile are dropped, and your own events and a new size wait', () => {
  const { game, pause, next } = spied();
  const resume = pause();
  game.press('Enter');
  game.frame({ type: 'chat', line: 'one' }, ...pointerTap(5, 5, 1), { type: 'blur' });
  game.frame({ type: 'wheel', dx: 0, dy: 9 }, { type: 'text', label: 'Name', value: 'x' });
  game.resize(300, 200);
  game.frame({ type: 'chat', line: 'two' });
  resume();
  assert.equal(next(), [
    { type: 'chat', line: 'one' },
    { type: 'resize', width: 300, height: 200 },
    { type: 'chat', line: 'two' },
  ]);
});

test('what is down on resuming counts only when it is pressed again', () => {
  const { game, seen, pause } = spied();
  game.frame(keyDown('KeyA'));
  const resume = pause();
  game.frame(keyDown('KeyB'), pointerDown(5, 5, 1));
  resume();
  game.frame();
  for (const code of ['KeyA', 'KeyB']) game.frame({ ...keyDown(code), type: 'keyrepeat' });
  game.frame(keyUp('KeyA'), keyUp('KeyB'), pointerUp(5, 5, 1));
  assert.equal(edgesIn(seen.all()), ['keydown KeyA', 'keyup KeyA']);
  game.frame(keyDown('KeyB'));
  assert.ok(pressed(seen.last(), 'KeyB'));
});

test("a pad's buttons and sticks follow the same rules", () => {
  const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
  const pad = { mapping: 'standard', buttons, axes: [1, 0, 0, 0] };
  const value = { getGamepads: () => [pad] };
  Object.defineProperty(globalThis, 'navigator', { value, configurable: true });
  const { page, pause, next } = spiedInPage({ plugins: [gamepads()] });
  const resume = pause();
  buttons[0].value = 1;
  page.frame();
  resume();
  assert.equal([next(), next()], [[{ type: 'padup', code: 'StickRight', pad: 0 }], []]);
  buttons[0].value = pad.axes[0] = 0;
  assert.equal(next(), []);
  buttons[0].value = pad.axes[0] = 1;
  assert.equal(edgesIn(next()), ['paddown PadA', 'paddown StickRight']);
});

test('hiding the tab runs no frame, and dt does not jump', () => {
  const { page, seen, pause, next } = spiedInPage();
  const resume = pause();
  page.frame();
  page.setHidden(true);
  page.setHidden(false);
  assert.is(seen.frames.length, 1);
  resume();
  assert.equal(next(30_000), []);
  near(seen.frames[1].dt, 1 / 60);
  next(50);
  near(seen.frames[2].dt, 0.05);
});

test('a player who is still in another window on resuming is away', () => {
  const { page, pause, next } = spiedInPage();
  const resume = pause();
  page.document.hasFocus = () => false;
  page.fire('blur');
  resume();
  assert.equal([next(), next()], [[{ type: 'blur' }], [{ type: 'blur' }]]);
  page.fire('focus');
  assert.equal(next(), []);
});

test('persist writes as a suspension begins, and then only on hiding or leaving', () => {
  const timers = new Map();
  const real = { setTimeout, clearTimeout };
  let lastId = 0;
  globalThis.setTimeout = (callback) => (timers.set(++lastId, callback), lastId);
  globalThis.clearTimeout = (id) => timers.delete(id);
  try {
    const storage = createStorage();
    const { shared, saving } = persist('game', { gold: 0 }, { storage });
    const { page, game, pause } = spiedInPage({ shared, plugins: [saving] });
    const savedAfter = (action) => {
      game.shared.gold++;
      action();
      return JSON.parse(storage.getItem('game')).data.gold;
    };
    const wait = () => {
      for (const callback of Array.from(timers.values())) callback();
      page.frame(1000);
      page.fire('blur');
    };
    const actions = [pause, wait, () => page.setHidden(true), wait, () => page.fire('pagehide')];
    assert.equal(actions.map(savedAfter), [1, 1, 3, 3, 5]);
    game.stop();
  } finally {
    Object.assign(globalThis, real);
  }
});

test('loads and tasks go on, and settle waits for the task that resumes', async () => {
  let shown, scores;
  const { game, seen } = spied((ctx) => {
    scores ??= task(ctx, 'scores', async () => 7);
    shown ??= task(ctx, 'ad', ad(ctx, nextTask().then(nextTask)));
  });
  await nextTask();
  game.wait(1);
  assert.equal([scores.value, shown.busy, seen.frames.length], [7, true, 1]);
  throwsA(Error, /suspended.*settle\(\)/s, () => game.until(() => !shown.busy));
  await game.settle();
  assert.ok(!shown.busy && seen.frames.length > 1);
});

test('settle throws if the tasks did not end the suspension', async () => {
  const { game, pause } = spied();
  pause();
  assert.match((await rejection(game.settle())).message, 'still suspended');
});

test('in a test too, a field keeps the focus through a suspension', () => {
  const area = { x: 0, y: 0, width: 200, height: 50 };
  const { game, seen, pause } = spied((ctx, events) => void field(ctx, events, 'Name', '', area));
  game.click({ x: 10, y: 10 });
  const resume = pause();
  game.click({ x: 500, y: 500 });
  resume();
  game.press('Space');
  assert.not(pressed(seen.all(), 'Space'));
});

test('a scene that came in the last frame before a suspension can be clicked after it', () => {
  let resume;
  const over = (ctx, events) => (S.text(ctx, 'Again', 9, 9), tapped(events) && S.quit());
  const game = simulate((ctx) => ((resume = suspend(ctx)), over));
  game.wait(1);
  resume();
  game.click('Again');
  assert.ok(game.ended);
});

test('a tape has nothing of it but the releases, and in a replay it does nothing', async () => {
  let resume;
  const factory = () => (ctx, events, _dt, shared) => {
    shared.log.push([...edgesIn(events), !!tapped(events)].join());
    if (pressed(events, 'KeyP')) resume = suspend(ctx);
  };
  const { game, frame, frames, text } = startTaping(factory, { shared: { log: [] } });
  frame(pointerDown(5, 5, 1));
  frame(keyDown('KeyP'));
  frame(keyDown('KeyX'), pointerUp(5, 5, 1), { type: 'blur' });
  frames(20);
  resume();
  frames(2);
  const log = [
    'pointerdown Pointer,false',
    'keydown KeyP,false',
    'pointerup Pointer,keyup KeyP,false',
    'false',
  ];
  assert.equal([game.shared.log, game.tape().length], [log, 4]);
  assert.not.match(text(), /KeyX|blur/);
  const again = await replay(text(), factory);
  assert.equal([again.shared.log, again.drift], [log, undefined]);

  again.frame(keyDown('KeyP'));
  again.wait(1);
  assert.is(again.shared.log.length, 5, 'After its tape, the game can be suspended again');
});

test("an ad's task ends on the same frame in a replay, which shows no ad", async () => {
  let ads = 0;
  const factory = () => {
    let shown;
    return (ctx, _events, _dt, shared) => {
      shown ??= task(ctx, 'ad', () => (ads++, ad(ctx, nextTask())()));
      shared.log.push(shown.busy);
    };
  };
  const { game, frames, text } = startTaping(factory, { shared: { log: [] } });
  frames(5);
  await nextTask();
  frames(2);
  const { shared } = await replay(text(), factory);
  assert.equal([game.shared.log, shared, ads], [[true, false, false], game.shared, 1]);
});

test.run();
