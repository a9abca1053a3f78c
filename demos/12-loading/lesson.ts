// `load` waits for files behind a progress bar, and hands them to the next scene.
// The weather fails the first time: press any key, or tap, to retry. Then hold to rise.
import { clear, fade, held, imageAt, jsonAt, load, named, run, text } from 'scenelet';
import type { Game, Scene, Task } from 'scenelet';

export interface Sky {
  color: string;
  clouds: { x: number; y: number; size: number }[];
}

// A task is any function that returns a promise. This one is slow, and fails once, to show you both.
function unreliableWind(seconds: number): Task<number> {
  let tries = 0;
  return async () => {
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    if (++tries === 1) throw new Error('the weather station did not answer (on purpose)');
    return 90;
  };
}

export function loading(windSeconds = 0.7): Scene {
  const tasks = {
    balloon: imageAt('assets/balloon.svg'),
    sky: jsonAt<Sky>('assets/sky.json'),
    wind: unreliableWind(windSeconds),
  };
  // Each asset has its own type, and none can be missing.
  return named(
    'loading',
    load(tasks, ({ balloon, sky, wind }) => fade(flight(balloon, sky, wind))),
  );
}

export function flight(balloon: CanvasImageSource, sky: Sky, wind: number): Scene {
  let distance = 0;
  let y = 240;
  let climb = 0;

  return named('flight', (ctx, events, dt) => {
    distance += wind * dt;
    climb += ((held(events) ? 160 : -70) - climb) * 2 * dt;
    y = Math.min(Math.max(y - climb * dt, 10), 380);

    clear(ctx, sky.color);
    ctx.fillStyle = 'white';
    for (const cloud of sky.clouds) {
      const x = 800 - ((cloud.x + (distance * cloud.size) / 40) % 1100);
      ctx.roundRect(x, cloud.y, 4 * cloud.size, cloud.size, cloud.size / 2);
    }
    ctx.fill();
    ctx.fillStyle = '#2a9d8f';
    ctx.fillRect(0, 540, 800, 60);
    ctx.drawImage(balloon, 240, y, 120, 160);
    text(ctx, 'Hold any key, or a finger, to rise', 400, 570);
  });
}

export const start = (): Game => run(loading());

// Try: misspell a file's name, and read what the player would see.
