import type { Area } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { WIDTH } from '../rules/field.ts';
import type { Flight } from '../rules/flight.ts';
import { secondsLeft, type Sky } from '../rules/sky.ts';
import { drawSprite } from './sprites.ts';
import { AMBER, GOLD, INK, LILAC, ROSE, write } from './theme.ts';

const BAR = 72;
/** The last seconds of a night, which the HUD and the sound both point out. */
export const HURRY_SECONDS = 10;
export const PAUSE_BUTTON: Area = { x: WIDTH - BAR, y: 0, width: BAR, height: BAR };

export function drawHud(
  ctx: CanvasRenderingContext2D,
  assets: GameAssets,
  { score, lives }: Flight,
  sky: Sky,
): void {
  const { level, caught, time } = sky;
  const middle = BAR / 2;
  ctx.fillStyle = INK;
  ctx.fillRect(0, 0, WIDTH, BAR);
  ctx.fillStyle = secondsLeft(sky) <= HURRY_SECONDS ? ROSE : AMBER;
  ctx.fillRect(0, BAR - 5, WIDTH * Math.max(0, 1 - time / level.seconds), 5);
  ctx.fillStyle = LILAC;
  for (const x of [25, 40]) ctx.fillRect(PAUSE_BUTTON.x + x, middle - 13, 7, 24);

  write(ctx, Math.round(score), 22, middle, { size: 30, bold: true, align: 'left' });
  drawSprite(ctx, level.cast.moon ? assets.moon : assets.star, { x: 228, y: middle - 2 }, 50);
  const progress = `${Math.min(caught, level.goal)} / ${level.goal}`;
  write(ctx, progress, 258, middle, { size: 28, color: GOLD, bold: true, align: 'left' });
  for (let life = 0; life < lives; life++) {
    drawSprite(ctx, assets.kite, { x: 498 - 38 * life, y: middle - 2 }, 36);
  }
}
