// A game with dialogs in a row, in each way that they can follow each other.
import { ask, clear, menu, named, nest, pop, pressed, push, script, text } from 'scenelet';

/** `log` gets a line for each box that is closed. */
export const createShared = () => ({ log: [], steps: 0 });

/** A box with one line, which returns `next()` at Enter. */
export const box = (line, next) =>
  named(line, (ctx, events, _dt, shared) => {
    ctx.fillStyle = 'navy';
    ctx.fillRect(20, 440, 760, 140);
    text(ctx, line, 400, 510);
    if (!pressed(events, 'Enter')) return;
    shared.log?.push(`${line} after ${shared.steps} steps`);
    return next();
  });

export const say = (answer, line) => box(line, answer);

const confirm = (answer, title) =>
  named('confirm', menu({ title, items: [{ label: 'Yes', select: () => answer(true) }] }));

function* greet() {
  yield* ask(say, 'one');
  yield* ask(say, 'two');
  if (yield* ask(confirm, 'Buy it?')) yield* ask(say, 'three');
}

export function village() {
  const talks = [
    () => named('greet', script(greet)),
    () => box('four', () => pop(push(box('five', () => push(box('six', () => pop(pop()))))))),
    () => named('inn', nest(named('greet', script(greet)))),
    () => box('seven', () => pop(named('road', (ctx) => clear(ctx, 'olive')))),
  ];
  return named('village', (ctx, _events, _dt, shared) => {
    shared.steps++;
    clear(ctx, 'darkgreen');
    text(ctx, 'Village', 400, 100);
    return push(talks.shift()());
  });
}
