// `phases` keeps what changes apart from what draws.
// Any key or a tap kicks the ball while it is low. Keep it off the ground.
import { clear, phases, pressed, run, text } from 'scenelet';
import type { Events, Game, Next, Scene } from 'scenelet';

// As an object, with the state in the factory's locals.
export function title(kicks = 0): Scene {
  let time = 0;
  return phases({
    update(events, dt) {
      time += dt;
      // A kick that comes too late must not skip the score.
      const isReady = !kicks || time > 1;
      if (isReady && pressed(events)) return phases(new Juggle());
    },
    draw(ctx) {
      drawPitch(ctx, 490 - 120 * Math.abs(Math.sin(3 * time)));
      text(ctx, 'Keep it up', 400, 110, { size: 64, bold: true, color: '#ffd166' });
      text(ctx, kicks ? `Kicks: ${kicks}` : 'Press any key, or tap', 400, 190);
    },
  });
}

// As a class, with the state in its fields. It extends nothing.
export class Juggle {
  y = 100;
  speed = 0;
  kicks = 0;

  // `update` draws nothing, so a test can call it with no context.
  update(events: Events, dt: number): Next {
    const gravity = 600 + 60 * this.kicks;
    this.speed += gravity * dt;
    this.y += this.speed * dt;
    if (pressed(events) && this.y > 380 && this.speed > 0) {
      this.speed = -Math.sqrt(gravity * 640);
      this.kicks++;
    }
    if (this.y > 490) return title(this.kicks);
  }

  // `draw` has no events and no `dt`, so it has no reason to change anything.
  draw(ctx: CanvasRenderingContext2D): void {
    drawPitch(ctx, this.y);
    text(ctx, this.kicks, 700, 90, { size: 80, bold: true });
    text(ctx, 'Kick here', 130, 450, { color: '#8ecae6' });
  }
}

function drawPitch(ctx: CanvasRenderingContext2D, ballY: number): void {
  clear(ctx, '#1b2350');
  ctx.fillStyle = '#2a356e';
  ctx.fillRect(0, 380, 800, 140);
  ctx.fillStyle = '#2a9d8f';
  ctx.fillRect(0, 520, 800, 80);
  ctx.fillStyle = '#ff7b54';
  ctx.arc(400, ballY, 30, 0, 2 * Math.PI);
  ctx.fill();
}

export const start = (): Game => run(title());

// Try: squash the ball as it speeds up. Which of the two methods has to change?
