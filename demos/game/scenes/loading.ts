import { clear, fade, load, named, type LoadStatus, type Scene } from 'scenelet';
import { TASKS } from '../assets.ts';
import { WIDTH } from '../rules/field.ts';
import { applyVolumes, type Shared } from '../shared.ts';
import { GOLD, INK, ROSE, SLATE, write } from '../view/theme.ts';
import { title } from './title.ts';

export function loading(): Scene<Shared> {
  return named(
    'loading',
    load(
      TASKS,
      (assets, shared) => {
        applyVolumes(shared);
        return fade(title(assets), { color: INK });
      },
      { draw },
    ),
  );
}

function draw(ctx: CanvasRenderingContext2D, { progress, failures }: LoadStatus): void {
  clear(ctx, INK);
  write(ctx, failures.length ? 'Press or tap to try again' : 'Loading', WIDTH / 2, 360);
  ctx.fillStyle = SLATE;
  ctx.fillRect(150, 396, 300, 6);
  ctx.fillStyle = GOLD;
  ctx.fillRect(150, 396, 300 * progress, 6);
  failures.forEach(({ name, error }, row) => {
    write(ctx, `${name}: ${String(error)}`, WIDTH / 2, 440 + 28 * row, { size: 18, color: ROSE });
  });
}
