// A game that takes in everything that format 2 added. The fixture of that format was recorded
// from it, so what it does with its input must not change.
import { clear, field, named, pop, pressed, push, sizeOf, tapped, task } from 'scenelet';

export const createShared = () => ({ name: '', sum: 0, seen: [], answers: [], scores: [] });

export const NAME = { x: 20, y: 20, width: 200, height: 40 };
export const TARGET = { x: 20, y: 100, width: 100, height: 50 };

/** As JSON, with its keys in order, and with the numbers that JSON lacks. */
const describe = (event) =>
  JSON.stringify(
    Object.entries(event).sort(([a], [b]) => (a < b ? -1 : 1)),
    (_key, value) => (value === Infinity ? 'Infinity' : value),
  );

/** Enter or a tap on the target starts `work`, and Escape pauses. */
export function desk(work) {
  let running = [];
  let frame = 0;
  return named('desk', (ctx, events, dt, shared) => {
    const { width, height } = sizeOf(ctx);
    clear(ctx);
    frame++;
    shared.name = field(ctx, events, 'Name', shared.name, NAME);
    shared.sum += dt + width + 2 * height + shared.scores.length;
    for (const event of events)
      if (!/^(held|pointer)$/.test(event.type)) shared.seen.push(`${frame} ${describe(event)}`);
    if (pressed(events, 'Enter') || tapped(events, TARGET)) running.push(task(ctx, 'ask', work));
    for (const { value, error } of running.filter(({ busy }) => !busy)) {
      const failure = error && [error.name, error.message, error instanceof TypeError];
      shared.answers.push([frame, failure ?? value ?? null]);
    }
    running = running.filter(({ busy }) => busy);
    if (pressed(events, 'Escape')) return push(pause());
  });
}

const pause = () => named('pause', (_ctx, events) => pressed(events, 'Escape') && pop());
