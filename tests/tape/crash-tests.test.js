// builds: default production
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { button, field, named, paragraph, pressed, quit, withHooks } from 'scenelet';
import { keyDown, keyUp, pointerTap, replay } from 'scenelet/testing';
import { runner } from '../support/runner-game.js';
import { rejection } from '../support/scenes.js';
import { startTaping } from '../support/taping.js';

const SPACE = [keyDown('Space'), keyUp('Space')];
const pitch = () => void Math.random();
const messageOf = async (promise) => (await rejection(promise)).message;

/** Presses Space on frame 6, and crashes on frame 50. */
function crashOf(factory, options) {
  const { game, frame, frames } = startTaping(factory, options);
  frames(5);
  frame(...SPACE);
  frames(50);
  return game.tape();
}

const throwing = (error) => () => (_ctx, events) => {
  if (pressed(events)) throw error;
};

test("a crash's test fails with the game's own error, and passes once that is fixed", async () => {
  const tape = crashOf(runner);
  assert.equal([tape.end, tape.length, tape.error.name], ['crash', 50, 'TypeError']);
  assert.instance(await rejection(replay(tape, runner)), TypeError);
  assert.is((await replay(tape, () => runner({ isFixed: true }))).drift, undefined);
});

test('a tuned speed does not pass for a fix, until driftFrom says that it is one', async () => {
  const tape = crashOf(runner);
  const tuned = () => runner({ speed: 1.9 });
  const message = await messageOf(replay(tape, tuned));
  assert.match(message, /crashed on frame 50 with TypeError: Cannot read/);
  assert.match(message, /On frame 21, the local level\.x differed.*tuned speed.*driftFrom: 21 /);
  assert.match(await messageOf(replay(tape, tuned, { driftFrom: 22 })), 'driftFrom: 21');
  const game = await replay(tape, tuned, { driftFrom: 21 });
  assert.equal(game.drift, { frame: 21, field: 'level.x' });
  for (const driftFrom of [NaN, -1, '21'])
    assert.match(await messageOf(replay(tape, tuned, { driftFrom })), /needs a frame's number/);
});

test('a silent sound that leaves the random numbers to the game does not pass, and both remedies work', async () => {
  const noisy = (sound) => () => runner({ sound, isFixed: true, showsLocals: false });
  const tape = crashOf(() => runner({ sound: pitch, showsLocals: false }));
  const message = await messageOf(replay(tape, noisy()));
  assert.match(message, 'On frame 6, Math.random was called once, and in the recording 2 times');
  assert.match(message, /stand-in that calls Math\.random as often.*const \{ random \} = Math/);
  await replay(tape, noisy(pitch));
  const { random } = Math;
  await replay(
    crashOf(() => runner({ sound: random })),
    noisy(),
  );
});

test("on the crash's frame, only fewer random numbers are drift", async () => {
  const rolling = (rolls, crashes) => () => (_ctx, events) => {
    if (!pressed(events)) return;
    for (let i = 0; i < rolls; i++) Math.random();
    if (crashes) throw new Error('bad roll');
  };
  const tape = crashOf(rolling(2, true));
  await replay(tape, rolling(3));
  assert.match(await messageOf(replay(tape, rolling(1))), 'driftFrom: 6');
});

test("drift in shared, or in the first factory's dice, fails a crash's test and no other", async () => {
  const game = (gold, crashes, dice) => () => {
    if (dice) Math.random();
    return (_ctx, events, _dt, shared) => {
      shared.gold = gold;
      if (crashes && pressed(events, 'KeyX')) throw new Error('no');
    };
  };
  const taping = startTaping(game(1, true));
  taping.frames(30);
  const open = taping.game.tape();
  taping.frame(keyDown('KeyX'));
  const crash = taping.game.tape();
  assert.match(await messageOf(replay(crash, game(2))), 'On frame 21, shared.gold differed');
  assert.match(await messageOf(replay(crash, game(1, false, true))), 'driftFrom: 0 ');
  assert.equal((await replay(open, game(2))).drift, { frame: 21, field: 'gold' });
  assert.equal((await replay(open, game(1, false, true))).drift, {
    frame: 0,
    field: 'Math.random',
  });
});

test('a crash on another frame, or of another name, is told beside the recorded one', async () => {
  const tape = crashOf(runner);
  const early = await rejection(replay(tape, () => runner({ speed: 4 })));
  assert.match(early.message, /on frame 25 with TypeError.*crashed on frame 50.*level\.x/);
  assert.instance(early.cause, TypeError);
  const typed = crashOf(throwing(new TypeError('a')));
  const other = await messageOf(replay(typed, throwing(new RangeError('b'))));
  assert.match(other, /RangeError: b.*TypeError: a/);
  const reworded = new TypeError('minified');
  assert.is(await rejection(replay(typed, throwing(reworded))), reworded);
});

test('after an omitted text, a replay that does not crash is not trusted', async () => {
  const form = () => {
    let pin = '';
    return (ctx, events) => {
      pin = field(ctx, events, 'PIN', pin, { x: 0, y: 0, width: 200, height: 40 });
      const height = paragraph(ctx, `Is it ${pin}?`, { x: 0, y: 50, width: 200 });
      const area = { x: 0, y: 50 + height, width: 200, height: 20 };
      if (button(ctx, events, 'Yes', area) || pin === 'now') throw new Error(`wrong PIN ${pin}`);
    };
  };
  for (const value of ['1234 '.repeat(20), 'now']) {
    const { game, frame, frames } = startTaping(form, { omit: ['PIN'] });
    frames(2);
    frame({ type: 'text', label: 'PIN', value });
    for (let y = 600; y > 50; y -= 15) frame(...pointerTap(10, y));
    assert.equal(game.tape().error, { name: 'Error' });
    assert.match(await messageOf(replay(game.tape(), form)), /On frame 3, the tape's checks end/);
    await replay(game.tape(), form, { driftFrom: 3 });
  }
});

test("a plugin's crash is on the tape, and a replay says that it cannot run it", async () => {
  const fail = () => {
    throw new RangeError('no pad');
  };
  let frames = 0;
  for (const plugin of [fail, () => () => ++frames > 3 && fail()]) {
    const tape = crashOf(runner, { plugins: [plugin] });
    assert.is(tape.end, 'crash');
    assert.match(
      await messageOf(replay(tape, runner)),
      /a plugin's.*cannot run: RangeError: no pad/,
    );
  }
});

test("an exit hook's error is the frame's crash, and no plugin's", async () => {
  const exit = () => {
    throw new RangeError('exit');
  };
  const leaving = (hooks) => () =>
    named(
      'level',
      withHooks((_ctx, events) => pressed(events) && quit(), hooks),
    );
  const tape = crashOf(leaving({ exit }));
  assert.equal(tape.error, { name: 'RangeError', message: 'exit' });
  assert.instance(await rejection(replay(tape, leaving({ exit }))), RangeError);
});

test("a crash's message is cut, has no query, and stays off the tape once the game knows a secret", () => {
  const long = new Error(`GET /top?key=k3y failed ${'x'.repeat(900)}`);
  const { message } = crashOf(throwing(long)).error;
  assert.equal([message.length, message.slice(0, 15)], [500, 'GET /top failed']);
  const secret = { shared: { token: 'k3y' }, omit: ['token'] };
  assert.equal(crashOf(throwing(long), secret).error, { name: 'Error' });
  assert.equal(crashOf(throwing('oops')).error, { name: 'Error', message: 'oops' });
  assert.is(crashOf(throwing(Object.create(null))).error.name, 'Error');
});

test('a tape without these parts replays as it did, and one with them opens whole', async () => {
  const stored = readFileSync('tests/fixtures/tape-format-2-crash.json');
  const noisy = (options) => () => runner({ sound: pitch, isFixed: true, ...options });
  assert.is((await replay(stored, noisy())).drift, undefined);
  assert.instance(await rejection(replay(stored, noisy({ isFixed: false }))), TypeError);
  assert.match(await messageOf(replay(stored, noisy({ speed: 1.9 }))), 'level.x');
  assert.match(await messageOf(replay(stored, noisy({ sound() {} }))), 'Math.random');
  const { error: _a, locals: _b, randomCalls: _c, ...older } = JSON.parse(stored);
  assert.is((await replay(older, noisy({ speed: 1.9, sound() {} }))).drift, undefined);
});

test('damage to these parts is named', async () => {
  const tape = crashOf(runner);
  const damage = { error: { name: 3 }, locals: [[0, { x: 'a' }]], randomCalls: [[9, [0, 1], '']] };
  for (const [part, value] of Object.entries(damage))
    assert.match(await messageOf(replay({ ...tape, [part]: value }, runner)), `at "${part}"`);
});

test('a tape that was saved as UTF-16 is refused in words, with none of its bytes', async () => {
  const bytes = Buffer.from(`\ufeff${JSON.stringify(crashOf(runner))}`, 'utf16le');
  for (const source of [bytes, bytes.toString(), bytes.subarray(2)])
    assert.is(
      await messageOf(replay(source, runner)),
      'This tape is cut off, or is no JSON in UTF-8',
    );
});

test.run();
