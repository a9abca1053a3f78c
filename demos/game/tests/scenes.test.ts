import type { Code } from 'scenelet';
import { keyDown, pointerAt, pointerDown, simulate, type Simulation } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SILENCE, type Track } from '../audio/sound.ts';
import { boot, HEIGHT, WIDTH } from '../game.ts';
import type { Sky } from '../rules/sky.ts';
import { createShared, type Shared } from '../shared.ts';
import { assets, atTitle, inPlay, topOf } from './support.ts';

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

/** Loses with this score, and goes past the game over. */
async function afterLosing(score: number): Promise<Game> {
  const game = await inPlay();
  Object.assign(game.shared.flight, { score, lives: 0 });
  game.until(() => game.texts.includes('Press or tap to go on'));
  game.press('Space');
  game.wait(0.5);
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

test('the title says how to play, and leads to the top five and back', async () => {
  const game = await atTitle();
  assert.match(game.texts.join(), 'Loop your tail');
  game.click('Top five');
  reach(game, 'top five');
  game.press('PadA');
  assert.equal(game.stack, ['title']);
});

test('options change what is saved, and the volume', async () => {
  let heard: number[] = [];
  const game = await atTitle(
    createShared({ ...SILENCE, volumes: (...both) => void (heard = both) }),
  );
  assert.equal(heard, [0.6, 0.8]);
  game.click('Options');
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
  game.click('Play');
  game.wait(2);
  assert.equal(game.stack, ['journey', 'countdown']);
  for (const shown of ['First Light', '2', '0 / 18']) assert.ok(game.texts.includes(shown), shown);
  assert.is(skyOf(game).time, 0);
});

for (const [device, event] of Object.entries({
  key: keyDown('KeyA'),
  stick: { type: 'paddown', code: 'StickLeft', pad: 0 } as const,
  mouse: pointerAt(20, 640),
  finger: pointerDown(20, 640, 1),
})) {
  test(`a ${device} steers the kite`, async () => {
    const game = await inPlay();
    game.frame(pointerAt(500, 100));
    game.frame(event);
    game.wait(0.6);
    assert.ok(skyOf(game).kite.x < 200);
  });
}

for (const [cause, act] of Object.entries<(game: Game) => void>({
  Escape: (game) => game.press('Escape'),
  Start: (game) => game.press('PadStart'),
  'its button': (game) => game.click({ x: 565, y: 35 }),
  'leaving the window': (game) => game.frame({ type: 'blur' }),
})) {
  test(`${cause} pauses the night, and it goes on from there`, async () => {
    const game = await inPlay();
    act(game);
    const { time } = skyOf(game);
    game.wait(5);
    assert.equal([topOf(game), skyOf(game).time], ['pause', time]);
    game.click('Resume');
    assert.equal(game.stack, ['journey', 'play']);
  });
}

test('the music spans the nights, and stops for a pause but not for its options', async () => {
  const tracks: (Track | null)[] = [];
  const game = await inPlay(
    createShared({ ...SILENCE, music: (track) => void tracks.push(track) }),
  );
  skyOf(game).caught = 99;
  reach(game, 'countdown');
  assert.equal(tracks.splice(0), ['lullaby', 'flight']);
  game.press('KeyP');
  game.click('Options');
  assert.equal(game.stack, ['journey', 'countdown', 'pause', 'options']);
  pressAll(game, 'Escape', 'Escape');
  assert.equal(tracks, [null, 'lullaby', null, 'flight']);
});

test('quitting asks first, and the next game starts afresh', async () => {
  const game = await inPlay();
  game.shared.flight.score = 70;
  game.press('Escape');
  for (const [answer, next] of [
    ['No', 'pause'],
    ['Yes', 'title'],
  ] as const) {
    game.click('Quit');
    reach(game, 'confirm');
    game.click(answer);
    reach(game, next);
  }
  assert.equal(game.stack, ['title']);
  game.click('Play');
  assert.is(game.shared.flight.score, 0);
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

for (const [device, sign] of Object.entries<(game: Game) => void>({
  keys: (game) => pressAll(game, 'KeyB', 'KeyX', 'Backspace', 'KeyI', 'Enter'),
  pad: (game) =>
    pressAll(game, 'PadA', 'PadB', 'PadRight', 'PadA', 'StickDown', 'PadA', 'PadStart'),
  pointer: (game) => ['B', 'X', 'Del', 'I', 'OK'].forEach((label) => game.click(label)),
})) {
  test(`a name is entered by ${device}`, async () => {
    const game = await afterLosing(250);
    sign(game);
    reach(game, 'top five');
    assert.equal(game.shared.scores, [{ name: 'BI', score: 250 }]);
  });
}

test.run();
