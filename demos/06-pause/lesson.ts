// `push` covers a scene, and `pop` goes back to it just as it was.
// Space or a tap turns you around. P, Escape or the corner pauses.
import { blurred, clear, clicked, named, pop, pressed, push, run, text } from 'scenelet';
import type { Game, Scene } from 'scenelet';

const PAUSE_CORNER = { x: 640, y: 0, width: 160, height: 100 };

export function play(): Scene {
  let angle = 0;
  let direction = 1;
  let star = 2;
  let stars = 0;

  return named('play', (ctx, events, dt) => {
    // `clicked` finds a press in an area. `blurred` is true while the player is in another window.
    const pausing =
      pressed(events, 'KeyP', 'Escape') || clicked(events, PAUSE_CORNER) || blurred(events);
    if (!pausing && pressed(events, 'Space', 'Pointer')) direction = -direction;
    angle += direction * 2 * dt;
    if (Math.cos(angle - star) > 0.98) {
      stars++;
      star += 1 + Math.random() * 4;
    }

    clear(ctx, '#1b2350');
    ctx.strokeStyle = '#343f7d';
    ctx.lineWidth = 6;
    ctx.arc(400, 300, 200, 0, 2 * Math.PI);
    ctx.stroke();
    drawOnRing(ctx, star, 14, '#ffd166');
    drawOnRing(ctx, angle, 24, '#4cc9f0');
    text(ctx, `Stars: ${stars}`, 30, 50, { size: 32, align: 'left' });
    text(ctx, 'Pause', 720, 50, { size: 32, color: '#8ecae6' });

    // Draw first, then return: this picture is what the pause screen lies on.
    if (pausing) return push(pause());
  });
}

export function pause(): Scene {
  return named('pause', (ctx, events) => {
    // The game's picture is put back before each frame, so this dim never builds up.
    clear(ctx, 'rgba(0, 0, 0, 0.6)');
    text(ctx, 'Paused', 400, 275, { size: 64, bold: true });
    text(ctx, 'Press any key, or tap', 400, 340);
    if (pressed(events)) return pop();
  });
}

function drawOnRing(
  ctx: CanvasRenderingContext2D,
  angle: number,
  size: number,
  color: string,
): void {
  ctx.fillStyle = color;
  ctx.beginPath();
  ctx.arc(400 + 200 * Math.cos(angle), 300 + 200 * Math.sin(angle), size, 0, 2 * Math.PI);
  ctx.fill();
}

export const start = (): Game => run(play());

// Try: let R in `pause` return `pop(play())`, which pops and then starts a new game.
