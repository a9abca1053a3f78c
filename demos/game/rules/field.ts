import type { Area } from 'scenelet';
import { clamp, type Vector } from './vector.ts';

export const WIDTH = 600;
export const HEIGHT = 800;

/** Where the kite flies: between the HUD and the roofs. */
export const AIR: Area = { x: 14, y: 92, width: 572, height: 640 };

/** Where stars drift. There is always room to fly round one. */
export const DRIFT: Area = { x: 80, y: 160, width: 440, height: 500 };

/** Keeps `point` in `area`, and turns `heading` back from an edge that it has passed. */
export function confine(point: Vector, area: Area, heading?: Vector): void {
  const x = clamp(point.x, area.x, area.x + area.width);
  const y = clamp(point.y, area.y, area.y + area.height);
  if (heading && (x - point.x) * heading.x < 0) heading.x *= -1;
  if (heading && (y - point.y) * heading.y < 0) heading.y *= -1;
  point.x = x;
  point.y = y;
}

export function somewhereIn({ x, y, width, height }: Area): Vector {
  return { x: x + Math.random() * width, y: y + Math.random() * height };
}
