import { sizeOf, type Area } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import type { Flight } from '../rules/flight.ts';
import { secondsLeft, type Sky } from '../rules/sky.ts';
import { drawSprite } from './sprites.ts';
import { AMBER, GOLD, INK, ROSE, write } from './theme.ts';

const BAR = 72;
/** The last seconds of a night, which the HUD and the sound both point out. */
export const HURRY_SECONDS = 10;

export function pauseButton(screen: Area): Area {
  return { x: screen.x + screen.width - 104, y: screen.y, width: 104, height: BAR - 5 };
}

/** Its bar runs under a notch, and all that is on the bar stays in `screen`. */
export function drawHud(
  ctx: CanvasRenderingContext2D,
  assets: GameAssets,
  screen: Area,
  { score, lives }: Flight,
  sky: Sky,
): void {
  const { level, caught, time } = sky;
  const button = pauseButton(screen);
  const y = screen.y + BAR / 2;
  const middle = screen.x + screen.width / 2;
  ctx.fillStyle = INK;
  ctx.fillRect(0, 0, sizeOf(ctx).width, screen.y + BAR);
  ctx.fillStyle = secondsLeft(sky) <= HURRY_SECONDS ? ROSE : AMBER;
  ctx.fillRect(
    screen.x,
    screen.y + BAR - 5,
    screen.width * Math.max(0, 1 - time / level.seconds),
    5,
  );

  write(ctx, Math.round(score), screen.x + 22, y, { size: 30, bold: true, align: 'left' });
  drawSprite(ctx, level.cast.moon ? assets.moon : assets.star, { x: middle - 100, y: y - 2 }, 50);
  const progress = `${Math.min(caught, level.goal)} / ${level.goal}`;
  write(ctx, progress, middle - 70, y, { size: 28, color: GOLD, bold: true, align: 'left' });
  for (let life = 0; life < lives; life++) {
    drawSprite(ctx, assets.kite, { x: button.x - 26 - 38 * life, y: y - 2 }, 36);
  }
}

/** The HUD for a screen reader. Each change is read out whole, so the clock is there only once. */
export function describeHud({ score, lives }: Flight, sky: Sky): string {
  const { level, caught } = sky;
  const hurry = secondsLeft(sky) <= HURRY_SECONDS ? 'Dawn is near. ' : '';
  return `${hurry}Kites: ${lives}. Caught: ${Math.min(caught, level.goal)} of ${level.goal}. Score: ${score}.`;
}

/** One line along the bottom of the screen. */
export function drawNotice(ctx: CanvasRenderingContext2D, screen: Area, line: string): void {
  const top = screen.y + screen.height - 44;
  ctx.fillStyle = ROSE;
  ctx.fillRect(0, top, sizeOf(ctx).width, 44);
  write(ctx, line, screen.x + screen.width / 2, top + 22, { size: 22, color: INK });
}
