import { text, type TextStyle } from '../canvas/draw.ts';
import type { Area } from '../scene.ts';

/** The look that `menu`, `button` and `load` have by default. */
export const BACKDROP = '#10142b';
export const PANEL = '#232a4d';
export const ACCENT = '#ffd166';

/** Fills a box with round corners. */
export function fillBox(
  ctx: CanvasRenderingContext2D,
  { x, y, width, height }: Area,
  color: string,
  radius: number,
): void {
  ctx.fillStyle = color;
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, radius);
  ctx.fill();
}

/** Writes in the middle of an area, at half its height, squeezed to leave `margin` on each side. */
export function label(
  ctx: CanvasRenderingContext2D,
  value: string,
  { x, y, width, height }: Area,
  margin: number,
  style: TextStyle,
): void {
  text(ctx, value, x + width / 2, y + height / 2, {
    size: height / 2,
    maxWidth: width - 2 * margin,
    ...style,
  });
}

/** The font and the colors of a `menu`, a `button` or a `field`. */
export interface Look {
  /** A CSS font family. Default: sans-serif. */
  font?: string;
  /** The text's color. Default: white. */
  color?: string;
  /** The color behind the text, and of the text where it is highlighted. Default: dark blue. */
  background?: string;
  /** The highlight's color. Default: gold. */
  accent?: string;
}
