import { clear, sizeOf } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { AMBER, CREAM, GOLD, NIGHT, SLATE } from './theme.ts';

const TOWN = { width: 600, height: 130 };
/** There is one faint star in the distance to each patch of this many pixels. */
const STAR_ROOM = 10_000;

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
  const { width, height } = sizeOf(ctx);
  clear(ctx, color);
  ctx.fillStyle = `${CREAM}4d`;
  for (let star = 0; star < (width * height) / STAR_ROOM; star++) {
    // Fractions that never fall into step scatter them, with no random numbers.
    ctx.fillRect(((star * star * 0.7549) % 1) * width, ((star * 0.618) % 1) * height * 0.8, 2, 2);
  }
  ctx.drawImage(assets.haze, 0, 0, width, height);
  if (dawn > 0) {
    ctx.fillStyle = `${AMBER}38`;
    for (const radius of [460, 290, 150]) {
      ctx.beginPath();
      ctx.arc(width / 2, height - 70, radius * dawn, 0, 2 * Math.PI);
      ctx.fill();
    }
  }
  ctx.fillStyle = SLATE;
  ctx.fillRect(0, height - 48, width, 40);
  ctx.fillStyle = GOLD;
  ctx.fillRect(0, height - 48, width * Math.min(lit, 1), 40);
  // The copies overlap by a pixel or two, or light would show between them.
  for (let x = 0; x < width; x += TOWN.width - 2)
    ctx.drawImage(assets.town, x, height - TOWN.height);
}
