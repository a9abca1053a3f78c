// A game that uses every scene pattern, and one way through it, to play in Node and in a browser.
import {
  ask,
  clear,
  fade,
  load,
  menu,
  named,
  nest,
  phases,
  pop,
  pressed,
  push,
  quit,
  script,
  text,
  wait,
  wrap,
} from 'scenelet';

const quick = (next) => fade(next, { seconds: 0.1 });

export const loading = (rules) =>
  named(
    'loading',
    load({ rules }, (assets) => quick(title(assets.rules))),
  );

const title = (rules) =>
  named(
    'title',
    menu({
      title: 'Title',
      items: [
        { label: 'Play', select: () => quick(withHud(nest(play(rules)))) },
        { label: 'Options', select: () => push(quick(options())) },
        { label: ({ highScore }) => `High score: ${highScore}`, disabled: true },
      ],
    }),
  );

const options = () =>
  named(
    'options',
    menu({
      items: [
        {
          label: ({ bonus }) => `Bonus: ${bonus}`,
          adjust: (shared, step) => (shared.bonus += step),
        },
      ],
      back: () => quick(pop()),
    }),
  );

const withHud = (inner) =>
  wrap(inner, (ctx, ...rest) => [inner(ctx, ...rest), text(ctx, 'HUD', 400, 20)][0]);

const countdown = () =>
  named(
    'countdown',
    script(function* () {
      for (const count of [3, 2, 1]) yield* wait(0.1, (_t, { ctx }) => text(ctx, count, 400, 300));
    }),
  );

function play(rules) {
  let score = 0;
  let counted = false;
  return named(
    'play',
    phases({
      hz: 30,
      update(events, _dt, { bonus }) {
        if (!counted) {
          counted = true;
          return push(countdown());
        }
        if (pressed(events, 'Space')) score += rules.points + bonus;
        if (pressed(events, 'Escape'))
          return push(pause(() => quit(quick(gameOver(score, rules)))));
      },
      draw: (ctx) => (clear(ctx, 'green'), text(ctx, `Score: ${score}`, 400, 60)),
    }),
  );
}

const choice = (answer, question, yes, no) =>
  named(
    question,
    menu({
      title: question,
      items: [
        { label: no, select: () => answer(false) },
        { label: yes, select: () => answer(true) },
      ],
    }),
  );

const pause = (giveUp) =>
  named(
    'pause',
    script(function* () {
      while (yield* ask(choice, 'Paused', 'Quit', 'Resume')) {
        if (yield* ask(choice, 'Really quit?', 'Yes', 'No')) return giveUp();
      }
    }),
  );

const gameOver = (score, rules) =>
  named('game over', (ctx, events, _dt, shared) => {
    shared.highScore = Math.max(shared.highScore, score);
    clear(ctx);
    text(ctx, `Game over: ${score}`, 400, 300);
    if (pressed(events)) return quick(title(rules));
  });

export const RULES = { points: 10 };
export const END = { highScore: 24, bonus: 2 };

/** Each step waits for a text to show, and then presses keys. */
export const ROUTE = [
  ['High score: 0', 'ArrowDown', 'Enter'],
  ['Bonus: 0', 'ArrowRight', 'ArrowRight', 'Escape'],
  ['Title', 'ArrowUp', 'Enter'],
  ['1', 'Space', 'Space', 'Escape'],
  ['Paused', 'ArrowDown', 'Enter'],
  ['Really quit?', 'ArrowDown', 'Enter'],
  ['Game over: 24', 'Enter'],
  ['High score: 24'],
];
