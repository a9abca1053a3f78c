import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { arcade, reflex } from './lesson.ts';

test("a mini-game's points become tickets, under a HUD that is always there", () => {
  const game = simulate(arcade(), { shared: { tickets: 5 } });
  const until = (label: string) =>
    game.until(({ texts }) => (assert.match(texts.at(-1) ?? '', 'Tickets'), texts.includes(label)));
  game.click('Balloon');
  game.wait(0.6);
  for (let i = 0; i < 3; i++) game.press('Space');
  until('3 points');
  game.wait(0.5);
  game.press('Space');
  until('Arcade');
  assert.equal([game.shared.tickets, game.stack], [8, ['hall']]);
});

test('a mini-game runs alone, and a false start scores nothing', () => {
  for (const [early, points] of [
    [true, 0],
    [false, 38],
  ] as const) {
    const game = simulate(reflex(), { shared: { points: 0 } });
    if (!early) game.until(({ texts }) => texts.includes('Now!'));
    game.press('Space');
    game.wait(0.5);
    game.press('Space');
    assert.ok(game.ended && game.shared.points >= points && game.shared.points <= points * 2);
  }
});

test.run();
