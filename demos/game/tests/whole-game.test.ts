import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SILENCE } from '../audio/sound.ts';
import { createShared } from '../shared.ts';
import { atTitle, autoplay, inPlay } from './support.ts';

test('the game can be won, from boot to the top five', async () => {
  const game = await atTitle();
  game.click('Play');
  autoplay(game);
  game.wait(2);
  assert.ok(game.texts.includes('7 of 7 nights lit'));
  assert.equal(game.stack, ['won']);

  game.press('Enter');
  game.wait(0.5);
  for (const code of ['KeyA', 'KeyD', 'KeyA', 'Enter'] as const) game.press(code);
  game.wait(0.5);
  const { score } = game.shared.flight;
  assert.equal(game.stack, ['top five']);
  assert.equal(game.shared.scores, [{ name: 'ADA', score }]);
  assert.ok(game.texts.includes('ADA') && game.texts.includes(`${score}`));
});

test('the same seed and input give the same game, whatever is heard or shaken', async () => {
  const cues = new Set<string>();
  const heard = createShared({ ...SILENCE, play: (cue) => void cues.add(cue) });
  heard.options.shake = false;
  const states: string[] = [];
  for (const shared of [createShared(), heard]) {
    autoplay(await inPlay(shared, 2), () => shared.flight.night === 2);
    states.push(JSON.stringify([shared.flight, shared.sky]));
  }
  assert.is(states[0], states[1]);
  assert.ok(cues.has('catch') && cues.has('cleared'));
});

test.run();
