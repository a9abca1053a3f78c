// A game of menus, a button and a thruster. A fixture of format 1 was recorded from it under
// scenelet 0.1.0, so what it does with its input must not change.
import {
  button,
  clear,
  fade,
  menu,
  named,
  nest,
  pop,
  pressed,
  push,
  released,
  wrap,
} from 'scenelet';

export const createShared = () => ({ volume: 0, thrust: false, shots: 0, seen: [] });

/** Notes every press and release that a scene sees, with all its fields. */
const watched = (name, scene) =>
  named(
    name,
    wrap(scene, (ctx, events, dt, shared) => {
      for (const event of events)
        if (/down$|up$/.test(event.type)) shared.seen.push(`${name} ${JSON.stringify(event)}`);
      return scene(ctx, events, dt, shared);
    }),
  );

export const title = () =>
  watched(
    'title',
    menu({
      items: [
        { label: 'Play', select: () => nest(play()) },
        { label: 'Volume', adjust: (shared, step) => (shared.volume += step) },
      ],
    }),
  );

const play = () =>
  watched('play', (ctx, events, _dt, shared) => {
    clear(ctx);
    const pauses = button(ctx, events, 'Pause', { x: 680, y: 20, width: 100, height: 44 });
    if (pressed(events, 'ArrowUp')) shared.thrust = true;
    if (released(events, 'ArrowUp')) shared.thrust = false;
    if (pressed(events, 'Pointer')) shared.shots++;
    if (pauses) return push(pause());
    if (pressed(events, 'KeyF')) return fade(push(pause()), { seconds: 0.1 });
  });

const pause = () => watched('pause', menu({ items: [{ label: 'Resume', select: () => pop() }] }));
