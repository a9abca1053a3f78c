import { named, script, wait, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { KINDS } from '../rules/bodies.ts';
import { WIDTH } from '../rules/field.ts';
import { createSky, type Level } from '../rules/sky.ts';
import type { Shared } from '../shared.ts';
import { drawSky } from '../view/sky.ts';
import { drawSprite } from '../view/sprites.ts';
import { easePop, GOLD, LILAC, panel, write } from '../view/theme.ts';
import { play } from './play.ts';

const MIDDLE = WIDTH / 2;

/** Sets up the flight's current night, and says what is new in it. */
export function countdown(assets: GameAssets): Scene<Shared> {
  return named(
    'countdown',
    script(function* (shared) {
      const { night } = shared.flight;
      const level = assets.levels[night];
      if (!level) throw new RangeError(`assets/levels.json has no night ${night + 1}`);
      const sky = createSky(level);
      shared.sky = sky;

      for (const count of [3, 2, 1]) {
        shared.sound.play('count');
        yield* wait(1.1, (t, { ctx }) => {
          drawSky(ctx, assets, sky);
          drawCard(ctx, assets, level, night);
          write(ctx, count, MIDDLE, 520, {
            size: Math.round(30 + 54 * easePop(t * 3)),
            bold: true,
          });
        });
      }
      shared.sound.play('go');
      return play(assets, sky);
    }),
  );
}

function drawCard(
  ctx: CanvasRenderingContext2D,
  assets: GameAssets,
  level: Level,
  night: number,
): void {
  panel(ctx, 180, 410);
  write(ctx, `Night ${night + 1} of ${assets.levels.length}`, MIDDLE, 222, { color: LILAC });
  write(ctx, level.name, MIDDLE, 270, { size: 48, color: GOLD, bold: true });
  KINDS.filter((kind) => level.cast[kind]).forEach((kind, index, { length }) => {
    drawSprite(ctx, assets[kind], { x: MIDDLE + 78 * (index - (length - 1) / 2), y: 342 }, 72);
  });
  level.hint.forEach((line, row) => write(ctx, line, MIDDLE, 408 + 34 * row, { size: 23 }));
}
