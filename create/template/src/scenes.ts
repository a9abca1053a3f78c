// Each function here is a factory. It returns a scene, which is called once a frame.
import { blurred, button, fade, menu, named, pop, pressed, push, reset, text } from 'scenelet';
import type { Scene } from 'scenelet';
import { drawOrbit, drawSky } from './draw.ts';
import { advance, createOrbit, isHit } from './orbit.ts';
import { beep } from './sound.ts';

/** What outlives a scene, as a new player gets it. Each field is saved. */
export const defaults = { best: 0 };
export type Shared = typeof defaults;

export function title(heading = 'My Game'): Scene<Shared> {
  const scene = menu<Shared>({
    title: heading,
    items: [{ label: 'Play', select: () => fade(level()) }],
    rowHeight: 44,
    backdrop(ctx, { best }) {
      const { x, y } = drawSky(ctx);
      text(ctx, `Best: ${best}`, x, y - 120, { color: 'gold', bold: true });
      text(ctx, 'Catch the gold. Dodge the flares.', x, y + 110, { size: 18 });
      text(ctx, 'Tap or press any key to turn back.', x, y + 136, { size: 18 });
    },
  });
  return named('title', scene);
}

function level(): Scene<Shared> {
  const orbit = createOrbit();
  const scene: Scene<Shared> = (ctx, events, dt, shared) => {
    drawOrbit(ctx, orbit);
    if (button(ctx, events, 'Pause', { x: 8, y: 8, width: 84, height: 44 })) return push(pause());
    if (pressed(events, 'Escape', 'PadStart') || blurred(events)) return push(pause());

    if (pressed(events)) orbit.direction *= -1;
    advance(orbit, dt);
    shared.best = Math.max(shared.best, orbit.score);
    if (orbit.glow === 1) beep(660 + orbit.score * 20, 0.4); // It has just caught the gold.
    if (!isHit(orbit)) return;
    beep(80, 0.8, 'sawtooth');
    return fade(title(`You caught ${orbit.score}`), { seconds: 1 });
  };
  // The last argument shows the scene's state to tests, tapes and the dev panel.
  return named('level', scene, () => orbit);
}

function pause(): Scene<Shared> {
  const items = [
    { label: 'Resume', select: () => pop<Shared>() },
    { label: 'Quit', select: () => fade(reset(title())) },
  ];
  return named('pause', menu({ title: 'Paused', items, rowHeight: 44, back: () => pop() }));
}
