import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { blurred, held, pointer, pressed, run, tapped, touching } from 'scenelet';
import { openPage } from '../support/page.js';
import { edgesIn, spy } from '../support/scenes.js';

let page, seen, canvas;
test.before.each(() => {
  page = openPage();
  seen = spy();
  ({ canvas } = run(seen.scene));
});
const next = () => (page.frame(), seen.last());
const finger = (type, pointerId, x, y, buttons) =>
  page.pointer(canvas, type, x, y, { pointerType: 'touch', pointerId, buttons });

test('a key gives its edges in order, and then what holds', () => {
  page.key('keydown', 'KeyA', { key: 'a' });
  page.key('keydown', 'KeyA', { key: 'a', repeat: true });
  assert.equal(next(), [
    { type: 'keydown', code: 'KeyA', key: 'a' },
    { type: 'keyrepeat', code: 'KeyA', key: 'a' },
    { type: 'held', code: 'KeyA', value: 1 },
  ]);
  assert.equal(next(), [{ type: 'held', code: 'KeyA', value: 1 }]);
  page.key('keyup', 'KeyA', { key: 'a' });
  assert.equal(next(), [{ type: 'keyup', code: 'KeyA', key: 'a' }]);
  assert.equal(next(), []);
});

test('steady input is one array, frame after frame', () => {
  page.key('keydown', 'KeyA');
  next();
  assert.is(next(), next());
});

test('an up or a repeat with no down is dropped', () => {
  page.key('keydown', 'KeyA', { repeat: true });
  page.key('keyup', 'KeyA');
  page.pointer(canvas, 'pointerup', 5, 5);
  assert.equal(edgesIn(next()), []);
});

test('blur releases everything, and lasts until the focus or a press comes back', () => {
  page.key('keydown', 'KeyA');
  page.pointer(canvas, 'pointerdown', 1, 2);
  page.pointer(canvas, 'pointermove', 30, 40, { buttons: 1 });
  next();
  page.fire('blur');
  assert.equal(edgesIn(next()), ['keyup KeyA', 'pointerup Pointer']);
  assert.equal(seen.last()[1], { type: 'pointerup', code: 'Pointer', x: 30, y: 40, id: 0 });
  assert.equal(next(), [{ type: 'pointer', x: 30, y: 40, id: 0, down: false }, { type: 'blur' }]);
  page.fire('focus');
  assert.not(blurred(next()));
  page.fire('blur');
  next();
  page.key('keydown', 'KeyB');
  assert.not(blurred(next()));
});

test('a blur shorter than a frame is seen once', () => {
  page.fire('blur');
  page.fire('focus');
  assert.equal([next(), next()], [[{ type: 'blur' }], []]);
});

test('hiding the page releases everything and runs one frame with dt 0', () => {
  page.key('keydown', 'KeyA');
  next();
  page.fire('blur');
  page.setHidden(true);
  assert.equal(seen.frames.slice(1), [
    { dt: 0, events: [{ type: 'keyup', code: 'KeyA', key: 'KeyA' }, { type: 'blur' }] },
  ]);
  page.setHidden(false);
  assert.not(blurred(next()));
});

function restartIn(userAgent) {
  page = openPage();
  Object.defineProperty(page.window.navigator, 'userAgent', { value: userAgent });
  ({ canvas } = run(seen.scene));
}
const heldCodes = () => next().flatMap(({ type, code }) => (type === 'held' ? code : []));
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15';
const LINUX = 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36';
const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36';

test('releasing Meta releases the keys that followed it, or on a Mac all keys, but not the mouse', () => {
  for (const [system, kept] of [
    [LINUX, ['Pointer', 'ArrowUp']],
    [MAC, ['Pointer']],
  ]) {
    restartIn(system);
    page.pointer(canvas, 'pointerdown', 1, 2);
    page.key('keydown', 'ArrowUp');
    page.key('keydown', 'MetaLeft', { key: 'Meta', metaKey: true });
    page.key('keydown', 'KeyA', { metaKey: true });
    page.key('keyup', 'MetaLeft', { key: 'Meta', metaKey: true });
    assert.equal(heldCodes(), kept);
  }
});

test('a dead key can be held where its release will come', () => {
  for (const [system, kept] of [
    [LINUX, []],
    [WINDOWS, ['Quote']],
  ]) {
    restartIn(system);
    page.key('keydown', 'Quote', { key: 'Dead' });
    assert.equal(heldCodes(), kept);
    assert.ok(pressed(seen.last(), 'Quote'));
  }
});

test('one release for both Shift keys releases both', () => {
  page.key('keydown', 'ShiftLeft', { key: 'Shift', shiftKey: true });
  page.key('keydown', 'ShiftRight', { key: 'Shift', shiftKey: true });
  page.key('keyup', 'ShiftRight', { key: 'Shift' });
  assert.equal(heldCodes(), []);
});

test('a volume, media or browser key is no "any key"', () => {
  for (const code of [
    'AudioVolumeUp',
    'VolumeMute',
    'MediaPlayPause',
    'LaunchMail',
    'BrowserBack',
    '',
  ]) {
    page.key('keydown', code);
    assert.not(pressed(next()), code);
  }
});

test("a context menu of the page's releases the keys, and a right click on the canvas does not", () => {
  const ask = (target) =>
    target.dispatchEvent(new page.window.Event('contextmenu', { bubbles: true, cancelable: true }));
  page.key('keydown', 'KeyA');
  ask(canvas);
  assert.equal(heldCodes(), ['KeyA']);
  ask(page.document.body);
  assert.equal(heldCodes(), []);
});

test('a release is a tap, but not a cancel, a blur or a release that was missed', () => {
  const endings = [
    [() => page.pointer(canvas, 'pointerup', 6, 7), { x: 6, y: 7 }],
    [() => page.pointer(canvas, 'pointercancel', 0, 0)],
    [() => (page.fire('blur'), page.pointer(canvas, 'pointerup', 6, 7))],
    [() => page.setHidden(true)],
    [() => page.pointer(canvas, 'pointermove', 6, 7)],
  ];
  for (const [end, tap] of endings) {
    page.pointer(canvas, 'pointerdown', 5, 5);
    next();
    seen.frames.length = 0;
    end();
    next();
    assert.equal([edgesIn(seen.all()), tapped(seen.all())], [['pointerup Pointer'], tap]);
  }
});

test('keys that scroll are stopped, but not Tab or a shortcut', () => {
  const stopped = (code, init) => page.key('keydown', code, init).defaultPrevented;
  for (const code of ['Space', 'ArrowUp', 'PageDown', 'Home', 'End'])
    assert.ok(stopped(code), code);
  for (const code of ['Tab', 'F5', 'Escape']) assert.not(stopped(code), code);
  for (const key of ["'", '/']) assert.ok(stopped('Slash', { key }), key);
  assert.ok(stopped('Numpad2', { key: 'ArrowDown' }));
  for (const flag of ['ctrlKey', 'metaKey', 'altKey'])
    assert.not(stopped('ArrowLeft', { [flag]: true }));
});

test('a shortcut is no "any key", wherever its modifier went down', () => {
  page.key('keydown', 'Digit2', { ctrlKey: true });
  assert.not(pressed(next()));
  page.key('keydown', 'ControlLeft', { ctrlKey: true });
  next();
  page.key('keydown', 'KeyR', { ctrlKey: true });
  assert.not(pressed(next()));
  assert.ok(pressed(seen.last(), 'KeyR'));
});

test("a form field's keys never arrive, but a key that was down comes up", () => {
  page.key('keydown', 'KeyA');
  next();
  page.document.body.appendChild(page.document.createElement('input')).focus();
  assert.not(page.key('keydown', 'Space').defaultPrevented);
  page.key('keyup', 'KeyA');
  assert.equal(edgesIn(next()), ['keyup KeyA']);
});

test('run takes the focus unless a text field has it, and a click takes it back', () => {
  assert.is(page.document.activeElement, canvas);
  const field = page.document.body.appendChild(page.document.createElement('textarea'));
  field.focus();
  const second = run(() => {});
  assert.is(page.document.activeElement, field);
  page.pointer(second.canvas, 'pointerdown', 1, 1);
  assert.is(page.document.activeElement, second.canvas);
});

test('with nothing focused only the game used last gets keys, or the one that is left', () => {
  const other = spy();
  const second = run(other.scene);
  const whoGets = (code) => {
    page.document.activeElement.blur();
    page.key('keydown', code);
    return [pressed(next(), code), pressed(other.last(), code)].map(Boolean);
  };
  assert.equal(whoGets('KeyA'), [false, true]);
  page.pointer(canvas, 'pointerdown', 1, 1);
  assert.equal(whoGets('KeyB'), [true, false]);
  second.canvas.focus();
  second.stop();
  assert.equal(whoGets('KeyC'), [true, false]);
});

test('a chord of two buttons is two presses and two releases, and other buttons are ignored', () => {
  const send = (type, button, buttons) => page.pointer(canvas, type, 5, 5, { button, buttons });
  send('pointerdown', 0, 1);
  send('pointermove', 2, 3);
  send('pointermove', 0, 2);
  send('pointerup', 2, 0);
  send('pointerdown', 3, 8);
  assert.equal(edgesIn(next()), [
    'pointerdown Pointer',
    'pointerdown PointerRight',
    'pointerup Pointer',
    'pointerup PointerRight',
  ]);
  assert.not(held(next(), 'Pointer', 'PointerRight', 'PointerMiddle'));
  send('pointermove', 1, 12);
  assert.ok(pressed(next(), 'PointerMiddle'));
});

test('a drag that began elsewhere is no press', () => {
  page.pointer(canvas, 'pointermove', 5, 5, { buttons: 1 });
  assert.equal(next(), [{ type: 'pointer', x: 5, y: 5, id: 0, down: false }]);
});

test('Pointer is held while any finger is down, and a lifted finger leaves', () => {
  finger('pointerdown', 0, 10, 10, 1);
  finger('pointerdown', 1, 20, 20, 1);
  assert.equal(pointer(next()), { x: 20, y: 20 });
  finger('pointermove', 0, 11, 11, 1);
  assert.equal(pointer(next()), { x: 11, y: 11 });
  finger('pointerup', 0, 11, 11, 0);
  assert.equal([held(next(), 'Pointer'), touching(seen.last())], [true, { x: 20, y: 20 }]);
  finger('pointercancel', 1, 0, 0, 0);
  assert.equal(next(), [{ type: 'pointerup', code: 'Pointer', x: 20, y: 20, id: 2 }]);
});

test('the canvas has no context menu', () => {
  assert.not(canvas.dispatchEvent(new page.window.Event('contextmenu', { cancelable: true })));
});

test.run();
