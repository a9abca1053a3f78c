import { announce, named, pressed, slide, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { TOP } from '../rules/scores.ts';
import type { Shared } from '../shared.ts';
import { MIDDLE, onStage } from '../view/layout.ts';
import { drawScenery } from '../view/scenery.ts';
import { drawSprite } from '../view/sprites.ts';
import { CREAM, GOLD, LILAC, panel, write } from '../view/theme.ts';
import { withoutDoubleClick } from './double-click.ts';
import { title } from './title.ts';

/** `newest` is the id of the entry that was just signed. Another tab's score may yet move it down. */
export function topFive(assets: GameAssets, newest?: number): Scene<Shared> {
  const frame: Scene<Shared> = (ctx, events, _dt, { scores, screen }) => {
    announce(ctx, scores.length ? 'Top five.' : 'Top five. No scores yet.');
    scores.forEach(({ name, score }, place) => announce(ctx, `${place + 1}: ${name}, ${score}.`));
    announce(ctx, 'Press or tap to go on.');
    drawScenery(ctx, assets);
    onStage(ctx, screen, () => {
      write(ctx, 'Top five', MIDDLE, 54, { size: 48, color: GOLD, bold: true });
      panel(ctx, 96, 340);
      for (let place = 0; place < TOP; place++) {
        const entry = scores[place];
        const isNewest = newest !== undefined && entry?.id === newest;
        const y = 136 + 60 * place;
        const style = {
          size: 32,
          color: isNewest ? GOLD : entry ? CREAM : LILAC,
          bold: !!entry,
        };
        if (isNewest) drawSprite(ctx, assets.star, { x: 78, y }, 60);
        else write(ctx, place + 1, 78, y, { size: 28, color: LILAC });
        write(ctx, entry?.name ?? '· · ·', 126, y, { ...style, align: 'left', maxWidth: 270 });
        if (entry) write(ctx, entry.score, 536, y, { ...style, align: 'right' });
      }
      write(ctx, 'Press or tap to go on', MIDDLE, 466);
    });
    if (pressed(events)) return slide(title(assets), { seconds: 0.3, direction: 'right' });
  };
  return named('top five', withoutDoubleClick(frame));
}
