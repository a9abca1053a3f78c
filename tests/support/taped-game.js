// A game that uses everything that a tape must hold. The fixture of format 1 was recorded from it,
// so what it does with its input must not change.
import {
  blurred,
  clear,
  fade,
  load,
  named,
  nest,
  pop,
  pressed,
  push,
  quit,
  text,
  withHooks,
  wrap,
} from 'scenelet';

export const createShared = () => ({ best: Infinity, sum: 0, rolls: [], log: [], live: new Map() });

/** Folds every input and a random number into `shared`, so that any difference shows. */
function absorb(events, dt, shared) {
  const numbers = events.flatMap((event) =>
    Object.values(event).map((value) => (typeof value === 'number' ? value : `${value}`.length)),
  );
  shared.sum =
    (shared.sum * 1.0001 + numbers.reduce((sum, number) => sum + number, 0) + dt + Math.random()) %
    1e6;
}

export function boot(task = async () => 'fetched') {
  const loading = load(
    { task },
    (assets, shared) => (shared.log.push(assets.task), fade(world(), { seconds: 0.1 })),
  );
  return named(
    'loading',
    wrap(
      loading,
      (ctx, events, dt, shared) => (absorb(events, dt, shared), loading(ctx, events, dt, shared)),
    ),
  );
}

const world = () =>
  withHooks(nest(level(1)), { enter: (shared) => shared.rolls.push(Math.random()) });

function level(number) {
  const roll = Math.random();
  return named(`level ${number}`, (ctx, events, dt, shared) => {
    absorb(events, dt, shared);
    clear(ctx);
    text(ctx, `Level ${number}`, 100, 50);
    if (pressed(events, 'KeyX')) throw new Error(`Crash at ${shared.sum}`);
    if (pressed(events, 'KeyQ')) return quit();
    if (blurred(events)) return push(pause());
    if (!pressed(events, 'Enter')) return;
    shared.rolls.push(roll);
    return fade(level(number + 1), { seconds: 0.1 });
  });
}

const pause = () =>
  named('pause', (ctx, events, dt, shared) => {
    absorb(events, dt, shared);
    text(ctx, 'Paused', 100, 100);
    if (pressed(events)) return pop();
  });

/** A task that fails the first time. */
export function failsOnce() {
  let tries = 0;
  return () =>
    new Promise((resolve, reject) =>
      setTimeout(() => (tries++ ? resolve('second try') : reject(new Error('first try'))), 40),
    );
}

/** `shared` without its live field. */
export const jsonOf = ({ live: _live, ...fields }) => ({ ...fields, best: `${fields.best}` });
