// `field` takes text from any keyboard, and `tapped` waits for the finger to come up.
// Type a name, then Enter or Start. Hold the sky or Space, and let go. Escape goes back.
import { button, clear, field, held, named, pressed, released, run } from 'scenelet';
import { tapped, text, touching, type Game, type Scene } from 'scenelet';

// In the top half, where a phone's keyboard does not cover it.
const NAME_BOX = { x: 100, y: 150, width: 400, height: 90 };
const START = { x: 520, y: 150, width: 180, height: 90 };
const SKY = { x: 0, y: 0, width: 800, height: 480 };
const RENAME = { x: 590, y: 505, width: 190, height: 70 };

type Burst = { x: number; y: number; size: number; age: number };

export function askName(name = ''): Scene {
  let time = 0;
  return named('ask name', (ctx, events, dt) => {
    time += dt;
    clear(ctx, '#10142b');
    for (const x of [160, 400, 640])
      drawBurst(ctx, { x, y: 365, size: 110, age: (time + x / 350) % 2 }, '');
    ctx.fillStyle = '#343f7d';
    for (let i = 0; i < 10; i++) ctx.fillRect(80 * i, 440 + ((i * 37) % 70), 74, 160);
    text(ctx, 'Your name in lights', 400, 80, { size: 56, bold: true, color: '#ffd166' });

    // The text is yours to keep: pass it in, and keep what comes back.
    name = field(ctx, events, 'Name', name, NAME_BOX, { maxLength: 12 });
    // Letters go to the field, but Enter still reaches the scene.
    const starts = button(ctx, events, 'Start', START) || pressed(events, 'Enter');
    if (starts) return fireworks(name.trim() || 'Stranger');
  });
}

export function fireworks(name: string): Scene {
  let bursts: Burst[] = [];
  let size = 80;
  return named('fireworks', (ctx, events, dt) => {
    // A tap goes down and comes up inside the area. Sliding off the sky cancels it.
    const tap = tapped(events, SKY);
    const key = released(events, 'Space') && { x: 150 + 500 * Math.random(), y: 220 };
    const place = tap ?? key;
    if (place) bursts.push({ ...place, size, age: 0 });
    const isCharging = touching(events, SKY) || held(events, 'Space');
    size = isCharging ? Math.min(size + 160 * dt, 280) : 80;
    for (const burst of bursts) burst.age += dt;
    bursts = bursts.filter(({ age }) => age < 2);

    clear(ctx, '#10142b');
    for (const burst of bursts) drawBurst(ctx, burst, name);
    ctx.fillStyle = '#343f7d';
    ctx.fillRect(0, 480, 800, 120);
    ctx.fillStyle = '#ffd166';
    ctx.fillRect(0, 480, 4 * (size - 80), 12);
    text(ctx, 'Hold the sky or Space, then let go', 24, 540, { size: 28, align: 'left' });
    if (button(ctx, events, 'Rename', RENAME) || pressed(events, 'Escape')) return askName(name);
  });
}

function drawBurst(ctx: CanvasRenderingContext2D, { x, y, size, age }: Burst, name: string): void {
  const radius = size * (1 - Math.exp(-4 * age));
  const color = `hsl(${Math.round(x + size)} 95% 68%)`;
  ctx.save();
  ctx.translate(x, y + 15 * age * age);
  ctx.globalAlpha = Math.min(1, 2 - age);
  ctx.fillStyle = color;
  for (let i = 0; i < 72; i++) {
    const angle = (i * Math.PI) / 36;
    const reach = radius * (1 - 0.16 * (i % 3));
    ctx.beginPath();
    ctx.arc(reach * Math.cos(angle), reach * Math.sin(angle), 5 - (i % 3), 0, 2 * Math.PI);
    ctx.fill();
  }
  text(ctx, name, 0, 0, { size: size / 3, bold: true, maxWidth: 1 + 1.3 * radius });
  ctx.restore();
}

export const start = (): Game => run(askName());

// Try: make the name all capitals as it is typed, by changing what `field` returns.
