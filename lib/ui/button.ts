import { clicked, inside, pointer } from '../input/queries.ts';
import type { Area, Events } from '../scene.ts';
import { ACCENT, fillBox, label, PANEL, type Look } from './theme.ts';

/**
 * Draws a button, lit under the pointer, and says whether it was clicked or tapped this frame.
 *
 * @example
 * if (button(ctx, events, 'Pause', { x: 680, y: 20, width: 100, height: 44 })) return push(pause());
 */
export function button(
  ctx: CanvasRenderingContext2D,
  events: Events,
  caption: string,
  area: Area,
  { font, color, background = PANEL, accent = ACCENT }: Look = {},
): boolean {
  const at = pointer(events);
  const lit = at && inside(at, area);
  ctx.save();
  fillBox(ctx, area, lit ? accent : background, area.height / 5);
  label(ctx, caption, area, area.height / 5, { font, color: lit ? background : color });
  ctx.beginPath();
  ctx.restore();
  return !!clicked(events, area);
}
