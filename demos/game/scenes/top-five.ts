import { named, pressed, slide, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { WIDTH } from '../rules/field.ts';
import { TOP } from '../rules/scores.ts';
import type { Shared } from '../shared.ts';
import { drawScenery } from '../view/scenery.ts';
import { drawSprite } from '../view/sprites.ts';
import { CREAM, GOLD, LILAC, panel, write } from '../view/theme.ts';
import { title } from './title.ts';

/** `newest` is the place that was just taken, from 0. */
export function topFive(assets: GameAssets, newest?: number): Scene<Shared> {
  return named('top five', (ctx, events, _dt, { scores }) => {
    drawScenery(ctx, assets);
    write(ctx, 'Top five', WIDTH / 2, 116, { size: 48, color: GOLD, bold: true });
    panel(ctx, 176, 390);
    for (let place = 0; place < TOP; place++) {
      const entry = scores[place];
      const y = 231 + 70 * place;
      const style = {
        size: 32,
        color: place === newest ? GOLD : entry ? CREAM : LILAC,
        bold: !!entry,
      };
      if (place === newest) drawSprite(ctx, assets.star, { x: 78, y }, 60);
      else write(ctx, place + 1, 78, y, { size: 28, color: LILAC });
      write(ctx, entry?.name ?? '· · ·', 126, y, { ...style, align: 'left', maxWidth: 250 });
      if (entry) write(ctx, entry.score, 536, y, { ...style, align: 'right' });
    }
    write(ctx, 'Press or tap to go on', WIDTH / 2, 616);
    if (pressed(events)) return slide(title(assets), { seconds: 0.3, direction: 'right' });
  });
}
