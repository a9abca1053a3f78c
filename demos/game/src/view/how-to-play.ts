import { announce, type Point } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { between, clamp, unit } from '../rules/vector.ts';
import { drawBurst, drawFlash } from './effects.ts';
import { MIDDLE } from './layout.ts';
import { drawRibbon, drawSprite } from './sprites.ts';
import { easePop, GOLD, LILAC, write } from './theme.ts';

const AIM = 'Loop your tail round the stars before dawn.';
const CONTROLS = [
  'Steer with arrows, WASD, pad, mouse or finger.',
  'Pause with Escape, P, Start or the corner button.',
];
const STARS: readonly Point[] = [
  { x: MIDDLE - 34, y: 262 },
  { x: MIDDLE + 32, y: 256 },
  { x: MIDDLE + 2, y: 304 },
];
/** The shown flight goes from `-SPAN` to `SPAN`, and crosses itself at `±CROSSING`. */
const SPAN = 6;
const CROSSING = 2.16;

/** A level flight with one loop: round its middle it rises, and doubles back. */
function placeAt(along: number): Point {
  return {
    x: MIDDLE + 55 * along * (1 - 3.2 * Math.exp(-(along ** 2) / 4)),
    y: 372 - 160 * Math.exp(-(along ** 2) / 2.4),
  };
}

const stretch = (from: number, to: number): Point[] =>
  Array.from({ length: 30 }, (_, index) => placeAt(from + ((to - from) * index) / 29));

/** A kite that loops three stars over and over, and the rules in words. */
export function drawHowToPlay(
  ctx: CanvasRenderingContext2D,
  assets: GameAssets,
  time: number,
): void {
  const along = ((time * 3) % (2 * SPAN + 2)) - SPAN;
  const since = (along - CROSSING) / 3;

  if (since < 0) {
    for (const star of STARS) drawSprite(ctx, assets.star, star, 54 * easePop(along + SPAN));
  } else if (since < 1) {
    drawFlash(ctx, stretch(-CROSSING, CROSSING), since);
    for (const star of STARS) drawBurst(ctx, star, since, GOLD, 7, 60);
  }
  const kite = placeAt(along);
  // It fades in and out, as a wide screen has no edge near to hide it.
  ctx.globalAlpha = clamp(SPAN - Math.abs(along), 0, 1);
  drawRibbon(
    ctx,
    stretch(since < 0 ? Math.max(0.5 - SPAN, along - 6) : Math.max(CROSSING, along - 2), along),
  );
  drawSprite(ctx, assets.kite, kite, 52, unit(between(kite, placeAt(along + 0.01))));
  ctx.globalAlpha = 1;

  write(ctx, AIM, MIDDLE, 420, { bold: true });
  CONTROLS.forEach((line, row) =>
    write(ctx, line, MIDDLE, 456 + 28 * row, { size: 21, color: LILAC }),
  );
  announce(ctx, ['Startail.', AIM, ...CONTROLS].join(' '));
}
