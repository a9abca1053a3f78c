// A transition animates any change of scene. Wrap what you were going to return.
// Press 1 to 4, or tap a choice, to travel on.
import { crossfade, fade, slide, transition, type Effect } from 'scenelet';
import { clear, clicked, named, pressed, run, text, type Game, type Scene } from 'scenelet';

// Your own effect paints the two sides, as `t` rises from 0 to 1.
export const iris: Effect = (ctx, from, to, t) => {
  from(ctx);
  ctx.arc(400, 300, 500 * t * t, 0, 2 * Math.PI);
  ctx.clip();
  to(ctx);
};

const WAYS = [
  { label: '1 Fade', code: 'Digit1', travel: (next: Scene) => fade(next, { seconds: 1 }) },
  { label: '2 Crossfade', code: 'Digit2', travel: (next: Scene) => crossfade(next) },
  { label: '3 Slide', code: 'Digit3', travel: (next: Scene) => slide(next, { direction: 'left' }) },
  {
    label: '4 Iris',
    code: 'Digit4',
    travel: (next: Scene) => transition(next, iris, { seconds: 0.8 }),
  },
] as const;

export function valley(number: number): Scene {
  const hue = 150 + number * 75;
  let time = 0;

  return named('valley', (ctx, events, dt) => {
    time += dt;
    clear(ctx, `hsl(${hue} 60% 72%)`);
    for (const depth of [1, 2, 3]) {
      ctx.fillStyle = `hsl(${hue} 45% ${62 - depth * 14}%)`;
      ctx.beginPath();
      ctx.moveTo(0, 600);
      for (let x = 0; x <= 800; x += 20) {
        ctx.lineTo(x, 190 + depth * 80 + 40 * Math.sin(x / 110 + depth * (number + 1 + time / 4)));
      }
      ctx.lineTo(800, 600);
      ctx.fill();
    }
    text(ctx, `Valley ${number}`, 400, 110, { size: 64, bold: true, color: '#1b2350' });
    WAYS.forEach(({ label }, i) => text(ctx, label, 100 + 200 * i, 540, { size: 28 }));

    const way = WAYS.find(
      ({ code }, i) =>
        pressed(events, code) || clicked(events, { x: 200 * i, y: 480, width: 200, height: 120 }),
    );
    if (way) return way.travel(valley(number + 1));
  });
}

// A game can start with a transition, too.
export const start = (): Game => run(fade(valley(1)));

// Try: make blinds. Clip to eight rectangles, each `75 * t` tall.
