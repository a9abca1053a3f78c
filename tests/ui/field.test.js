// builds: default production
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fade, field, nest, phases, pressed, push, wrap } from 'scenelet';
import { fakeContext, simulate } from 'scenelet/testing';
import { withChecks } from '../support/build.js';
import { BOX, createShared, naming, settings } from '../support/form-game.js';
import { runRecipe } from '../support/recipes.js';

const start = (scene) => simulate(scene, { shared: createShared() });
const change = (value, label = 'Name') => ({ type: 'text', label, value });

test('a field shows its label until it has a value', () => {
  const game = start(naming());
  assert.equal(game.texts, ['Name', 'Done']);
  game.fill('Name', 'José 桜');
  assert.equal([game.shared.name, game.texts], ['José 桜', ['José 桜', 'Done']]);
});

test('with no game it returns the last change that has its label', () => {
  const events = [change('a'), change('ab'), change('Oslo', 'Town')];
  assert.is(field(fakeContext(), events, 'Name', '', BOX), 'ab');
  assert.is(field(fakeContext(), [], 'Name', 'kept', BOX), 'kept');
});

test('maxLength counts whole characters, and a value is one line', () => {
  const game = start(naming({ maxLength: 3 }));
  for (const [given, kept] of [
    ['abcd', 'abc'],
    ['👨‍👩‍👧🇳🇴e\u0301x', '👨‍👩‍👧🇳🇴e\u0301'],
    ['a\r\nb', 'a b'],
    ['', ''],
  ]) {
    game.fill('Name', given);
    assert.is(game.shared.name, kept);
  }
});

test("after fill, the screen shows the game's answer", () => {
  const game = start(naming({ filter: (name) => name.toUpperCase() }));
  game.fill('Name', 'al');
  assert.equal(game.texts, ['AL', 'Done']);
});

test('fill names the fields that there are', () => {
  assert.throws(() => start(naming()).fill('Town', 'x'), /no field "Town" .* has \["Name"\]/);
  assert.throws(() => start(naming()).fill('Name', 3), /needs a string for "Name", not 3/);
});

test('fill finds a field in a nest, and none in a covered scene that redraws', () => {
  const form = phases({
    update: (events) => (pressed(events, 'Escape') ? push(settings()) : undefined),
    draw: (ctx) => void field(ctx, [], 'Name', '', BOX),
  });
  const inner = nest(form);
  const game = start(wrap(inner, (...frame) => inner(...frame)));
  game.fill('Name', 'a');
  game.press('Escape');
  assert.ok(game.texts.includes('Name'));
  assert.throws(() => game.fill('Name', 'a'), /no field "Name"/);
});

test('a change that waits for a fixed step already shows', () => {
  let name = '';
  const game = start(
    phases({
      hz: 2,
      update: (events) =>
        void (name = events.findLast(({ type }) => type === 'text')?.value ?? name),
      draw: (ctx) => void field(ctx, [], 'Name', name, BOX),
    }),
  );
  game.fill('Name', 'Al');
  assert.equal([name, game.texts.at(-1)], ['', 'Al']);
  game.wait(1);
  assert.is(name, 'Al');
});

test("the docs' recipe takes a name", () => {
  const { game } = runRecipe('docs/text-entry.md', 'Ask for a name');
  game.fill('Name', 'José 桜, and a lot more');
  assert.ok(game.texts.includes('José 桜, and '), game.texts.join());
});

withChecks(test)('a senseless label, value or maxLength is refused', () => {
  const call = (label, value, options) => () =>
    field(fakeContext(), [], label, value, BOX, options);
  assert.throws(call('', ''), /needs a label/);
  assert.throws(call('Name'), /string as the value of "Name", not undefined/);
  for (const maxLength of [-1, 1.5, NaN])
    assert.throws(call('Name', '', { maxLength }), /whole maxLength/);
});

const activation = (index, label, step = 0, menu = 'Options') => ({
  type: 'activate',
  menu,
  index,
  label,
  step,
});

test('an activation works only the item that it names', () => {
  const game = start(settings());
  game.frame(activation(1, 'Volume 5', 1), activation(1, 'Volume 5', 1));
  game.frame(activation(1, 'Volume 5', 1), activation(1, 'Volume 7', 1, 'Other'));
  game.frame(activation(2, 'Online'), activation(9, 'Nothing'));
  assert.equal([game.shared.volume, game.shared.log], [7, []]);
});

test('an activation does nothing during a transition', () => {
  const game = start(fade(settings()));
  game.wait(0.2);
  game.frame(activation(1, 'Volume 5', 1));
  game.wait(1);
  game.frame(activation(1, 'Volume 5', -1));
  assert.is(game.shared.volume, 4);
});

test.run();
