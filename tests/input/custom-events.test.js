import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as S from 'scenelet';
import { keyDown, simulate } from 'scenelet/testing';
import { spy } from '../support/scenes.js';

const FIELDS = { x: 400, y: 300, dx: 0, dy: 0, id: 0, pad: 0, key: 'a', value: 1, down: true };
const EVENTS = [
  'pickup',
  'countdown',
  'up',
  'down',
  'keyring',
  'pointers',
  'padupgrade',
  'repeat',
].flatMap((type) =>
  ['Pointer', 'Enter', 'ArrowDown', 'ControlLeft'].map((code) =>
    Object.freeze({ type, code, ...FIELDS }),
  ),
);
const TEXT = { type: 'text', label: 'Name', value: 'José' };

test('no query takes a custom event for input', () => {
  for (const query of [
    'pressed',
    'released',
    'held',
    'pointer',
    'clicked',
    'tapped',
    'touching',
    'blurred',
  ])
    assert.not(S[query](EVENTS), query);
  assert.is(S.axis(EVENTS, 'ArrowUp', 'ArrowDown'), 0);
  assert.is(S.typed([...EVENTS, keyDown('KeyB')], ''), 'b');
  assert.ok(S.pressed([...EVENTS, keyDown('KeyB')]));
});

const HOLDERS = {
  'a scene': (scene) => scene,
  'a nest': (scene) => S.nest(S.nest(scene)),
  phases: (scene) => S.phases({ update: (events) => scene(null, events), draw() {} }),
  'phases with hz': (scene) =>
    S.phases({ update: (events) => scene(null, events), draw() {}, hz: 7 }),
};

for (const [holder, hold] of Object.entries(HOLDERS)) {
  test(`${holder} gets the very objects that a plugin emits, once`, () => {
    const seen = spy();
    const game = simulate(hold(seen.scene), { plugins: [({ emit }) => EVENTS.forEach(emit)] });
    game.wait(1);
    assert.equal(seen.all(), EVENTS);
    assert.ok(seen.all().every((event, index) => event === EVENTS[index]));
  });

  test(`${holder} gets the custom and text events of every frame of its transition, in order`, () => {
    for (const effect of [S.fade, S.crossfade, S.slide, (next) => S.fade(S.push(next))]) {
      for (const around of [(scene) => scene, S.nest]) {
        const seen = spy();
        const game = simulate(around(() => effect(hold(seen.scene))));
        const sent = Array.from({ length: 40 }, (_, id) => [{ type: 'pickup', id }, TEXT]);
        for (const events of sent) game.frame(...events);
        game.wait(1);
        assert.equal(seen.all(), sent.flat());
      }
    }
  });
}

test('a custom event leaves what is held alone', () => {
  const seen = spy();
  const game = simulate(seen.scene);
  game.frame(keyDown('Enter'));
  game.frame({ type: 'pickup', code: 'Enter' });
  game.frame();
  assert.equal(seen.last(), [{ type: 'held', code: 'Enter', value: 1 }]);
});

test('a menu neither moves nor chooses on a custom event', () => {
  const chosen = [];
  const items = ['One', 'Two', 'Three'].map((label) => ({
    label,
    select: () => void chosen.push(label),
  }));
  const game = simulate(S.menu({ items }));
  for (const event of EVENTS) game.frame(event);
  assert.equal(chosen, []);
  game.press('Enter');
  assert.equal(chosen, ['One']);
});

test.run();
