// builds: default production
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { blurred, button, clear, field, held, named, phases, pop, pressed, push } from 'scenelet';
import { quit, sizeOf, text, withHooks } from 'scenelet';
import { fakeContext, keyDown, keyHeld, keyUp, simulate } from 'scenelet/testing';
import { withChecks } from '../support/build.js';
import { pixel, realContext } from '../support/pixels.js';
import { near, throwsA } from '../support/scenes.js';

function stepper(hz, result) {
  const steps = [];
  const alphas = [];
  const scene = phases({
    hz,
    update: (events, dt) => (steps.push({ events, dt }), result?.(events, scene)),
    draw: (_ctx, _shared, alpha) => alphas.push(alpha),
  });
  const call = (dt, ...events) => {
    const before = steps.length;
    scene(fakeContext(), events, dt, {});
    return steps.length - before;
  };
  return { scene, steps, alphas, call };
}

test('it takes a class instance, with hooks, and draws on the frame that it leaves', () => {
  class Level {
    log = [];
    enter() {
      this.log.push('enter');
    }
    update(_events, dt, shared) {
      this.log.push(`update ${dt} ${shared.name}`);
      return quit();
    }
    draw(_ctx, shared, alpha) {
      this.log.push(`draw ${shared.name} ${alpha}`);
    }
    exit() {
      this.log.push('exit');
    }
  }
  const level = new Level();
  simulate(phases(level), { shared: { name: 'x' } });
  assert.equal(level.log, ['enter', 'update 0 x', 'draw x 1', 'exit']);
});

test('while covered it draws but does not update', () => {
  const level = phases({
    update: (_events, _dt, shared) => (
      shared.updates++,
      push((_c, _e, _dt2, same) => void same.n++)
    ),
    draw: (ctx, shared) => (clear(ctx), text(ctx, shared.n, 50, 50)),
  });
  const game = simulate(named('level', level), { shared: { n: 0, updates: 0 } });
  game.wait(0.1);
  assert.equal([game.texts, game.shared.updates], [['5'], 1]);
});

test('a covered overlay that redraws dims only once', () => {
  const dim = phases({
    update: () => push(() => {}),
    draw: (ctx) => clear(ctx, 'rgba(0, 0, 0, 0.5)'),
  });
  const game = simulate((ctx) => (clear(ctx, 'red'), push(dim)), { ctx: realContext() });
  game.wait(0.2);
  near(pixel(game.ctx)[0], 127, 1);
});

test('a tap in a frame of 0, 1 or 3 steps is seen by exactly one, and a hold by all', () => {
  for (const count of [0, 1, 3]) {
    const { steps, call } = stepper(10);
    assert.is(call(count / 10 + 0.01, keyDown('Space'), keyUp('Space'), keyHeld('KeyA')), count);
    call(0.2, keyHeld('KeyA'));
    assert.is(steps.filter(({ events }) => pressed(events, 'Space')).length, 1);
    assert.ok(steps.every(({ events, dt }) => held(events, 'KeyA') && dt === 0.1));
  }
});

test('at hz 60 on a jittery 60 Hz display every frame runs one step', () => {
  const { call } = stepper(60);
  const timeOf = (frame) => Math.round((frame * 1000) / 60 + Math.sin(frame * frame) * 0.4) / 1000;
  for (let frame = 1; frame < 600; frame++) assert.is(call(timeOf(frame) - timeOf(frame - 1)), 1);
});

test('steps keep to real time on any display, also when update returns the scene', () => {
  for (const [hz, display] of [
    [60, 57],
    [60, 64],
    [60, 144],
    [240, 144],
    [7, 60],
  ]) {
    const { call, steps, alphas } = stepper(hz, (_events, scene) => scene);
    for (let frame = 0; frame < display * 10; frame++) call(1 / display);
    near(steps.length, hz * 10, 1);
    assert.ok(alphas.every((alpha) => alpha >= 0 && alpha < 1));
  }
});

test('queued edges are dropped on pause, and a covered draw keeps its alpha', () => {
  const { scene, steps, alphas } = stepper(10);
  const pauser = (ctx, events, ...rest) =>
    scene(ctx, events, ...rest) ||
    (pressed(events, 'KeyP') && push((_c, later) => pressed(later) && pop()));
  const game = simulate(Object.assign(pauser, scene), { fps: 40 });
  game.frame(keyDown('KeyP'));
  game.wait(0.5);
  assert.equal([...new Set(alphas.slice(1))], [0.25]);
  game.press('Escape');
  game.wait(0.5);
  assert.ok(steps.length && !steps.some(({ events }) => pressed(events)));
});

test('leaving the page runs a step at once', () => {
  const { call, steps } = stepper(1);
  assert.is(call(0, { type: 'blur' }), 1);
  assert.ok(blurred(steps[0].events));
  assert.is(call(0.1, { type: 'blur' }), 0);
});

test('a level whose first update pushes a countdown shows under it, with its clock at 0', () => {
  let clock = 0;
  const level = phases({
    hz: 60,
    update: (_events, dt) => (clock ? void (clock += dt) : push((ctx) => text(ctx, '3', 400, 300))),
    draw: (ctx) => (clear(ctx), text(ctx, `Time ${clock}`, 400, 30)),
  });
  const game = simulate(level);
  game.wait(1);
  assert.equal(game.texts, ['Time 0', '3']);
});

const CORNER = { x: 680, y: 20, width: 100, height: 44 };
const idle = { update() {}, draw() {} };

test('update gets the context, with hz and without', () => {
  for (const hz of [undefined, 60]) {
    let width;
    const update = (_events, _dt, _shared, ctx) => void ({ width } = sizeOf(ctx));
    simulate(phases({ ...idle, hz, update }), { width: 320 }).wait(0.1);
    assert.is(width, 320);
  }
});

test('over runs once a frame after draw, whatever the steps, with the events and dt of the frame', () => {
  const log = [];
  const scene = phases(
    { hz: 10, update: () => void log.push('step'), draw: () => log.push('draw') },
    (_ctx, events, dt, shared) => void log.push([events.length, dt, shared]),
  );
  scene(fakeContext(), [keyDown('Space')], 0.01, 'shared');
  scene(fakeContext(), [], 0.2, 'shared');
  assert.equal(log, ['draw', [1, 0.01, 'shared'], 'step', 'step', 'draw', [0, 0.2, 'shared']]);
});

test('a button in over pauses a fixed step. Covered, over is drawn, with no input, time or move', () => {
  let seen;
  const level = phases({ ...idle, hz: 2, draw: (ctx) => clear(ctx) }, (ctx, events, dt) => {
    seen = [events, dt];
    if (button(ctx, events, 'Pause', CORNER)) return push(pause);
    if (game?.stack.length > 1) return quit();
  });
  const pause = named('pause', (ctx) => text(ctx, 'Paused', 400, 300));
  let game = null;
  game = simulate(named('level', level));
  game.click('Pause');
  game.frame(keyDown('Space'));
  assert.equal(
    [game.stack, game.texts, seen],
    [
      ['level', 'pause'],
      ['Pause', 'Paused'],
      [[], 0],
    ],
  );
});

test("update's move wins over that of over, and a scene that returns itself has made none", () => {
  const [won, paused] = [() => {}, () => {}];
  function nextOf(fromUpdate, fromOver) {
    const over = () => fromOver ?? over;
    const scene = phases({ ...idle, update: () => fromUpdate ?? scene }, over);
    const next = scene(fakeContext(), [], 0, {});
    return next === scene ? 'stays' : next;
  }
  assert.is(nextOf(won, paused), won);
  assert.is(nextOf(undefined, paused), paused);
  assert.is(nextOf(undefined, undefined), 'stays');
});

test('the camera that draw leaves does not move over, covered or not', () => {
  const shifts = [];
  const over = (ctx) => void shifts.push(ctx.getTransform().e);
  const draw = (ctx) => (ctx.translate(50, 0), ctx.save());
  simulate(phases({ update: () => push(() => {}), draw }, over)).frame();
  phases({ ...idle, draw: (ctx) => ctx.translate(50, 0) }, over)(fakeContext(), [], 0, {});
  assert.equal(shifts, [0, 0, 0]);
});

test('with over, the name, locals and hooks last, and the hooks of over follow the scene', () => {
  const log = [];
  const hooks = (who) =>
    Object.fromEntries(
      ['enter', 'pause', 'resume', 'exit'].map((hook) => [hook, () => log.push(`${who} ${hook}`)]),
    );
  const pause = (_ctx, events) => pressed(events) && pop();
  const over = withHooks((_ctx, events) => pressed(events) && push(pause), hooks('over'));
  const game = simulate(
    named('level', phases({ ...idle, ...hooks('level') }, over), () => ({ x: 1 })),
  );
  game.press('KeyP');
  game.press('KeyP');
  assert.equal([game.stack, game.locals], [['level'], { x: 1 }]);
  game.stop();
  for (const who of ['level', 'over'])
    assert.equal(
      log.filter((line) => line.startsWith(who)),
      Object.keys(hooks()).map((hook) => `${who} ${hook}`),
    );
});

test('a field in over can be cleared before the next step', () => {
  let line = '';
  const game = simulate(
    phases({ ...idle, hz: 1 }, (ctx, events) => {
      line = field(ctx, events, 'Chat', line, CORNER);
      if (pressed(events, 'Enter')) line = '';
    }),
  );
  game.fill('Chat', 'hello');
  assert.is(line, 'hello');
  game.press('Enter');
  game.frame();
  assert.is(line, '');
});

withChecks(test)('an over that is no scene is a TypeError', () => {
  throwsA(TypeError, 'phases() needs a scene, not pop()', () => phases(idle, pop()));
  throwsA(TypeError, 'phases() needs a scene', () => phases(idle, { hz: 60 }));
});

withChecks(test)('a senseless hz is a RangeError', () => {
  for (const hz of [0, -1, NaN, Infinity])
    throwsA(RangeError, /phases\(\) needs.*hz/, () => stepper(hz));
});

withChecks(test)(
  'a missing draw, or a field with the name of a hook, is a TypeError when it is made',
  () => {
    throwsA(TypeError, 'phases() calls draw', () => phases({ update() {} }));
    throwsA(TypeError, 'phases() calls exit', () =>
      phases({ update() {}, draw() {}, exit: { x: 1, y: 2 } }),
    );
  },
);

test.run();
