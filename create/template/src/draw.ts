import { clear, sizeOf, text, type Point } from 'scenelet';
import { RADIUS, type Orbit, type Place } from './orbit.ts';

/** Draws the stars, and returns the middle of the screen, whose size follows the window. */
export function drawSky(ctx: CanvasRenderingContext2D): Point {
  clear(ctx, '#0d1030');
  for (let i = 1; i < 150; i++) dot(ctx, { angle: i * i, distance: i ** 0.5 * 37 }, 1, '#bcf6');
  return { x: sizeOf(ctx).width / 2, y: sizeOf(ctx).height / 2 };
}

export function drawOrbit(ctx: CanvasRenderingContext2D, orbit: Orbit): void {
  const { x, y } = drawSky(ctx);
  const light = (place: Place, size: number, color: string): void => {
    for (const scale of [1.3, 1.7, 2.2]) dot(ctx, place, size * scale, `${color}18`);
    dot(ctx, place, size, color);
  };
  for (let i = 0; i < 63; i++) dot(ctx, { angle: i / 10, distance: RADIUS }, 1.5, '#4a5090');
  for (let i = 1; i < 20; i++) {
    const angle = orbit.ship.angle - orbit.direction * i * 0.025;
    dot(ctx, { angle, distance: RADIUS }, 8 - i * 0.4, '#7df9ff30');
  }
  for (const flare of orbit.flares) light(flare, 7, '#ff5470');
  light({ angle: 0, distance: 0 }, 34 + orbit.glow * 8, '#ff7a59');
  light(orbit.gold, 8 - orbit.glow * 8, '#ffd700');
  light(orbit.ship, 8 + orbit.glow * 4, '#7df9ff');
  text(ctx, `${orbit.score}`, x, y + 2, { size: 32, bold: true });
}

function dot(ctx: CanvasRenderingContext2D, place: Place, size: number, color: string): void {
  const x = sizeOf(ctx).width / 2 + Math.cos(place.angle) * place.distance;
  const y = sizeOf(ctx).height / 2 + Math.sin(place.angle) * place.distance;
  ctx.fillStyle = color;
  ctx.beginPath();
  ctx.arc(x, y, size, 0, 2 * Math.PI);
  ctx.fill();
}
