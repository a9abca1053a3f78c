// Under `dev` you can go back to any frame, look at it, and play on from there.
// Space, Up or a tap jumps. When you trip, open the dev panel and drag the timeline back.
import { button, clear, named, pressed, text, type Game, type Scene } from 'scenelet';
import { dev } from 'scenelet/dev';

// The panel shows `shared`, so what you want to watch goes here.
export interface Shared {
  hare: { x: number; height: number; climb: number };
}

export const createShared = (): Shared => ({ hare: { x: 0, height: 0, climb: 0 } });

const JUMP_SPEED = 760;
const GROUND = 400;
const AGAIN = { x: 590, y: 24, width: 190, height: 70 };
const fenceAt = (number: number): number => 900 + 520 * number + 110 * Math.sin(5 * number);
const nearestFence = (x: number): number => Math.max(0, Math.round((x - 900) / 520));

export function ready(): Scene<Shared> {
  return named('ready', (ctx, events, _dt, shared) => {
    Object.assign(shared, createShared());
    drawMeadow(ctx, shared, 'Second Chance', 'Space, or a tap, to run and to jump');
    if (pressed(events, 'Space', 'ArrowUp', 'Pointer')) return race();
  });
}

// Nothing here is written for going back. It is enough that time comes only from `dt`.
export function race(): Scene<Shared> {
  return named('race', (ctx, events, dt, shared) => {
    const { hare } = shared;
    if (hare.height === 0 && pressed(events, 'Space', 'ArrowUp', 'Pointer'))
      hare.climb = JUMP_SPEED;
    hare.x += Math.min(340 + hare.x / 30, 600) * dt;
    hare.height = Math.max(hare.height + hare.climb * dt, 0);
    hare.climb = hare.height > 0 ? hare.climb - 2200 * dt : 0;

    drawMeadow(ctx, shared, `${Math.floor(hare.x / 100)} m`, '');
    const gap = Math.abs(hare.x - fenceAt(nearestFence(hare.x)));
    if (gap < 36 && hare.height < 70) return tripped();
  });
}

// Each change of scene starts a new color on the timeline, so the trip is easy to find.
export function tripped(): Scene<Shared> {
  return named('tripped', (ctx, events, _dt, shared) => {
    const title = `Tripped at ${Math.floor(shared.hare.x / 100)} m`;
    drawMeadow(ctx, shared, title, 'Open dev, drag the timeline back, and Play from here');
    if (button(ctx, events, 'R Again', AGAIN) || pressed(events, 'KeyR')) return ready();
  });
}

function drawMeadow(ctx: CanvasRenderingContext2D, { hare }: Shared, title: string, hint: string) {
  const oval = (x: number, y: number, radiusX: number, radiusY: number, color: string) => {
    ctx.fillStyle = color;
    ctx.beginPath();
    ctx.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
    ctx.fill();
  };
  clear(ctx, '#f4a261');
  oval(620, 290, 80, 80, '#ffd166');
  for (const x of [80, 520, 960, 1400]) oval(x - ((hare.x / 5) % 440), GROUND, 260, 110, '#e76f51');
  ctx.fillStyle = '#264653';
  ctx.fillRect(0, GROUND, 800, 200);
  for (let i = Math.max(0, nearestFence(hare.x) - 1); fenceAt(i) < hare.x + 700; i++)
    ctx.fillRect(160 + fenceAt(i) - hare.x - 10, GROUND - 70, 20, 70);

  const y = GROUND - hare.height;
  oval(156, y - 22, 30, 22, '#fff1d0');
  oval(182, y - 44, 17, 14, '#fff1d0');
  for (const x of [172, 183]) oval(x, y - 70, 5, 20, '#fff1d0');
  oval(188, y - 47, 3, 3, '#1b2350');
  text(ctx, title, 30, 60, { size: 48, bold: true, color: '#1b2350', align: 'left' });
  text(ctx, hint, 30, 130, { size: 26, color: '#1b2350', align: 'left' });
}

// `dev` calls `createShared` for each fresh start, and going back is one.
export const start = (): Game<Shared> => dev(ready, { shared: createShared });

// Try: pause in mid-jump, then change JUMP_SPEED. The same frame shows the new jump.
// The test "a late jump trips" is timed for 760, so another speed may need other times.
