import { announce, named, pressed, slide, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { signatureOf, TOP } from '../rules/scores.ts';
import { hasPlace, type Shared } from '../shared.ts';
import { MIDDLE, onStage } from '../view/layout.ts';
import { drawScenery } from '../view/scenery.ts';
import { drawSprite } from '../view/sprites.ts';
import { CREAM, GOLD, LILAC, panel, ROSE, write } from '../view/theme.ts';
import { withoutDoubleClick } from './double-click.ts';
import { title } from './title.ts';

/** How a flight that took a place stands now. */
export function standingOf(shared: Shared): string {
  const { score } = shared.flight;
  return hasPlace(shared)
    ? `${score} makes the top five`
    : `Another tab has pushed out your ${score}`;
}

/** `isSigned` says that the flight has just been signed, so its entry is pointed out. */
export function topFive(assets: GameAssets, isSigned = false): Scene<Shared> {
  const frame: Scene<Shared> = (ctx, events, _dt, shared) => {
    const { flight, screen } = shared;
    const scores = shared.scores.map((entry) => ({ ...entry, name: signatureOf(entry.name) }));
    const loss = isSigned && !hasPlace(shared) && standingOf(shared);
    announce(ctx, scores.length ? 'Top five.' : 'Top five. No scores yet.');
    scores.forEach(({ name, score }, place) => announce(ctx, `${place + 1}: ${name}, ${score}.`));
    if (loss) announce(ctx, `${loss}.`);
    announce(ctx, 'Press or tap to go on.');
    drawScenery(ctx, assets);
    onStage(ctx, screen, () => {
      write(ctx, 'Top five', MIDDLE, 54, { size: 48, color: GOLD, bold: true });
      panel(ctx, 96, 340);
      for (let place = 0; place < TOP; place++) {
        const entry = scores[place];
        const isNewest = isSigned && entry?.id === flight.id;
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
      if (loss) write(ctx, loss, MIDDLE, 414, { size: 21, color: ROSE });
      write(ctx, 'Press or tap to go on', MIDDLE, 466);
    });
    if (pressed(events)) return slide(title(assets), { seconds: 0.3, direction: 'right' });
  };
  return named('top five', withoutDoubleClick(frame));
}
