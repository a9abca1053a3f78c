// With `hz`, `update` runs at a fixed step, and `alpha` smooths the picture between steps.
// Any key or a tap kicks both balls. Escape or the button pauses.
import { button, clear, menu, phases, pop, pressed, push, run, text } from 'scenelet';
import type { Game, Phases, Scene } from 'scenelet';

// Far too slow, so that you can see each step. A real game would use 60.
export const HZ = 10;
const FLOOR = 470;

export function bounce(): Scene {
  let y = 160;
  let yBefore = y;
  let speed = 0;

  const parts: Phases = {
    hz: HZ,

    // `dt` is always 1 / HZ, so the ball takes the same path on every display.
    update(events, dt) {
      yBefore = y;
      // Most frames run no step at all, but exactly one step sees each press.
      if (pressed(events) && !pressed(events, 'Escape')) speed = -450;
      speed += 600 * dt;
      y = Math.min(Math.max(y + speed * dt, 140), FLOOR);
      if (y === FLOOR) speed = -600;
    },

    // `alpha` is how far time has come toward the next step, from 0 to 1.
    draw(ctx, _shared, alpha) {
      clear(ctx, '#1b2350');
      ctx.fillStyle = '#343f7d';
      ctx.fillRect(0, FLOOR + 36, 800, 100);
      ctx.fillRect(398, 0, 4, 600);
      drawBall(ctx, 200, y, '#ef476f', 'The last step');
      drawBall(ctx, 600, yBefore + (y - yBefore) * alpha, '#06d6a0', 'Between the last two');
    },
  };

  // A button needs every frame's events. The second argument is an ordinary scene, called after `draw`.
  return phases(parts, (ctx, events) => {
    text(ctx, `${HZ} steps a second. Press or tap to kick`, 24, 555, { align: 'left' });
    const pauses = button(ctx, events, 'Pause', { x: 630, y: 522, width: 150, height: 64 });
    if (pauses || pressed(events, 'Escape')) return push(pause());
  });
}

const pause = (): Scene =>
  menu({ title: 'Paused', items: [{ label: 'Resume', select: () => pop() }], back: () => pop() });

function drawBall(
  ctx: CanvasRenderingContext2D,
  x: number,
  y: number,
  color: string,
  caption: string,
): void {
  ctx.fillStyle = color;
  ctx.beginPath();
  ctx.arc(x, y, 36, 0, 2 * Math.PI);
  ctx.fill();
  text(ctx, caption, x, 50, { size: 30, bold: true, color });
}

export const start = (): Game => run(bounce());

// Try: set HZ to 4, and then to 45, which does not divide your display's rate.
