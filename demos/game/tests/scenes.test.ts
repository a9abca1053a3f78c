import type { Code, Point } from 'scenelet';
import {
  keyDown,
  keyUp,
  pointerAt,
  pointerDown,
  pointerUp,
  simulate,
  type Simulation,
} from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SILENCE, type Track } from '../src/audio/sound.ts';
import { boot, HEIGHT, WIDTH } from '../src/game.ts';
import type { Sky } from '../src/rules/sky.ts';
import { createShared, DEFAULT_OPTIONS, type Shared } from '../src/shared.ts';
import { assets, atTitle, choose, inPlay, lose, topOf } from './support.ts';

type Game = Simulation<Shared>;

function skyOf({ shared }: Game): Sky {
  assert.ok(shared.sky);
  return shared.sky;
}

function reach(game: Game, name: string): void {
  game.until(() => topOf(game) === name, 10);
  game.wait(0.6);
}

function pressAll(game: Game, ...codes: Code[]): void {
  for (const code of codes) game.press(code);
}

async function afterLosing(score: number, code?: Code): Promise<Game> {
  const game = await inPlay();
  lose(game, score, code);
  return game;
}

test('loading names a file that failed', async () => {
  const { logo: _, ...rest }: Record<string, unknown> = assets;
  const game = simulate(boot(), {
    shared: createShared(),
    assets: rest,
    width: WIDTH,
    height: HEIGHT,
  });
  await game.settle();
  assert.equal(game.stack, ['loading']);
  assert.match(game.texts.join('\n'), /try again\nlogo: /);
});

test('when every file fails, all are named on the screen', async () => {
  const game = simulate(boot(), { shared: createShared(), width: WIDTH, height: HEIGHT });
  await game.settle();
  for (const name of Object.keys(assets)) assert.match(game.texts.join(), name);
  for (const { text, area } of game.drawnTexts) assert.ok(area.y + area.height <= HEIGHT, text);
});

test('the title says how to play, and leads to the top five and back', async () => {
  const game = await atTitle();
  assert.match(game.texts.join(), 'Loop your tail');
  choose(game, 'Top five');
  reach(game, 'top five');
  game.press('PadA');
  assert.equal(game.stack, ['title']);
});

test("the title's rules are large enough to read on a square screen and a tablet's", async () => {
  const game = await atTitle();
  for (const width of [600, 700, 800]) {
    game.resize(width, 600);
    game.frame();
    for (const { text, area } of game.drawnTexts)
      assert.ok(area.height >= 13 && area.y + area.height <= 600, `${text} at ${width}`);
  }
});

test('options change what is saved, and the volume', async () => {
  let heard: number[] = [];
  const game = await atTitle(
    createShared({ ...SILENCE, volumes: (...both) => void (heard = both) }),
  );
  assert.equal(heard, [0.6, 0.8]);
  choose(game, 'Options');
  pressAll(
    game,
    'ArrowLeft',
    'ArrowDown',
    'ArrowRight',
    'ArrowRight',
    'ArrowDown',
    'Enter',
    'Escape',
  );
  assert.equal(game.shared.options, { music: 2, effects: 5, shake: false });
  assert.equal([heard, game.stack], [[0.4, 1], ['title']]);
});

test('a countdown shows the night under the HUD, and holds its clock', async () => {
  const game = await atTitle();
  choose(game, 'Play');
  game.wait(2);
  assert.equal(game.stack, ['journey', 'countdown']);
  for (const shown of ['First Light', '2', '0 / 18']) assert.ok(game.texts.includes(shown), shown);
  assert.is(skyOf(game).time, 0);
});

for (const [device, event] of Object.entries({
  key: keyDown('KeyA'),
  stick: { type: 'paddown', code: 'StickLeft', pad: 0 } as const,
  mouse: pointerAt(20, 480),
  finger: pointerDown(20, 480, 1),
})) {
  test(`a ${device} steers the kite`, async () => {
    const game = await inPlay();
    game.frame(pointerAt(500, 100));
    game.frame(event);
    game.wait(0.6);
    assert.ok(skyOf(game).kite.x < 250);
  });
}

for (const [cause, act] of Object.entries<(game: Game) => void>({
  Escape: (game) => game.press('Escape'),
  Start: (game) => game.press('PadStart'),
  'its button': (game) => choose(game, 'Pause'),
  'leaving the window': (game) => game.frame({ type: 'blur' }),
  'leaving fullscreen'(game) {
    for (const state of ['on', 'off'] as const) game.frame({ type: 'fullscreen', state });
  },
  "leaving a portal's fullscreen": (game) => game.frame({ type: 'windowed' }),
})) {
  test(`${cause} pauses the night, and it goes on from there`, async () => {
    const game = await inPlay();
    act(game);
    const { time } = skyOf(game);
    game.wait(5);
    assert.equal([topOf(game), skyOf(game).time], ['pause', time]);
    choose(game, 'Resume');
    assert.equal(game.stack, ['journey', 'play']);
  });
}

test('a finger on Pause does not steer', async () => {
  const [touched, alone] = [await inPlay(), await inPlay()];
  touched.frame(pointerDown(565, 35, 1));
  touched.frame({ type: 'pointer', x: 568, y: 36, id: 1, down: true });
  alone.frame();
  alone.frame();
  for (const game of [touched, alone]) game.wait(0.5);
  assert.equal(skyOf(touched).kite, skyOf(alone).kite);
});

test('the music spans the nights, and stops for a pause but not for its options', async () => {
  const tracks: (Track | null)[] = [];
  const game = await inPlay(
    createShared({ ...SILENCE, music: (track) => void tracks.push(track) }),
  );
  skyOf(game).caught = 99;
  reach(game, 'countdown');
  assert.equal(tracks.splice(0), ['lullaby', 'flight']);
  game.press('KeyP');
  choose(game, 'Options');
  assert.equal(game.stack, ['journey', 'countdown', 'pause', 'options']);
  pressAll(game, 'Escape', 'Escape');
  assert.equal(tracks, [null, 'lullaby', null, 'flight']);
});

test('quitting asks first, and the next game starts afresh', async () => {
  const game = await inPlay();
  game.shared.flight.night = 3;
  game.press('Escape');
  for (const [answer, next] of [
    ['No', 'pause'],
    ['Yes', 'title'],
  ] as const) {
    choose(game, 'Quit');
    reach(game, 'confirm');
    choose(game, answer);
    reach(game, next);
  }
  assert.equal(game.stack, ['title']);
  choose(game, 'Play');
  assert.is(game.shared.flight.night, 0);
});

test('the tally pays a bonus, and leads to the next night', async () => {
  const game = await inPlay();
  Object.assign(skyOf(game), { caught: 99, time: 20 });
  reach(game, 'tally');
  assert.ok(game.texts.includes('40 s before dawn: +400'));
  reach(game, 'countdown');
  assert.ok(game.texts.includes('Night 2 of 7'));
});

test('dawn repeats the night, until the kites run out', async () => {
  const game = await inPlay();
  for (const next of ['play', 'play', 'lost']) {
    skyOf(game).time = 60;
    reach(game, 'tally');
    reach(game, next);
  }
  assert.equal([game.stack, game.shared.flight.night], [['lost'], 0]);
});

test('a game over ignores the presses of its first moment', async () => {
  const game = await inPlay();
  game.shared.flight.lives = 0;
  reach(game, 'lost');
  game.press('ArrowLeft');
  assert.equal(game.stack, ['lost']);
});

test('a score that takes no place asks for no name', async () => {
  assert.equal((await afterLosing(0)).stack, ['top five']);
});

for (const name of ['José 桜', 'राहुल']) {
  test(`the name ${name} is taken as it is`, async () => {
    const game = await afterLosing(250);
    game.fill('Your name', ` ${name} `);
    choose(game, 'Done');
    reach(game, 'top five');
    assert.equal(game.shared.scores, [{ id: game.shared.flight.id, name, score: 250 }]);
  });
}

test('a name that cannot be seen is no name, whether it is typed or in a save', async () => {
  for (const name of ['\u200b', '\u3164 \u2800', '\u2060\ufe0f\u00ad']) {
    const game = await afterLosing(250);
    game.shared.scores.push({ name, score: 10 });
    game.fill('Your name', name);
    choose(game, 'Done');
    reach(game, 'top five');
    assert.is(game.shared.scores[0]?.name, 'Kite');
    assert.is(game.texts.filter((text) => text === 'Kite').length, 2);
  }
});

for (const [cause, act] of Object.entries<(game: Game) => void>({
  'a double click at the game over'(game) {
    for (let click = 0; click < 2; click++) {
      game.frame(pointerDown(20, 500), pointerUp(20, 500));
      game.wait(0.15);
    }
  },
  'a tap beside the box'(game) {
    game.press('Enter');
    game.wait(1);
    game.frame(pointerDown(20, 500, 1), pointerUp(20, 500, 1));
  },
})) {
  test(`after ${cause}, the keys still type the name`, async () => {
    const game = await inPlay();
    Object.assign(game.shared.flight, { score: 250, lives: 0 });
    game.until(() => game.texts.includes('Press or tap to go on'));
    act(game);
    game.wait(1);
    // They come in one frame, before the box has the keys back.
    const keys = ['Shift', 'M', 'o', 'Backspace', 'i', 'a'];
    game.frame(...keys.flatMap((key) => [{ ...keyDown('KeyM'), key }, keyUp('KeyM')]));
    game.press('Enter');
    assert.is(game.shared.scores[0]?.name, 'Mia');
  });
}

test('a player who gives up with a pad gets the letter board', async () => {
  const game = await inPlay();
  game.shared.flight.score = 70;
  pressAll(game, 'PadStart', 'PadUp', 'PadA');
  reach(game, 'confirm');
  pressAll(game, 'PadDown', 'PadA');
  reach(game, 'name entry');
  assert.ok(game.texts.includes('Q') && !/Type your name/.test(game.texts.join()));
});

test('a pad enters a name on the letter board', async () => {
  const game = await afterLosing(250, 'PadA');
  pressAll(game, 'PadA', 'PadB', 'PadRight', 'PadA', 'StickDown', 'PadA', 'PadStart');
  assert.equal(game.shared.scores, [{ id: game.shared.flight.id, name: 'BI', score: 250 }]);
});

test('the letter board shows only for a pad, and keys are told to type', async () => {
  const game = await afterLosing(250);
  game.press('ArrowRight');
  assert.ok(/Type your name/.test(game.texts.join()) && !game.texts.includes('Q'));
  game.press('PadA');
  assert.ok(game.texts.includes('Q') && game.texts.includes('Your name'));
});

for (const code of ['Enter', 'PadStart'] as const) {
  test(`${code} twice at the ending signs nothing, and later it takes an empty name`, async () => {
    const game = await afterLosing(250, code);
    game.press(code);
    assert.equal(game.stack, ['name entry']);
    game.wait(1);
    game.press(code);
    reach(game, 'top five');
    assert.equal(game.shared.scores, [{ id: game.shared.flight.id, name: 'Kite', score: 250 }]);
  });
}

test('giving up keeps a top-five score, and asks for a name', async () => {
  const game = await inPlay();
  game.shared.flight.score = 70;
  game.press('Escape');
  choose(game, 'Quit');
  choose(game, 'Yes');
  reach(game, 'name entry');
  assert.equal(game.stack, ['name entry']);
  assert.equal(game.shared.scores, [{ id: game.shared.flight.id, name: 'Kite', score: 70 }]);
});

/** The middle of a menu's row. */
function placeOf(game: Game, label: string): Point {
  game.frame();
  const call = game.ctx.calls.findLast(([name, text]) => name === 'fillText' && text === label);
  assert.ok(call, label);
  return { x: WIDTH / 2, y: Number(call[3]) };
}

test('the second click of a double click does nothing in the next scene', async () => {
  const game = await inPlay();
  game.press('Escape');
  for (const [label, scene] of [
    ['Options', 'options'],
    ['Done', 'pause'],
    ['Quit', 'confirm'],
  ] as const) {
    const { x, y } = placeOf(game, label);
    choose(game, { x, y });
    game.wait(0.2);
    game.click({ x: x + 5, y: y - 10 });
    game.wait(1);
    assert.equal([topOf(game), game.shared.options], [scene, DEFAULT_OPTIONS]);
  }
});

test("a click in a menu's first moment counts on another row, or after a key", async () => {
  const game = await inPlay();
  game.press('Escape');
  for (const [label, scene] of [
    ['Options', 'options'],
    ['Done', 'pause'],
    ['Resume', 'play'],
  ] as const) {
    game.click(placeOf(game, label));
    assert.is(topOf(game), scene);
  }
});

test('quick clicks on one row all count', async () => {
  const game = await atTitle();
  choose(game, 'Options');
  game.wait(0.6);
  const { y } = placeOf(game, 'Music: 3');
  for (let count = 0; count < 3; count++) game.click({ x: 140, y });
  assert.is(game.shared.options.music, 0);
});

test('the title names each way to pause', async () => {
  assert.match((await atTitle()).texts.join(), /Pause with Escape, P, Start or the corner button/);
});

test('only leaving fullscreen in play pauses, not entering it or leaving it in a pause', async () => {
  const game = await inPlay();
  for (const state of ['off', 'on'] as const) game.frame({ type: 'fullscreen', state });
  assert.is(topOf(game), 'play');
  game.press('KeyP');
  game.frame({ type: 'fullscreen', state: 'off' });
  assert.is(topOf(game), 'pause');
  game.press('KeyP');
  game.wait(0.1);
  assert.is(topOf(game), 'play');
});

test('leaving fullscreen pauses while the night fades in, but not from the title', async () => {
  for (const [isAtTitle, scene] of [
    [true, 'play'],
    [false, 'pause'],
  ] as const) {
    const game = await atTitle();
    game.frame({ type: 'fullscreen', state: 'on' });
    if (isAtTitle) game.frame({ type: 'fullscreen', state: 'off' });
    game.press('Enter');
    game.frame({ type: 'fullscreen', state: 'off' });
    game.wait(5);
    assert.is(topOf(game), scene);
  }
});

test('P pauses and resumes', async () => {
  const game = await inPlay();
  game.press('KeyP');
  assert.is(topOf(game), 'pause');
  game.press('KeyP');
  assert.is(topOf(game), 'play');
});

test('Right held on Shake flips it once', async () => {
  const game = await atTitle();
  pressAll(game, 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown');
  game.frame(keyDown('ArrowRight'));
  for (let frame = 0; frame < 120; frame++) {
    assert.is(game.shared.options.shake, false);
    game.frame();
  }
});

test('the town stays as dark as it was, behind the options of a pause', async () => {
  const game = await inPlay();
  skyOf(game).caught = 9;
  game.press('Escape');
  choose(game, 'Options');
  game.frame();
  const windows = game.ctx.calls.filter(([name, , y]) => name === 'fillRect' && y === HEIGHT - 48);
  assert.equal(windows.at(-1), ['fillRect', 0, HEIGHT - 48, WIDTH / 2, 40]);
});

test('the options ask for fullscreen, and show what the page answers', async () => {
  let asked = 0;
  const game = await atTitle(createShared(SILENCE, () => asked++));
  choose(game, 'Options');
  choose(game, 'Fullscreen: off');
  game.frame({ type: 'fullscreen', state: 'on' });
  assert.ok(game.texts.includes('Fullscreen: on'));
  game.frame({ type: 'fullscreen', state: 'unavailable' });
  choose(game, 'Fullscreen: unavailable');
  assert.is(asked, 1);
});

test('a rotation keeps every star in reach, and makes the kite safe for a moment', async () => {
  const game = await inPlay();
  game.resize(600, 1298);
  game.wait(3);
  const sky = skyOf(game);
  const count = sky.bodies.length;
  game.resize(1298, 600);
  const { x, y, width, height } = sky.arena.drift;
  const inside = sky.bodies.filter(
    (body) => body.x >= x && body.x <= x + width && body.y >= y && body.y <= y + height,
  );
  assert.ok(width > height && sky.kite.safe > 2);
  assert.equal([inside.length, topOf(game)], [count, 'play']);
});

test('the pause button moves clear of a notch', async () => {
  const game = await inPlay();
  game.frame({ type: 'insets', top: 0.15, right: 0, bottom: 0, left: 0 });
  game.click({ x: 565, y: 35 });
  assert.is(topOf(game), 'play');
  game.click({ x: 565, y: 125 });
  assert.is(topOf(game), 'pause');
});

test.run();
