import type { Area, Events } from '../scene.ts';
import { drawButton } from '../ui/button.ts';
import type { Look } from '../ui/theme.ts';
import { showRoles } from './roles.ts';

/**
 * Draws a button, lit under the pointer, and returns whether it was clicked or tapped: pressed, and
 * released in this frame. Later in the frame, `pressed`, `clicked` and `tapped` with no area skip both.
 *
 * @example
 * if (button(ctx, events, 'Pause', { x: 680, y: 20, width: 100, height: 44 })) return push(pause());
 */
export function button(
  ctx: CanvasRenderingContext2D,
  events: Events,
  caption: string,
  area: Area,
  look?: Look,
): boolean {
  showRoles(ctx);
  return drawButton(ctx, events, caption, area, look);
}
