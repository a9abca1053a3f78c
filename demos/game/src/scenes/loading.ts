import { clear, fade, load, named, paragraph, type LoadStatus, type Scene } from 'scenelet';
import { TASKS } from '../assets.ts';
import type { Shared } from '../shared.ts';
import { MIDDLE, onStage } from '../view/layout.ts';
import { FONT, GOLD, INK, ROSE, SLATE, write } from '../view/theme.ts';
import { title } from './title.ts';

/** The most characters of an error that are shown. */
const MAX_CAUSE = 200;

export function loading(): Scene<Shared> {
  return named(
    'loading',
    load(TASKS, (assets) => fade(title(assets), { color: INK }), { draw }),
  );
}

function draw(
  ctx: CanvasRenderingContext2D,
  { progress, failures }: LoadStatus,
  { screen }: Shared,
): void {
  clear(ctx, INK);
  onStage(ctx, screen, () => {
    write(ctx, failures.length ? 'Press or tap to try again' : 'Loading', MIDDLE, 240);
    ctx.fillStyle = SLATE;
    ctx.fillRect(150, 276, 300, 6);
    ctx.fillStyle = GOLD;
    ctx.fillRect(150, 276, 300 * progress, 6);
    const [first, ...others] = failures;
    if (!first) return;
    // There is room for one cause, and files that fail together mostly have the same.
    let causes = `${first.name}: ${String(first.error).slice(0, MAX_CAUSE)}`;
    if (others.length)
      causes += `\n\nNot loaded either: ${others.map(({ name }) => name).join(', ')}`;
    const area = { x: 30, y: 310, width: 540, height: 280 };
    paragraph(ctx, causes, area, { size: 20, color: ROSE, font: FONT, align: 'center' });
  });
}
