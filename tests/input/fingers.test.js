// builds: default production
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  axis,
  button,
  clicked,
  held,
  nest,
  phases,
  pressed,
  push,
  tapped,
  touching,
} from 'scenelet';
import {
  fakeContext,
  keyDown,
  pointerAt,
  pointerDown,
  pointerTap,
  pointerUp,
  simulate,
} from 'scenelet/testing';

const AREA = { x: 100, y: 100, width: 50, height: 50 };

const QUERIES = {
  pressed: (events) => pressed(events, 'Pointer'),
  clicked,
  tapped,
  touching,
  held: (events) => held(events, 'Pointer'),
  heldAny: (events) => held(events),
  axis: (events) => axis(events, [], 'Pointer'),
};

/** `steer` notes each query that finds a finger, and `hud` draws a button. */
function createParts() {
  const log = { found: new Set(), taps: 0, at: undefined };
  function steer(events) {
    for (const [name, query] of Object.entries(QUERIES)) if (query(events)) log.found.add(name);
    log.at = touching(events);
  }
  function hud(ctx, events) {
    if (button(ctx, events, 'Wave', AREA)) log.taps++;
  }
  return { log, steer, hud };
}

const moved = (events) =>
  events.map((event) => ('x' in event ? { ...event, x: event.x - 200 } : event));

const steerFirst =
  ({ steer, hud }) =>
  (ctx, events) => (steer(events), hud(ctx, events));
const buttonFirst =
  ({ steer, hud }) =>
  (ctx, events) => (hud(ctx, events), steer(events));

const SCENES = {
  'after the button': buttonFirst,
  'before the button': steerFirst,
  'in a nest': (parts) => nest(steerFirst(parts)),
  'in update': ({ steer, hud }) => phases({ update: steer, draw() {} }, hud),
  'in a fast step': ({ steer, hud }) => phases({ update: steer, draw() {}, hz: 240 }, hud),
  'in a slow step': ({ steer, hud }) => phases({ update: steer, draw() {}, hz: 7 }, hud),
};

for (const [where, make] of Object.entries(SCENES))
  test(`no query ${where} finds a finger on a button, even when it slides off`, () => {
    const parts = createParts();
    const game = simulate(make(parts));
    game.frame(pointerDown(110, 110, 1));
    game.wait(0.3);
    game.frame(pointerUp(110, 110, 1));
    game.frame(...pointerTap(110, 110, 2));
    game.frame(pointerDown(110, 110));
    game.frame(pointerAt(400, 300));
    game.wait(0.3);
    game.frame(pointerUp(400, 300));
    game.wait(0.3);
    assert.equal([[...parts.log.found], parts.log.taps], [[], 2]);

    game.frame(pointerDown(400, 300));
    game.wait(0.3);
    game.frame(pointerUp(400, 300));
    game.wait(0.3);
    assert.is(parts.log.found.size, Object.keys(QUERIES).length);
  });

test('another finger still steers, also across the button, whichever lifts first', () => {
  for (const lifted of [1, 2]) {
    const parts = createParts();
    const game = simulate(steerFirst(parts));
    game.frame(pointerDown(400, 300, 1));
    game.frame(pointerAt(120, 120, { id: 1 }), pointerDown(110, 110, 2));
    assert.equal(parts.log.at, { x: 120, y: 120 });
    game.frame(pointerUp(120, 120, lifted));
    parts.log.found.clear();
    game.frame();
    assert.equal([...parts.log.found], lifted === 1 ? [] : ['touching', 'held', 'heldAny', 'axis']);
  }
});

test('a mouse that leaves the button and is pressed again within a frame steers', () => {
  const parts = createParts();
  const game = simulate(buttonFirst(parts));
  game.frame(pointerDown(110, 110));
  game.frame(pointerUp(110, 110), pointerDown(400, 300));
  game.frame();
  assert.equal([parts.log.at, parts.log.taps], [{ x: 400, y: 300 }, 1]);
});

test('with an area, touching finds a finger on a button', () => {
  let at;
  const game = simulate((ctx, events) => {
    button(ctx, events, 'Left', AREA);
    at = touching(events, AREA);
  });
  game.frame(pointerDown(110, 110, 1));
  game.frame();
  assert.equal(at, { x: 110, y: 110 });
});

test("a finger stays the button's in the next scene, but a button that has left takes no new one", () => {
  for (const [leave, hold] of [
    [(next) => next, (scene) => scene],
    [(next) => next, nest],
    [push, (scene) => scene],
  ]) {
    const { log, steer, hud } = createParts();
    const next = (_ctx, events) => steer(events);
    const game = simulate(
      hold((ctx, events) => (hud(ctx, events), pressed(events, 'KeyN') && leave(next))),
    );
    game.frame(pointerDown(110, 110, 1), keyDown('KeyN'));
    game.frame(pointerDown(120, 120, 2));
    assert.equal(log.at, { x: 120, y: 120 });
    game.frame(pointerUp(120, 120, 2));
    assert.is(log.at, undefined);
  }
});

test('a button that is given moved events, or none, takes no finger where it is not', () => {
  for (const give of [moved, () => []]) {
    const { log, steer, hud } = createParts();
    const game = simulate((ctx, events) => (steer(events), hud(ctx, give(events))));
    game.frame();
    game.frame(pointerDown(110, 110, 1));
    assert.equal(log.at, { x: 110, y: 110 });
  }
});

test('a button that is given moved events keeps its finger in those', () => {
  const parts = createParts();
  const game = simulate((ctx, events) => buttonFirst(parts)(ctx, moved(events)));
  game.frame(pointerDown(310, 110, 1));
  game.frame();
  game.frame(pointerUp(310, 110, 1));
  assert.equal([[...parts.log.found], parts.log.taps], [[], 1]);
});

test('a button that has just appeared keeps its finger', () => {
  const { log, steer, hud } = createParts();
  let isShown = false;
  const game = simulate((ctx, events) => void (steer(events), isShown && hud(ctx, events)));
  isShown = true;
  game.frame(pointerDown(110, 110, 1));
  game.frame();
  assert.is(log.at, undefined);
});

test('a button that missed its release does not take the next press', () => {
  const { log, steer, hud } = createParts();
  let isOn = true;
  const game = simulate((ctx, events) => (steer(events), hud(ctx, isOn ? events : [])));
  game.frame(pointerDown(110, 110));
  isOn = false;
  game.frame(pointerUp(110, 110));
  game.frame(pointerDown(400, 300));
  game.frame();
  assert.equal(log.at, { x: 400, y: 300 });
});

test('a scene that a test calls by itself leaves a new finger to its button', () => {
  const parts = createParts();
  buttonFirst(parts)(fakeContext(), [pointerDown(110, 110), pointerAt(110, 110, { down: true })]);
  assert.is(parts.log.found.size, 0);
});

test('a lit button shows its label on a clear background', () => {
  const game = simulate(
    (ctx, events) => void button(ctx, events, 'Go', AREA, { background: 'transparent' }),
  );
  game.frame(pointerAt(110, 110));
  assert.is(game.drawnTexts[0].color, '#000000');
});

test.run();
