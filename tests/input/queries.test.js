import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  axis,
  blurred,
  clicked,
  held,
  pointer,
  pressed,
  released,
  touching,
  typed,
} from 'scenelet';
import { keyDown, keyHeld, keyUp, pointerAt, pointerDown, pointerUp } from 'scenelet/testing';

const repeat = (code, key) => ({ ...keyDown(code, key), type: 'keyrepeat' });
const area = { x: 10, y: 10, width: 20, height: 20 };

test('pressed and released give the event, and never a repeat', () => {
  const events = [repeat('KeyA'), keyDown('KeyB'), keyUp('KeyC'), keyHeld('KeyA')];
  assert.is(pressed(events, 'KeyA', 'KeyB'), events[1]);
  assert.is(pressed(events, 'KeyA', 'KeyC'), undefined);
  assert.is(released(events, 'KeyC'), events[2]);
  assert.is(released(events, 'KeyB'), undefined);
});

test('any key is a key, a tap or a button, but no modifier, Tab, F-key or shortcut', () => {
  for (const event of [
    keyDown('KeyF'),
    keyDown('Escape'),
    pointerDown(1, 1),
    { type: 'paddown', code: 'PadA', pad: 0 },
  ]) {
    assert.is(pressed([event]), event);
  }
  for (const code of [
    'ShiftLeft',
    'ControlRight',
    'AltLeft',
    'MetaLeft',
    'CapsLock',
    'Tab',
    'F1',
    'F12',
  ]) {
    assert.not(pressed([keyDown(code)]), code);
  }
  assert.not(pressed([keyDown('KeyR'), keyHeld('MetaLeft')]));
  assert.not(pressed([keyDown('KeyR'), keyUp('ControlLeft')]));
  assert.ok(pressed([keyDown('KeyR'), keyHeld('ShiftLeft')]));
});

test('a tap shorter than a frame is held for that frame', () => {
  const tap = [keyDown('KeyD'), keyUp('KeyD')];
  assert.equal([held(tap, 'KeyD'), axis(tap, 'KeyA', 'KeyD')], [true, 1]);
  assert.not(held([keyUp('KeyD')], 'KeyD'));
});

test('axis takes lists, cancels out, and follows a stick from its first frame', () => {
  const sideways = (...events) => axis(events, ['KeyA', 'StickLeft'], ['KeyD', 'StickRight']);
  assert.is(sideways(keyHeld('KeyA'), keyHeld('StickLeft', 0.5)), -1);
  assert.is(sideways(keyHeld('KeyA'), keyHeld('KeyD')), 0);
  assert.is(
    sideways({ type: 'paddown', code: 'StickRight', pad: 0 }, keyHeld('StickRight', 0.25)),
    0.25,
  );
  assert.is(axis([keyHeld('Pointer')], 'KeyA', 'PointerRight'), 0);
});

test('pointer is the one that was active last', () => {
  assert.is(pointer([]), undefined);
  assert.equal(pointer([pointerAt(1, 2), pointerAt(3, 4, { id: 5 })]), { x: 3, y: 4 });
});

test('clicked is the main button going down, inside the area', () => {
  assert.equal(clicked([pointerDown(0, 0), pointerDown(10, 29, 2)], area), { x: 10, y: 29 });
  assert.not(
    clicked(
      [pointerDown(30, 15), pointerUp(15, 15), { ...pointerDown(15, 15), code: 'PointerRight' }],
      area,
    ),
  );
});

test('touching finds each finger that is down, and no hovering mouse', () => {
  const events = [
    pointerAt(15, 15, { id: 1, down: true }),
    pointerAt(50, 50, { id: 2, down: true }),
  ];
  assert.equal(touching(events, area), { x: 15, y: 15 });
  assert.not(touching([pointerAt(15, 15)], area));
  assert.ok(touching([pointerDown(15, 15), pointerUp(15, 15)], area));
});

test('blurred says whether the player is away', () => {
  assert.equal([blurred([{ type: 'blur' }]), blurred([])], [true, false]);
});

test('typed adds characters, and no named key, shortcut or repeat', () => {
  const events = [
    keyDown('KeyA', 'A'),
    keyDown('Space'),
    keyDown('Enter'),
    keyDown('F1'),
    keyDown('Quote', 'Dead'),
    keyDown('KeyE', 'é'),
    repeat('KeyZ'),
  ];
  assert.is(typed(events, '>'), '>A é');
  assert.is(typed([keyDown('KeyV'), keyHeld('ControlLeft')], ''), '');
  assert.is(typed([keyDown('KeyQ', '@'), keyHeld('ControlLeft'), keyHeld('AltRight')], ''), '@');
});

test('Backspace repeats, and removes a whole emoji', () => {
  assert.is(typed([keyDown('Backspace'), repeat('Backspace')], 'a👩‍👩‍👧🇳🇴'), 'a');
  assert.is(typed([keyDown('Backspace')], ''), '');
});

test.run();
