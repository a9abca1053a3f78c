// A scene is a function. To change the screen, return another one.
// Any key or a tap starts. Escape or a tap goes back.
import { clear, pressed, run, text, type Game, type Scene } from 'scenelet';

// `run` calls this once a frame. It draws, and returns nothing to stay.
export const title: Scene = (ctx, events) => {
  clear(ctx, '#1b2350');
  text(ctx, 'Sunrise', 400, 260, { size: 72, bold: true, color: '#ffd166' });
  text(ctx, 'Press any key, or tap', 400, 350);
  if (pressed(events)) return play;
};

export const play: Scene = (ctx, events) => {
  clear(ctx, '#8ecae6');
  ctx.fillStyle = '#ffd166';
  ctx.arc(400, 400, 130, 0, 2 * Math.PI);
  ctx.fill();
  ctx.fillStyle = '#2a9d8f';
  ctx.fillRect(0, 400, 800, 200);
  text(ctx, 'Good morning', 400, 160, { size: 56, bold: true, color: '#1b2350' });
  text(ctx, 'Escape, or tap, for night', 400, 500);
  if (pressed(events, 'Escape', 'Pointer')) return title;
};

export const start = (): Game => run(title);

// Try: add a `sunset` scene between `play` and `title`.
