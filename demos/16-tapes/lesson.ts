// `dev` records a tape of your play, so a crash can be replayed, and an edit keeps your place.
// Press 1 or 2, or tap a button. This lesson has a bug: let the seal eat until it shows.
import { button, clear, named, pressed, text, type Game, type Scene } from 'scenelet';
import { dev } from 'scenelet/dev';

export interface Shared {
  eaten: number;
}

export const createShared = (): Shared => ({ eaten: 0 });

export function pier(): Scene<Shared> {
  const bucket: number[] = [];

  const scene: Scene<Shared> = (ctx, events, _dt, shared) => {
    clear(ctx, '#1683a8');
    text(ctx, `The seal has eaten ${shared.eaten} cm of fish`, 400, 110, { size: 36, bold: true });
    bucket.forEach((length, i) =>
      drawFish(ctx, 160 + 240 * (i % 3), 210 + 140 * Math.floor(i / 3), length),
    );

    const area = { y: 480, width: 300, height: 80 };
    const fishes = button(ctx, events, '1 Fish', { ...area, x: 80 }) || pressed(events, 'Digit1');
    const feeds = button(ctx, events, '2 Feed', { ...area, x: 420 }) || pressed(events, 'Digit2');

    // A tape has the seed of `Math.random`, so a replay catches the same fish.
    if (fishes && bucket.length < 6) bucket.push(20 + Math.floor(Math.random() * 50));
    if (feeds) {
      const biggest = bucket.reduce((one, other) => Math.max(one, other));
      bucket.splice(bucket.indexOf(biggest), 1);
      shared.eaten += biggest;
    }
  };
  // The panel shows these locals, and a tape checks that a replay has the same ones.
  return named('pier', scene, () => ({ bucket }));
}

function drawFish(ctx: CanvasRenderingContext2D, x: number, y: number, length: number): void {
  ctx.fillStyle = '#ffd166';
  ctx.beginPath();
  ctx.ellipse(x, y, length, length / 2, 0, Math.PI, 3 * Math.PI);
  ctx.lineTo(x - 1.6 * length, y - length / 2);
  ctx.lineTo(x - 1.6 * length, y + length / 2);
  ctx.fill();
}

// `dev` takes the factory itself, where `run` takes its scene.
export const start = (): Game<Shared> => dev(pier, { shared: createShared() });

// Try: crash it, then write `if (feeds && bucket.length)`. You come back to that moment.
// Both tests expect the crash, so they then fail. Have them expect none.
