// A small game of menus, buttons and fields, for a page and for Node.
import { button, clear, field, menu, pop, pressed, push } from 'scenelet';

export const BOX = { x: 200, y: 100, width: 400, height: 60 };
const DONE = { x: 300, y: 300, width: 200, height: 60 };

export const createShared = () => ({ name: '', volume: 5, log: [] });

/** Asks for `shared.name`, and logs the keys that reach it. */
export function naming({ filter = (name) => name, ...options } = {}) {
  return (ctx, events, _dt, shared) => {
    clear(ctx, 'navy');
    shared.name = filter(field(ctx, events, 'Name', shared.name, BOX, options));
    for (const { type, code } of events) if (/^(key|pad)down$/.test(type)) shared.log.push(code);
    if (button(ctx, events, 'Done', DONE) || pressed(events, 'Escape')) return push(settings());
  };
}

export function settings() {
  return menu({
    title: 'Options',
    items: [
      { label: 'Resume', select: () => pop() },
      {
        label: ({ volume }) => `Volume ${volume}`,
        adjust: (shared, step) => (shared.volume += step),
      },
      { label: 'Online', disabled: true, select: ({ log }) => log.push('online') },
      { label: 'Levels', select: () => push(levels()) },
    ],
    back: () => pop(),
  });
}

export function levels(count = 30) {
  return menu({
    title: 'Levels',
    items: Array.from({ length: count }, (_, index) => ({
      label: `Level ${index + 1}`,
      select: ({ log }) => log.push(index + 1),
    })),
    back: () => pop(),
  });
}

/** The code of a test page that has all of this as `G`. */
export const FORM_PAGE = `
  export * as G from './tests/support/form-game.js';
  export * as D from 'scenelet/dev';
  import { run } from 'scenelet';
  import { createShared } from './tests/support/form-game.js';
  export const start = (scene, options) => void (window.game = run(scene, { shared: createShared(), ...options }));`;
