import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SILENCE } from '../src/audio/sound.ts';
import { createShared } from '../src/shared.ts';
import { atTitle, autoplay, choose, inPlay, storageWith } from './support.ts';

for (const [width, height] of [
  [600, 1298],
  [1298, 600],
  [960, 600],
] as const)
  test(`the game can be won at ${width}x${height}, from boot to the top five`, async () => {
    const game = await atTitle();
    game.resize(width, height);
    choose(game, 'Play');
    autoplay(game);
    game.wait(2);
    assert.ok(game.texts.includes('7 of 7 nights lit'));
    assert.equal(game.stack, ['won']);

    game.press('Enter');
    game.wait(0.5);
    game.fill('Your name', 'Ada');
    game.press('Enter');
    game.wait(0.5);
    const { id, score } = game.shared.flight;
    assert.equal(game.stack, ['top five']);
    assert.equal(game.shared.scores, [{ id, name: 'Ada', score }]);
    assert.ok(game.texts.includes('Ada') && game.texts.includes(`${score}`));
  });

test('the same seed and input give the same game, whatever is heard or shaken', async () => {
  const cues = new Set<string>();
  const heard = createShared({ ...SILENCE, play: (cue) => void cues.add(cue) });
  const states: string[] = [];
  for (const [shared, shake] of [
    [createShared(), true],
    [heard, false],
  ] as const) {
    const game = await inPlay(shared, 2, storageWith({ options: { shake } }));
    assert.is(shared.options.shake, shake);
    autoplay(game, () => shared.flight.night === 2);
    states.push(JSON.stringify([shared.flight, shared.sky]));
  }
  assert.is(states[0], states[1]);
  assert.ok(cues.has('catch') && cues.has('cleared'));
});

test.run();
