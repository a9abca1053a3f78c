import { simulate, keyDown, keyUp, pointerAt, pointerDown, pointerUp } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { axis, pop, pressed, push, text } from 'scenelet';
import { pixel, realContext, RED } from '../support/pixels.js';
import { runRecipe } from '../support/recipes.js';
import { near } from '../support/scenes.js';
import { createStorage } from '../support/taping.js';
import { PAGE, partOf, placeOf, play } from './play.js';

const press = (game, ...codes) => codes.forEach((code) => game.press(code));

test('camera: a click lands in the world, after a move, a zoom and a resize', () => {
  const game = play('A camera');
  game.hold('ArrowRight', 1);
  game.hold('ArrowUp', 0.5);
  game.hold('KeyZ', 5);
  game.click({ x: 440, y: 220 });
  assert.equal(game.texts, ['Flag: 310, -170']);
  game.hold('KeyX', 5);
  game.resize(1000, 600);
  game.click({ x: 600, y: 310 });
  assert.equal(game.texts, ['Flag: 500, -130']);
});

test('camera: the flag is drawn under the click', () => {
  const ctx = realContext(800, 600);
  const game = play('A camera', { ctx });
  for (const code of ['ArrowLeft', 'ArrowDown', 'KeyZ']) game.hold(code, 0.5);
  game.click({ x: 700, y: 123 });
  assert.equal(pixel(ctx, 700, 123), RED);
});

test('camera: a click while it moves goes by the picture that the player saw', () => {
  const game = play('A camera');
  game.frame(keyDown('ArrowRight'), pointerDown(500, 300));
  assert.equal(game.texts, ['Flag: 100, 0']);
});

test('timers: they stop during a pause, and a tween ends exactly on its target', () => {
  const game = play('Timers and tweens');
  game.wait(1.5);
  game.click({ x: 700.1, y: 0 });
  game.wait(0.2);
  press(game, 'KeyP');
  game.wait(10);
  press(game, 'Enter');
  assert.equal(game.texts, ['Coins: 1', '▲']);
  near(placeOf(game, '▲')[0], 400, 50);
  game.wait(0.5);
  assert.equal([game.texts[0], placeOf(game, '▲')[0]], ['Coins: 2', 700.1]);
  game.wait(1);
  assert.equal([game.ended, placeOf(game, '▲')[0]], [false, 700.1]);
});

test('timers: a new tween takes over from where the last one was', () => {
  const game = play('Timers and tweens');
  game.click({ x: 700, y: 0 });
  game.wait(0.2);
  const [before] = placeOf(game, '▲');
  game.click({ x: 0, y: 0 });
  near(placeOf(game, '▲')[0], before, 10);
  game.wait(1);
  assert.is(placeOf(game, '▲')[0], 0);
});

test('timers: `every` keeps its beat at any frame rate, and acts at most once a frame', () => {
  const every = partOf('Timers and tweens', 'every');
  function count(seconds, fps) {
    let beats = 0;
    const timer = every(seconds, () => beats++);
    simulate((...frame) => void timer(...frame), { fps }).wait(10);
    return beats;
  }
  for (const fps of [30, 60, 144]) near(count(0.04, fps), 250, 1);
  assert.is(count(0, 60), 601);
});

function openControls(storage = createStorage()) {
  globalThis.localStorage = storage;
  const { game } = runRecipe(PAGE, 'Named actions and rebinding');
  press(game, 'Escape');
  return game;
}

test('rebinding: Shift can be bound, and is still bound on the next visit', () => {
  const storage = createStorage();
  const game = openControls(storage);
  game.click('sprint: ShiftLeft');
  press(game, 'ShiftRight');
  game.click('jump: Space');
  press(game, 'KeyJ');
  game.stop();

  const later = openControls(storage);
  press(later, 'Escape', 'Space', 'KeyJ', 'KeyJ');
  later.frame(keyDown('ShiftRight'));
  assert.equal(later.texts, ['Sprinting, jumps: 2']);
});

test('rebinding: a key shows as what it types, also after a swap and on the next visit', () => {
  const storage = createStorage();
  const game = openControls(storage);
  function bind(row, code, key) {
    game.click(row);
    game.frame({ type: 'keydown', code, key }, { type: 'keyup', code, key });
    game.frame();
    return game.texts.filter((text) => /^(jump|sprint):/.test(text));
  }
  assert.equal(bind(/^jump/, 'KeyW', 'z'), ['jump: Z', 'sprint: ShiftLeft']);
  assert.equal(bind(/^sprint/, 'Space', ' '), ['jump: Z', 'sprint: Space']);
  assert.equal(bind(/^sprint/, 'Digit2', 'é'), ['jump: Z', 'sprint: É']);
  assert.equal(bind(/^sprint/, 'KeyW', 'z'), ['jump: É', 'sprint: Z']);
  game.stop();
  const later = openControls(storage);
  later.frame();
  assert.ok(later.texts.includes('sprint: Z'));
});

test('rebinding: a key that is in use is swapped, and a pad or Enter can be bound', () => {
  const game = openControls();
  press(game, 'Enter', 'ShiftLeft');
  assert.equal(game.shared.keys, { jump: 'ShiftLeft', sprint: 'Space' });
  for (const code of ['PadA', 'Enter']) {
    press(game, 'Enter', code);
    assert.equal([game.shared.keys, game.stack.length], [{ jump: code, sprint: 'Space' }, 2]);
  }
});

test("rebinding: Escape and a tap cancel, and the browser's keys are skipped", () => {
  const game = openControls();
  for (const cancel of ['Escape', 'Pointer']) {
    press(game, 'Enter', 'Tab', 'F5');
    game.frame(keyDown('ControlLeft'), keyDown('KeyC'));
    game.frame(keyUp('ControlLeft'), keyUp('KeyC'));
    assert.equal(game.texts, ['Press a key for jump']);
    press(game, cancel);
    assert.equal(
      [game.shared.keys, game.stack.length],
      [{ jump: 'Space', sprint: 'ShiftLeft' }, 2],
    );
  }
});

test('pads: each player has only their own pad', () => {
  const fromPad = partOf('One pad for each player', 'fromPad');
  const game = simulate((ctx, events) => {
    const steers = [0, 1, 3].map((pad) => axis(fromPad(events, pad), 'StickLeft', 'StickRight'));
    text(ctx, steers.join(), 400, 300);
  });
  game.frame(
    { type: 'paddown', code: 'StickLeft', pad: 0 },
    { type: 'paddown', code: 'StickRight', pad: 3 },
  );
  assert.equal(game.texts, ['-1,0,1']);
});

/** The stick's game, which P covers and uncovers. `tilt()` runs a frame, and measures the ship's speed. */
function openStick() {
  const flight = partOf('An on-screen stick', 'flight')();
  const pause = (_ctx, events) => pressed(events, 'KeyP') && pop();
  const game = simulate(
    (ctx, events, dt) => (pressed(events, 'KeyP') ? push(pause) : flight(ctx, events, dt)),
    { width: 360, height: 360 },
  );
  function tilt(...events) {
    game.frame(...events);
    const before = placeOf(game, '▲');
    game.frame();
    return placeOf(game, '▲').map((now, axis) => Math.round((now - before[axis]) * 50) / 100);
  }
  return { game, tilt };
}

test('stick: it follows its finger anywhere, up to a tilt of 1, while others fire', () => {
  const { game, tilt } = openStick();
  assert.equal(tilt(pointerDown(300, 100, 1), pointerAt(100, 100, { id: 1 })), [0, 0]);
  assert.equal(tilt(pointerDown(50, 100, 2), pointerAt(75, 100, { id: 2 })), [0.5, 0]);
  assert.equal(tilt(pointerUp(100, 100, 1), pointerDown(10, 10, 3)), [0.5, 0]);
  assert.equal(tilt(pointerDown(300, 300, 4), pointerAt(230, 340, { id: 2 })), [0.6, 0.8]);
  assert.equal(tilt(pointerUp(230, 340, 2)), [0, 0]);
  assert.ok(game.texts.includes('Shots: 2'));
});

test('stick: a finger that lands in the frame in which the last one lifts takes over', () => {
  const { tilt } = openStick();
  tilt(pointerDown(50, 100, 1));
  const swap = [pointerUp(50, 100, 1), pointerDown(90, 200, 2), pointerAt(40, 200, { id: 2 })];
  assert.equal(tilt(...swap), [-1, 0]);
});

test('stick: it lets go after a pause and a blur, even if a new finger has the same id', () => {
  const { game, tilt } = openStick();
  const steer = () => tilt(pointerDown(50, 100, 1), pointerAt(50, 0, { id: 1 }));
  assert.equal(steer(), [0, -1]);
  press(game, 'KeyP');
  game.frame(pointerUp(50, 0, 1), pointerDown(300, 300, 1));
  press(game, 'KeyP');
  assert.equal(tilt(), [0, 0]);
  game.frame(pointerUp(300, 300, 1));
  assert.equal(steer(), [0, -1]);
  assert.equal(tilt({ type: 'blur' }), [0, 0]);
});

test("stick: only the mouse's main button works it", () => {
  const { tilt } = openStick();
  const right = (event) => ({ ...event, code: 'PointerRight' });
  assert.equal(tilt(right(pointerDown(50, 100)), pointerAt(100, 100)), [0, 0]);
  assert.equal(tilt(pointerDown(100, 100), pointerAt(150, 100)), [1, 0]);
  assert.equal(tilt(right(pointerUp(150, 100))), [1, 0]);
});

test('fullscreen: a test can click the button', () => {
  const game = play('Fullscreen');
  game.fill('Name', 'Ada');
  game.click('Fullscreen');
  assert.equal(game.texts, ['Ada', 'Fullscreen']);
});

test('pointer lock: a test can click, turn, lose the lock and stop', () => {
  const game = play('Pointer lock');
  game.click({ x: 1, y: 1 });
  game.frame({ type: 'look', dx: 900, dy: 0 });
  game.frame({ type: 'unlock' });
  game.frame({ type: 'look', dx: 900, dy: 0 });
  game.click('Resume');
  assert.equal(game.texts, ['Click, then turn. Heading: 90']);
  game.stop();
});

test('HTML: a test can supply the click', () => {
  const game = play('HTML over the canvas');
  game.frame({ type: 'action', name: 'other' });
  game.frame();
  assert.equal(game.texts, []);
  game.frame({ type: 'action', name: 'accept' });
  game.frame();
  assert.equal(game.texts, ['The quest begins']);
});

test.run();
