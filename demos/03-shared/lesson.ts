// Shared state: what must outlive a scene goes in `shared`.
// Any key starts. Left and Right move, Space scores, Escape ends the round.
import { axis, clear, pressed, run, text, type Game, type Scene } from 'scenelet';

interface Shared {
  highScore: number;
}

export function title(): Scene<Shared> {
  // Every scene gets the same object as its fourth argument.
  return (ctx, events, _dt, shared) => {
    clear(ctx, 'navy');
    text(ctx, 'Press any key to start', 400, 280);
    text(ctx, `High Score: ${shared.highScore}`, 400, 320);
    if (pressed(events)) return play();
  };
}

export function play(): Scene<Shared> {
  let x = 375;
  let score = 0;
  return (ctx, events, dt, shared) => {
    x += axis(events, 'ArrowLeft', 'ArrowRight') * 200 * dt;
    if (pressed(events, 'Space')) score += 10;
    clear(ctx);
    ctx.fillStyle = 'white';
    ctx.fillRect(x, 275, 50, 50);
    text(ctx, `Score: ${score}`, 400, 40);
    if (pressed(events, 'Escape')) {
      shared.highScore = Math.max(shared.highScore, score);
      return title();
    }
  };
}

// The scenes need a `highScore`, so this does not compile without one.
export const start = (): Game<Shared> => run(title(), { shared: { highScore: 0 } });

// Try: count the rounds played in `shared`, and show the count on the title.
