import { clear } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { HEIGHT, WIDTH } from '../rules/field.ts';
import { AMBER, GOLD, NIGHT, SLATE } from './theme.ts';

interface Mood {
  readonly color?: string;
  /** How far the sun has risen, from 0 to 1. */
  readonly dawn?: number;
  /** The share of the town's windows that are lit. */
  readonly lit?: number;
}

/** The whole screen: the night and the town beneath it. */
export function drawScenery(
  ctx: CanvasRenderingContext2D,
  assets: GameAssets,
  { color = NIGHT, dawn = 0, lit = 1 }: Mood = {},
): void {
  clear(ctx, color);
  ctx.drawImage(assets.haze, 0, 0);
  if (dawn > 0) {
    ctx.fillStyle = `${AMBER}38`;
    for (const radius of [460, 290, 150]) {
      ctx.beginPath();
      ctx.arc(WIDTH / 2, HEIGHT - 70, radius * dawn, 0, 2 * Math.PI);
      ctx.fill();
    }
  }
  ctx.fillStyle = SLATE;
  ctx.fillRect(0, HEIGHT - 48, WIDTH, 40);
  ctx.fillStyle = GOLD;
  ctx.fillRect(0, HEIGHT - 48, WIDTH * Math.min(lit, 1), 40);
  ctx.drawImage(assets.town, 0, HEIGHT - 130);
}
