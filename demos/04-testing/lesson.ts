// Testing: a scene has no input but its arguments, so a test can supply them all.
// Any key or a tap stops the needle. Hit the green three times.
import { clear, named, pressed, run, text, type Game, type Scene } from 'scenelet';

export interface Shared {
  wins: number;
}

const GREEN = { left: 340, right: 460 };

export function round(number: number): Scene<Shared> {
  let travelled = 0;
  let needle = 100;

  const scene: Scene<Shared> = (ctx, events, dt, shared) => {
    // Time comes only from `dt`, so a test can pass a second in one call.
    travelled += 200 * number * dt;
    needle = 700 - Math.abs((travelled % 1200) - 600);

    clear(ctx, '#1b2350');
    text(ctx, `Round ${number} of 3`, 400, 150, { size: 48, bold: true });
    ctx.fillStyle = '#343f7d';
    ctx.fillRect(100, 270, 600, 60);
    ctx.fillStyle = '#06d6a0';
    ctx.fillRect(GREEN.left, 270, GREEN.right - GREEN.left, 60);
    ctx.fillStyle = '#ffd166';
    ctx.fillRect(needle - 4, 245, 8, 110);
    text(ctx, 'Press or tap on the green', 400, 440);

    if (!pressed(events)) return;
    if (needle < GREEN.left || needle > GREEN.right) return result('Missed');
    if (number < 3) return round(number + 1);
    shared.wins++;
    return result('You win');
  };
  // The name lets a test say where a scene went. The last argument lets it look inside.
  return named(`round ${number}`, scene, () => ({ needle }));
}

export function result(verdict: string): Scene<Shared> {
  return named('result', (ctx, events, _dt, shared) => {
    clear(ctx, '#12263a');
    text(ctx, verdict, 400, 230, { size: 72, bold: true, color: '#ffd166' });
    text(ctx, `Wins: ${shared.wins}`, 400, 320, { size: 32 });
    text(ctx, 'Press or tap to play again', 400, 440);
    if (pressed(events)) return round(1);
  });
}

export const start = (): Game<Shared> => run(round(1), { shared: { wins: 0 } });

// Try: narrow the green with each round. Write the test first.
