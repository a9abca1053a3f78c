import { fontOf, text, type TextStyle } from '../canvas/draw.ts';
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

/** A color without its alpha, for highlighted text, which a clear `background` would hide. It sets the fill style. */
export function opaque(ctx: CanvasRenderingContext2D, color: string): string {
  // Any color reads back as `#000000`, `rgba(0, 0, 0, 0.5)` or the like of `oklch(0 0 0 / 0.5)`.
  ctx.fillStyle = color;
  return ctx.fillStyle.replace(/(, [\d.]+| \/.*)\)$/, ')');
}

/** The width of a text at a font size of 1. */
export function widthOf(
  ctx: CanvasRenderingContext2D,
  value: string,
  { bold, font }: TextStyle,
): number {
  ctx.save();
  ctx.font = fontOf({ bold, size: 100, font });
  const { width } = ctx.measureText(value);
  ctx.restore();
  return width / 100;
}

/**
 * Writes in the middle of an area, at half its height. To leave `margin` on each side, the font
 * shrinks by up to half, and only then is the text squeezed. Labels with the same `widest` have one size.
 */
export function label(
  ctx: CanvasRenderingContext2D,
  value: string,
  { x, y, width, height }: Area,
  margin: number,
  { font, color }: Look,
  widest = value,
): void {
  const maxWidth = Math.max(width - 2 * margin, width / 2);
  const fitting = Math.floor(maxWidth / widthOf(ctx, widest, { font }));
  const size = Math.min(Math.max(fitting, height / 4), height / 2);
  text(ctx, value, x + width / 2, y + height / 2, { font, color, size, maxWidth });
}

/** The font and the colors of a `menu`, a `button` or a `field`. */
export interface Look {
  /** A CSS font family. Default: sans-serif. */
  font?: string;
  /** The text's color. Default: white. */
  color?: string;
  /** The color behind the text. Highlighted text has it too, without its alpha. Default: dark blue. */
  background?: string;
  /** The highlight's color. Default: gold. */
  accent?: string;
}
