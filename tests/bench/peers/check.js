import assert from 'node:assert/strict';

/** Plays a round with real key events, and throws unless it is the high-score game. */
export async function checkPlays({ engine, call, keyboard }) {
  const expect = (holds, what) => assert.ok(holds, `${engine.name}: expected that ${what}`);
  const after = async (frames) => {
    await call('advance', frames);
    return call('look');
  };
  const tap = async (key) => {
    await keyboard.down(key);
    await call('advance', 2);
    await keyboard.up(key);
    return after(5);
  };

  const title = await after(1);
  expect(title.background === 'navy' && title.hasText, 'the game opens on its title');

  const start = await tap('KeyJ');
  expect(start.background === 'black' && start.hasText, 'any key starts a round');
  expect(Math.abs(start.square - 375) <= 1, `the square starts at 375, not ${start.square}`);

  await keyboard.down('ArrowRight');
  let moved = await after(1);
  for (let frame = 2; frame <= 60; frame++) {
    const before = moved;
    moved = await after(1);
    expect(moved.square > before.square, `Right moves the square on frame ${frame}`);
  }
  await keyboard.up('ArrowRight');
  const stopped = await after(5);
  const distance = stopped.square - start.square;
  expect(Math.abs(distance - 200) <= 5, `a second of Right is 200 px, not ${distance}`);

  const ten = await tap('Space');
  const twenty = await tap('Space');
  expect(new Set([stopped.hash, ten.hash, twenty.hash]).size === 3, 'each Space shows a new score');

  const end = await tap('Escape');
  expect(end.background === 'navy' && end.hash !== title.hash, 'Escape shows a new title');
  const highScore = await call('highScore');
  expect(highScore === 20, `the high score is 20, not ${highScore}`);

  expect((await tap('Enter')).hash === start.hash, 'the next round starts afresh');
  expect((await tap('Escape')).hash === end.hash, 'a worse round leaves the high score');
}
