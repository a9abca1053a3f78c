import { named, phases, slide, typed, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { DONE, ERASE, KEYS, movedCursor, struckKey, type Key } from '../letter-board.ts';
import { WIDTH } from '../rules/field.ts';
import { NAME_LENGTH, placeOf, tidyName, withEntry } from '../rules/scores.ts';
import type { Shared } from '../shared.ts';
import { drawScenery } from '../view/scenery.ts';
import { CREAM, GOLD, INK, LILAC, panel, SLATE, write } from '../view/theme.ts';
import { topFive } from './top-five.ts';

export function nameEntry(assets: GameAssets): Scene<Shared> {
  let name = '';
  let cursor = 0;
  /** Only a pad has a cursor. Without one OK is lit, as that is what Enter does. */
  let usesPad = false;

  return named(
    'name entry',
    phases({
      update(events, _dt, shared) {
        usesPad ||= events.some(({ type }) => type === 'paddown');
        cursor = movedCursor(events, cursor);
        const key = struckKey(events, cursor);
        const before = name;
        name = typed(events, name);
        if (key === ERASE) name = name.slice(0, -1);
        else if (key && key !== DONE) name += key;
        name = tidyName(name);
        if (name !== before) shared.sound.play('move');
        if (key !== DONE) return;

        const { score } = shared.flight;
        const place = placeOf(shared.scores, score);
        shared.scores = withEntry(shared.scores, { name: name || 'KITE', score });
        shared.sound.play('select');
        return slide(topFive(assets, place), { seconds: 0.3 });
      },
      draw(ctx, { flight }) {
        drawScenery(ctx, assets);
        write(ctx, 'Sign the sky', WIDTH / 2, 96, { size: 48, color: GOLD, bold: true });
        write(ctx, `${flight.score} makes the top five`, WIDTH / 2, 148, { color: LILAC });
        panel(ctx, 196, 450);
        drawName(ctx, name);
        KEYS.forEach((key, index) =>
          drawKey(ctx, key, usesPad ? index === cursor : key.label === DONE),
        );
      },
    }),
  );
}

function drawName(ctx: CanvasRenderingContext2D, name: string): void {
  for (let slot = 0; slot < NAME_LENGTH; slot++) {
    const x = WIDTH / 2 + 60 * (slot - (NAME_LENGTH - 1) / 2);
    write(ctx, name.charAt(slot), x, 256, { size: 48, bold: true });
    ctx.fillStyle = slot === name.length ? GOLD : SLATE;
    ctx.fillRect(x - 24, 290, 48, 5);
  }
}

function drawKey(
  ctx: CanvasRenderingContext2D,
  { label, x, y, width, height }: Key,
  lit: boolean,
): void {
  ctx.fillStyle = lit ? GOLD : SLATE;
  ctx.beginPath();
  ctx.roundRect(x + 4, y + 4, width - 8, height - 8, 14);
  ctx.fill();
  write(ctx, label, x + width / 2, y + height / 2, {
    size: 28,
    color: lit ? INK : CREAM,
    bold: true,
  });
}
