// builds: default production
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { button, clear, menu, named, nest, pop, pressed, push, text } from 'scenelet';
import {
  fakeContext,
  keyDown,
  nameOf,
  pointerAt,
  pointerDown,
  pointerTap,
  pointerUp,
  simulate,
} from 'scenelet/testing';
import { withChecks } from '../support/build.js';
import { arrowsIn, item, many, placeOf, pressAll, start, volume } from '../support/menus.js';
import { throwsA } from '../support/scenes.js';

test('it works by keys, pad and stick, and goes round the ends', () => {
  for (const [up, down, confirm] of [
    ['ArrowUp', 'ArrowDown', 'Enter'],
    ['KeyW', 'KeyS', 'Space'],
    ['PadUp', 'PadDown', 'PadA'],
    ['StickUp', 'StickDown', 'PadStart'],
  ]) {
    const game = start({ items: [item('a'), item('b'), item('c')] });
    assert.equal(pressAll(game, confirm, up, confirm, down, down, confirm), ['a', 'c', 'b']);
  }
});

test('a click or a tap selects, and the right button does not', () => {
  const game = start({ title: 'Title', items: [item('a'), item('b')] });
  game.click('Title');
  game.click('b');
  game.press('PointerRight');
  const { x, y } = placeOf(game, 'a');
  game.frame(pointerDown(x, y, 3), pointerUp(x, y, 3));
  assert.equal(game.shared.chosen, ['b', 'a']);
});

test("back is Escape, the pad's B or the arrow in the corner", () => {
  const game = start({ items: [item('a')], back: (shared) => shared.chosen.push('back') });
  game.click(arrowsIn(game)[0]);
  assert.equal(pressAll(game, 'Escape', 'PadB', 'PadBack'), ['back', 'back', 'back']);
});

test('only a pointer that moves selects, so Escape then Enter under a resting mouse is Resume', () => {
  const items = [item('Resume'), item('Quit')];
  const { x, y } = placeOf(start({ items }), 'Quit');
  const game = simulate((_ctx, events) => pressed(events) && push(menu({ items })), {
    shared: { chosen: [] },
  });
  game.frame(pointerAt(x, y));
  assert.equal(pressAll(game, 'Escape', 'Enter'), ['Resume']);
  game.frame(pointerAt(x + 1, y));
  assert.equal(pressAll(game, 'Enter'), ['Resume', 'Quit']);
});

test('a mouse that moved while the menu was covered does not select', () => {
  const game = start({
    items: [
      {
        label: 'a',
        select: (shared) => (
          shared.chosen.push('a'),
          push((_ctx, events) => pressed(events) && pop())
        ),
      },
      item('b'),
    ],
  });
  const { x, y } = placeOf(game, 'b');
  game.press('Enter');
  game.frame(pointerAt(x, y));
  assert.equal(pressAll(game, 'Escape', 'Enter'), ['a', 'a']);
});

test('nor does one that moved while a scene around the menu had covered it', () => {
  const list = menu({ items: [item('a'), item('b')] });
  const cover = (_ctx, events) => pressed(events) && pop();
  const host = (ctx, events, ...rest) =>
    list(ctx, events, ...rest) || (pressed(events, 'KeyP') && push(cover));
  const game = simulate(host, { shared: { chosen: [] } });
  const { x, y } = placeOf(game, 'b');
  game.press('KeyP');
  game.frame(pointerAt(x, y));
  assert.equal(pressAll(game, 'Escape', 'Enter'), ['a']);
});

test('nor does one that moved while another scene had its place, also in a scene that calls both', () => {
  function callsInTurn(first) {
    let current = first;
    return (...frame) => void (current = current(...frame) || current);
  }
  for (const host of [(scene) => scene, callsInTurn]) {
    const chosen = [];
    const away = (_ctx, events) => pressed(events) && list;
    const list = menu({
      items: ['a', 'b'].map((label) => ({ label, select: () => (chosen.push(label), away) })),
    });
    const game = simulate(host(list));
    const { x, y } = placeOf(game, 'b');
    game.press('Enter');
    game.frame(pointerAt(x, y));
    game.press('Escape');
    game.press('Enter');
    assert.equal(chosen, ['a', 'a']);
  }
});

test('adjust repeats while held and has tap zones, and select never repeats', () => {
  const game = start({ items: [volume, item('b')] });
  game.hold('ArrowRight', 0.3);
  assert.is(game.shared.volume, 1);
  game.hold('PadRight', 0.95);
  assert.is(game.shared.volume, 8);
  const [left, right] = arrowsIn(game);
  for (const place of [left, left, right, /Volume/]) game.click(place);
  assert.equal(game.texts, ['Volume 7', 'b']);
  game.press('ArrowDown');
  game.hold('Enter', 2);
  assert.equal(game.shared.chosen, ['b']);
});

test('a stick that strays sideways as it goes down adjusts nothing', () => {
  const game = start({ items: [item('a'), volume] });
  for (const code of ['StickDown', 'StickRight']) game.frame({ type: 'paddown', code, pad: 0 });
  assert.is(game.shared.volume, 0);
});

test('disabled items are skipped and inert', () => {
  const game = start({
    items: [
      item('a', { disabled: true }),
      item('b'),
      item('c', { disabled: (shared) => !shared.volume }),
      item('d'),
    ],
  });
  game.click('a');
  assert.equal(pressAll(game, 'Enter', 'ArrowDown', 'Enter'), ['b', 'd']);
  game.shared.volume = 1;
  assert.is(pressAll(game, 'ArrowUp', 'Enter').at(-1), 'c');
  assert.equal(
    pressAll(start({ items: [item('a', { disabled: true })] }), 'ArrowDown', 'Enter'),
    [],
  );
});

test('what select returns counts only if it is a scene, and a test can call the menu', () => {
  const choose = (result) =>
    menu({ items: [{ label: 'a', select: () => result }] })(
      fakeContext(),
      [keyDown('Enter')],
      0,
      {},
    );
  assert.equal([true, 5, Promise.resolve(), named('play', () => {})].map(choose).map(nameOf), [
    undefined,
    undefined,
    undefined,
    'play',
  ]);
});

test('twenty items scroll in a 320 by 180 game, by keys, by the arrows and by the wheel', () => {
  const game = start({ title: 'Levels', items: many }, { width: 320, height: 180 });
  assert.equal(game.texts, ['Levels', 'Item 0', 'Item 1', 'Item 2', 'Item 3', 'Item 4']);
  game.hold('ArrowDown', 5);
  assert.is(game.texts.at(-1), 'Item 19');
  for (let i = 0; i < 15; i++) game.click(arrowsIn(game)[0]);
  game.click('Item 0');
  game.click(arrowsIn(game).at(-1));
  game.frame({ type: 'wheel', dx: 0, dy: 120 });
  assert.equal(pressAll(game, 'Enter'), ['Item 0', 'Item 6']);
});

test('a menu pushed on another hides the text beneath it, and a lone one hides all', () => {
  const inner = menu({ title: 'Sure?', items: [item('Yes'), item('No')] });
  const outer = menu({
    title: 'Paused',
    items: [item('Resume'), { label: 'Quit', select: () => push(inner) }],
  });
  const game = simulate((ctx) => (text(ctx, 'before', 50, 20), outer), { shared: { chosen: [] } });
  game.frame();
  game.click('Quit');
  assert.equal(game.texts, ['Sure?', 'Yes', 'No']);
});

test('options give it a backdrop, a place, a look and a callback', () => {
  const moves = [];
  const game = start({
    items: [item('a'), item('b')],
    backdrop: (ctx) => (clear(ctx), ctx.translate(900, 0), text(ctx, 'sky', -800, 20)),
    area: { x: 400, y: 300, width: 400, height: 300 },
    rowHeight: 50,
    onMove: (_shared, index) => moves.push(index),
  });
  pressAll(game, 'ArrowDown', 'Enter', 'ArrowDown');
  assert.equal(
    [game.texts, placeOf(game, 'a'), moves],
    [['sky', 'a', 'b'], { x: 600, y: 425 }, [1, 0]],
  );

  const ctx = fakeContext();
  const inks = [];
  ctx.fillText = () => inks.push(ctx.fillStyle, ctx.font.split(' ').at(-1));
  menu({
    title: 't',
    items: [item('a'), item('b')],
    font: 'serif',
    color: 'red',
    accent: 'gold',
    background: 'navy',
  })(ctx, [], 0, {});
  assert.equal(inks, ['#ffd700', 'serif', '#000080', 'serif', '#ff0000', 'serif']);
});

test('a menu may have no items, and still goes back', () => {
  const game = start({ title: 'Bag', items: [], back: (shared) => shared.chosen.push('back') });
  assert.equal([pressAll(game, 'ArrowDown', 'Enter', 'Escape'), game.texts], [['back'], ['Bag']]);
});

withChecks(test)('items that are no list are an error when the menu is made', () => {
  for (const items of [undefined, 'Play', item('Play')])
    throwsA(TypeError, 'menu() needs items', () => menu({ items }));
});

test('a button draws its label, says whether it was clicked, and leaves the state alone', () => {
  const ctx = fakeContext();
  const clicks = [[], [pointerAt(20, 20)], pointerTap(5, 5), pointerTap(20, 20)].map((events) =>
    button(ctx, events, 'OK', { x: 10, y: 10, width: 80, height: 30 }),
  );
  assert.equal(
    [clicks, ctx.texts, ctx.fillStyle],
    [[false, false, false, true], ['OK'], '#000000'],
  );
});

test('an item that turns disabled stays selected, so a held key works no other', () => {
  const lives = {
    label: 'Lives',
    adjust: (shared, step) => (shared.lives += step),
    disabled: (shared) => !shared.lives,
  };
  const game = simulate(menu({ items: [volume, lives] }), { shared: { volume: 0, lives: 2 } });
  game.press('ArrowDown');
  game.hold('ArrowLeft', 2);
  assert.equal(game.shared, { volume: 0, lives: 0 });
});

test('browser shortcuts do nothing', () => {
  const game = start({ items: [{ ...volume, ...item('a') }] });
  game.frame(keyDown('ControlLeft'));
  assert.equal([pressAll(game, 'KeyD', 'Enter'), game.shared.volume], [[], 0]);
});

test('in a pushed nest it dims the game, and it has no name of its own', () => {
  const game = simulate(
    (ctx) => (text(ctx, 'game', 50, 20), push(nest(menu({ items: [item('a')] })))),
  );
  game.frame();
  assert.equal(
    [game.texts, game.stack],
    [
      ['game', 'a'],
      ['anonymous', 'anonymous'],
    ],
  );
});

test.run();
