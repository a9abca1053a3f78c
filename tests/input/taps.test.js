import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { crossfade, fade, nest, phases, pop, pressed, push, released, tapped } from 'scenelet';
import { keyDown, pointerAt, pointerDown, pointerTap, pointerUp, simulate } from 'scenelet/testing';

const AREA = { x: 100, y: 100, width: 50, height: 50 };
const INSIDE = { x: 110, y: 120 };

/** An update that logs its taps and releases, and returns what `leave` does on P. */
function logger(leave) {
  const log = { taps: [], releases: 0 };
  const update = (events) => {
    if (tapped(events, AREA)) log.taps.push(tapped(events, AREA));
    if (released(events, 'Pointer')) log.releases++;
    return pressed(events, 'KeyP') && leave();
  };
  return { log, update, scene: (_ctx, events) => update(events) };
}
const pause = (_ctx, events) => pressed(events, 'KeyB') && pop();

test('a tap is where the release is, if both ends are in the area', () => {
  assert.equal(tapped(pointerTap(110, 120), AREA), INSIDE);
  assert.equal(tapped([pointerUp(110, 120)], AREA), INSIDE);
  assert.not(tapped([pointerDown(110, 120)], AREA));
  assert.not(tapped([pointerDown(5, 5), pointerUp(110, 120)], AREA));
  assert.not(tapped([pointerDown(110, 120), pointerUp(5, 5)], AREA));
  assert.equal(tapped([pointerDown(5, 5), pointerUp(110, 120)]), INSIDE);
  assert.equal(
    tapped([...pointerTap(5, 5), ...pointerTap(110, 120), pointerDown(5, 5)], AREA),
    INSIDE,
  );
  assert.not(tapped(pointerTap(110, 120).map((event) => ({ ...event, code: 'PointerRight' }))));
});

test('a press with a distance is a tap, as on a format 1 tape', () => {
  const press = Object.defineProperties(pointerDown(110, 120), {
    dx: { value: 0 },
    dy: { value: 0 },
  });
  assert.equal(tapped([press], AREA), INSIDE);
});

test('each finger has its own start, frames earlier', () => {
  const { log, scene } = logger();
  const game = simulate(scene);
  game.frame(pointerDown(140, 140, 1), pointerDown(5, 5, 2));
  game.frame(pointerAt(300, 300, { id: 1 }));
  game.frame(pointerUp(130, 130, 2));
  game.frame(pointerUp(110, 120, 1));
  assert.equal(log, { taps: [INSIDE], releases: 2 });
});

test('a blur releases the pointer, but neither that nor the real release is a tap', () => {
  const { log, scene } = logger();
  const game = simulate(scene);
  game.frame(pointerDown(110, 120));
  game.frame({ type: 'blur' });
  game.frame(pointerUp(110, 120));
  assert.equal(log, { taps: [], releases: 1 });
});

test('a release under a pause comes late, and is no tap', () => {
  const holders = [
    ({ scene }) => scene,
    ({ scene }) => nest(scene),
    ({ update }) => phases({ update, draw() {}, hz: 60 }),
  ];
  for (const hold of holders) {
    for (const leave of [() => push(pause), () => fade(push(pause))]) {
      const parts = logger(leave);
      const game = simulate(hold(parts));
      game.frame(pointerDown(110, 120));
      game.press('KeyP');
      game.frame(pointerUp(110, 120));
      game.wait(1);
      game.press('KeyB');
      assert.equal(parts.log, { taps: [], releases: 1 });
    }
  }
});

test('a press before or during a transition is no tap for the new scene', () => {
  for (const effect of [fade, crossfade]) {
    const { log, scene } = logger();
    const game = simulate((_ctx, events) => pressed(events, 'KeyP') && effect(scene));
    game.frame(pointerDown(110, 120, 1), keyDown('KeyP'));
    game.frame(...pointerTap(110, 120), pointerDown(110, 120, 2));
    game.wait(1);
    game.frame(pointerUp(110, 120, 1), pointerUp(110, 120, 2));
    assert.equal(log, { taps: [], releases: 0 });
    game.click(INSIDE);
    assert.equal(log.taps, [INSIDE]);
  }
});

test('phases with hz sees a tap between its steps once', () => {
  const { log, update } = logger();
  const game = simulate(phases({ update, draw() {}, hz: 2 }));
  game.click(INSIDE);
  game.wait(2);
  assert.equal(log.taps, [INSIDE]);
});

test('phases with hz keeps a waiting release and custom event across a pause, but no tap', () => {
  const { log, update } = logger();
  const types = [];
  const inner = phases({
    update: (events) => (types.push(...events.map(({ type }) => type)), update(events)),
    draw() {},
    hz: 2,
  });
  const game = simulate((ctx, events, ...rest) => {
    inner(ctx, events, ...rest);
    return pressed(events, 'KeyO') && push(pause);
  });
  game.frame(pointerDown(110, 120));
  game.until(() => types.length);
  game.frame(pointerUp(110, 120), { type: 'pickup' }, keyDown('KeyO'));
  game.press('KeyB');
  game.wait(1);
  assert.equal(log, { taps: [], releases: 1 });
  assert.ok(types.includes('pickup'));
});

test.run();
