// A user's code. It must compile with no cast, and each @ts-expect-error line must not.
import {
  ask,
  fade,
  fit,
  gamepads,
  imageAt,
  jsonAt,
  load,
  machine,
  menu,
  named,
  nest,
  persist,
  phases,
  pop,
  pressed,
  push,
  quit,
  reset,
  run,
  script,
  wait,
  withHooks,
  wrap,
  type Next,
  type PersistOptions,
  type Scene,
  type Script,
} from 'scenelet';
import { fakeContext, localsOf, replay, simulate } from 'scenelet/testing';

interface Scores {
  highScore: number;
}
interface Sound {
  volume: number;
}
type Both = Scores & Sound;

declare function scores(): Scene<Scores>;
declare function sound(): Scene<Sound>;
declare function plain(): Scene;
declare function confirm(answer: (sure: boolean) => Scene, question: string): Scene<Sound>;

/** Compiles only if the value's type is exactly `Expected`. */
declare function exactly<Expected>(): <Actual>(
  value: Actual,
  ...proof: 0 extends 1 & Actual
    ? [never]
    : [Actual, Expected] extends [Expected, Actual]
      ? []
      : [never]
) => void;

export function mixed(): Scene<Both> {
  return (_ctx, events): Next<Both> => {
    if (pressed(events, 'KeyA', 'PadA', 'Pointer', 'F12')) return fade(scores());
    if (pressed(events, 'KeyB')) return push(sound());
    if (pressed(events, 'KeyC')) return pop(reset(plain()));
    // @ts-expect-error A key code has a capital.
    if (pressed(events, 'space')) return quit();
  };
}

export function inMenu(): Scene<Both> {
  return menu({
    items: [
      { label: (shared) => `${shared.highScore}`, select: () => scores() },
      {
        label: 'Sound',
        select: () => push(sound()),
        adjust: (shared, step) => (shared.volume += step),
      },
      {
        label: 'Mute',
        select: (shared) => (shared.volume = 0),
        disabled: (shared) => !shared.volume,
      },
    ],
    back: () => pop(),
  });
}

export function inMachine(): Scene<Both> {
  return machine(
    {
      scores,
      sound,
      title: (go) => (_ctx, _events, _dt, shared) =>
        shared.volume ? go('scores') : fade(go.previous()),
      // @ts-expect-error There is no such state.
      typo: (go) => () => go('scroes'),
    },
    'title',
  );
}

// @ts-expect-error There is no such state to start in.
machine({ a: plain }, 'b');

function* pause(): Script<Sound, number> {
  yield* wait(1, (t, { ctx }) => ctx.translate(t, 0));
  return 1;
}

export function inScript(): Scene<Both> {
  return script(function* (shared) {
    const { events } = yield;
    if (pressed(events)) yield push(scores());
    shared.volume = yield* pause();
    const sure = yield* ask(confirm, 'Sure?');
    exactly<boolean | undefined>()(sure);
    // @ts-expect-error The dialog needs its question.
    yield* ask(confirm);
    return sure ? sound() : scores();
  });
}

export function inLoad(): Scene<Both> {
  return load(
    {
      ship: imageAt('a.png'),
      levels: jsonAt<number[]>('a.json'),
      name: async (signal) => `${signal.aborted}`,
    },
    (assets, shared) => {
      exactly<{ ship: HTMLImageElement; levels: number[]; name: string }>()(assets);
      return shared.volume ? scores() : sound();
    },
  );
}

load([imageAt('a.png'), jsonAt<string>('a.json')], (assets) =>
  exactly<[HTMLImageElement, string]>()(assets),
);

export const mixedLoad = (): Scene<Both> =>
  load({}, () => (Math.random() < 0.5 ? scores() : sound()));
run(
  load({}, () => scores()),
  { shared: { highScore: 0 } },
);

export function wrapped(): Scene<Both> {
  const inner = scores();
  return named(
    'x',
    withHooks(
      wrap(inner, (ctx, events, dt, shared) =>
        shared.volume ? inner(ctx, events, dt, shared) : sound(),
      ),
      { enter: (shared) => shared.volume },
    ),
  );
}

export function nested(): Scene<Sound> {
  return nest(scores(), {
    shared: { highScore: 0 },
    onQuit: (own, outer) => (own.highScore > outer.volume ? sound() : plain()),
  });
}

export const sameShared = (): Scene<Both> =>
  nest(scores(), { onQuit: (shared) => (shared.volume ? sound() : plain()) });

export const inPhases = (): Scene<Both> =>
  phases({
    update: (_events, _dt, shared) => (shared.volume ? scores() : sound()),
    draw: (ctx, shared) => ctx.scale(shared.highScore, 1),
  });

export const withOver = (): Scene<Both> =>
  phases(
    { update: (_events, _dt, _shared, ctx) => void ctx.canvas.width, draw() {} },
    (_ctx, _events, _dt, shared) => (shared.volume ? push(scores()) : undefined),
  );
export const overNeedsLess = (): Scene<Both> => phases({ update() {}, draw() {} }, scores());
// @ts-expect-error `over` cannot need more than its scene has.
export const lackingOver = (): Scene<Scores> => phases({ update() {}, draw() {} }, sound());

// @ts-expect-error A scene cannot lead to one that needs more than it has.
export const lacking = (): Scene<Scores> => () => sound();
// @ts-expect-error Nor can a nest hide the need.
export const lackingNest = (): Scene<Scores> => nest(sound());

run(plain());
run(fade(plain()), { plugins: [fit(), gamepads()] });
exactly<number>()(
  run(mixed(), { shared: { highScore: 0, volume: 1 }, plugins: [fit()] }).shared.volume,
);
exactly<number>()(simulate(scores(), { shared: { highScore: 0 } }).shared.highScore);
// @ts-expect-error `shared` is missing.
run(scores());
// @ts-expect-error `shared` is missing.
simulate(scores(), {});
// @ts-expect-error A field of `shared` is missing.
run(mixed(), { shared: { highScore: 0 } });

const withLocals = named('level', scores(), () => ({ x: 1 }));
exactly<number>()(run(withLocals, { shared: { highScore: 0 } }).shared.highScore);
// @ts-expect-error A scene with locals still needs its `shared`.
run(withLocals);
// @ts-expect-error `locals` is a function, so that it returns the values of the moment.
named('level', scores(), { x: 1 });
// @ts-expect-error `locals` returns an object.
named('level', scores(), () => 1);
// A test reads locals with no cast.
void [simulate(plain(), { seed: 2 }).locals.ship.x, localsOf(push(scores())).x];
// @ts-expect-error `localsOf` takes a scene, not a game.
localsOf(simulate(plain()));
exactly<number>()(simulate(() => scores(), { shared: { highScore: 0 } }).shared.highScore);
// @ts-expect-error A seed is a number.
simulate(plain(), { seed: 'one' });
for (const { text, area, alpha } of [
  ...simulate(plain()).drawnTexts,
  ...fakeContext().drawnTexts,
]) {
  exactly<string>()(text);
  exactly<number>()(area.width);
  exactly<number>()(alpha);
}
void replay('{}', scores, { driftFrom: 120 });
// @ts-expect-error `driftFrom` is a frame's number.
void replay('{}', scores, { driftFrom: true });

const { shared, saving, exportSave, importSave } = persist('game', { highScore: 0 });
exactly<Scores>()(shared);
exactly<number>()(run(scores(), { shared, plugins: [fit(), saving] }).shared.highScore);
exactly<number>()(simulate(scores(), { shared, plugins: [saving] }).shared.highScore);
exactly<string>()(exportSave());
void importSave(exportSave());
// @ts-expect-error The save has no such field.
void shared.volume;
// @ts-expect-error The scene needs a field that the save lacks.
run(mixed(), { shared, plugins: [saving] });
// @ts-expect-error `saving` is for another type of `shared`.
run(sound(), { shared: { volume: 1 }, plugins: [saving] });
// @ts-expect-error The defaults are an object, not a list of names.
persist('game', ['highScore']);
// @ts-expect-error There must be defaults.
persist('game');

const withSound = persist('game', { highScore: 0 }, { into: { volume: 1 } });
exactly<Both>()(withSound.shared);
run(mixed(), { shared: withSound.shared, plugins: [withSound.saving] });
const second = persist('settings', { volume: 1 }, { into: shared, storage: localStorage });
exactly<Both>()(second.shared);
run(mixed(), { shared: second.shared, plugins: [saving, second.saving] });
exactly<'easy' | 'hard'>()(
  persist<{ mode: 'easy' | 'hard' }>('game', { mode: 'easy' }).shared.mode,
);

persist(
  'game',
  { highScore: 0, names: ['Ada'] },
  {
    merge: {
      highScore: (mine, theirs, base) => (exactly<number>()(base), Math.max(mine, theirs)),
      names: (mine, theirs) => (exactly<string[]>()(mine), [...mine, ...theirs]),
    },
  },
);
// @ts-expect-error A merge returns its field's type.
persist('game', { highScore: 0 }, { merge: { highScore: () => 'high' } });
// @ts-expect-error Only a saved field is merged.
persist('game', { highScore: 0 }, { into: { volume: 1 }, merge: { volume: () => 1 } });
const saveOptions: PersistOptions<Scores> = {
  version: 2,
  migrate: (data) => ({ highScore: data.best }),
};
exactly<number>()(persist('game', { highScore: 0 }, saveOptions).shared.highScore);
