// `machine` gives scenes names, builds each once, and keeps it.
// Press 1 to 3, or tap a button.
import { button, clear, fade, machine, pressed, quit, run, text } from 'scenelet';
import type { Events, Game, Go, Scene } from 'scenelet';

export interface Shared {
  berries: number;
}

export const createShared = (): Shared => ({ berries: 0 });

type Place = 'camp' | 'forest' | 'bag';

export function island(): Scene<Shared> {
  return machine({ camp, forest, bag }, 'camp');
}

// A state is a factory that gets `go`. A wrong name, such as go('froest'), does not compile.
function camp(go: Go<Place>): Scene {
  return (ctx, events) => {
    clear(ctx, '#3d1635');
    text(ctx, 'Camp', 400, 90, { size: 56, bold: true });
    ctx.fillStyle = '#ff7b54';
    ctx.moveTo(240, 420);
    ctx.lineTo(400, 180);
    ctx.lineTo(560, 420);
    ctx.fill();
    const choice = choose(ctx, events, 'Forest', 'Bag', 'Sleep');
    if (choice === 'Forest') return fade(go('forest'));
    if (choice === 'Bag') return go('bag');
    if (choice === 'Sleep') return fade(quit());
  };
}

function forest(go: Go<Place>): Scene<Shared> {
  // This runs on the first visit only, so picked berries stay picked.
  let berries = 7;
  return (ctx, events, _dt, shared) => {
    clear(ctx, '#12372a');
    text(ctx, `Forest: ${berries} left`, 400, 90, { size: 56, bold: true });
    drawBerries(ctx, berries);
    const choice = choose(ctx, events, 'Camp', 'Bag', 'Pick');
    if (choice === 'Camp') return fade(go('camp'));
    if (choice === 'Bag') return go('bag');
    if (choice === 'Pick' && berries > 0) {
      berries--;
      shared.berries++;
    }
  };
}

function bag(go: Go<Place>): Scene<Shared> {
  return (ctx, events, _dt, shared) => {
    clear(ctx, '#4a3423');
    text(ctx, `Bag: ${shared.berries}`, 400, 90, { size: 56, bold: true });
    drawBerries(ctx, shared.berries);
    // Back to whichever place the bag was opened in.
    if (choose(ctx, events, 'Close')) return go.previous();
  };
}

/** Draws a row of buttons, and returns the label of the one that was chosen. */
function choose(
  ctx: CanvasRenderingContext2D,
  events: Events,
  ...labels: string[]
): string | undefined {
  const key = pressed(events)?.code;
  const width = 780 / labels.length;
  return labels.filter((label, i) => {
    const area = { x: 20 + width * i, y: 490, width: width - 20, height: 70 };
    return button(ctx, events, `${i + 1} ${label}`, area) || key === `Digit${i + 1}`;
  })[0];
}

function drawBerries(ctx: CanvasRenderingContext2D, count: number): void {
  ctx.fillStyle = '#ef476f';
  for (let i = 0; i < count; i++) {
    ctx.beginPath();
    ctx.arc(160 + 80 * i, 260 + 70 * (i % 2), 28, 0, 2 * Math.PI);
    ctx.fill();
  }
}

export const start = (): Game<Shared> => run(island(), { shared: createShared() });

// Try: add a beach where shells wash up, a few more on each visit.
