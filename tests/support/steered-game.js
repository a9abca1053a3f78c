// A game that is steered by touch, and has a button. A fixture was recorded from it under
// scenelet 0.3.0, so what it does with its input must not change.
import { button, clear, held, named, pop, pressed, push, touching } from 'scenelet';

export const createShared = () => ({ walked: 0, charged: 0, shots: 0, waves: 0 });

const WAVE = { x: 680, y: 20, width: 100, height: 44 };

export const road = () =>
  named('road', (ctx, events, _dt, shared) => {
    clear(ctx);
    if (pressed(events)) shared.shots++;
    if (button(ctx, events, 'Wave', WAVE)) shared.waves++;
    if (held(events, 'Pointer')) shared.charged++;
    if (touching(events) && ++shared.walked % 10 === 0) return push(inn());
  });

const inn = () => named('inn', (_ctx, events) => pressed(events, 'Escape') && pop());
