import type { ExploreOptions } from './explore.ts';
import { SIT_OUT, wordsFor, type Step } from './steps.ts';
import type { View } from './trial.ts';

/** The share of steps that are taken at random, whatever has been learned. */
const WHIM = 0.15;

/** A step that is one further away is worth this much of a near one. */
const DISCOUNT = 0.9;

/** How many screens a search for something untried looks at. */
const HORIZON = 200;

/** What it types into a field. The first is ordinary, and the others trip up careless code. */
const ENTRIES = ['Ada', '', ' ', '42', 'José 桜 🙂', '<b>"%&(\\', 'W'.repeat(100)] as const;

const LEAVE: Step = { kind: 'leave' };

/** A scene as it first looked. */
interface Place {
  /** How often each step has been tried here, on any of its screens. */
  readonly tries: Map<string, number>;
  /** Whether it was sat out, and did not end. */
  endless?: boolean;
}

/** A scene as it looks at one moment. */
interface Screen {
  readonly place: Place;
  /** By their words, the steps not yet taken here. */
  readonly untried: Map<string, Step>;
  /** By their words, the steps taken here, and where each led last. */
  readonly exits: Map<string, { step: Step; to: Screen }>;
}

type Choices = Required<Pick<ExploreOptions<unknown>, 'codes' | 'sizes' | 'events'>>;

/** Plays at random, but makes its way to the steps that it has tried least. */
export function createMonkey({ codes, sizes, events }: Choices, random: () => number) {
  const screens = new Map<string, Screen>();
  const places = new Map<string, Place>();
  /** By stack entry, the key of its place. */
  const firstLooks = new WeakMap<object, string>();
  let games = 0;
  let first: Screen | undefined;
  let last: { screen: Screen; step: Step } | undefined;

  const below = (limit: number): number => Math.floor(random() * limit);
  const pick = <T>(items: readonly T[]): T => items[below(items.length)] as T;

  function screenOf({ top = {}, stack, texts, fields }: View): Screen {
    const firstLook = firstLooks.get(top) ?? JSON.stringify([stack, texts.map(({ text }) => text)]);
    firstLooks.set(top, firstLook);
    // Screens differ in words and colors, which show what is selected, but not in numbers, as a
    // running score is nothing new.
    const key = firstLook + texts.map(({ text, color }) => text.replace(/\d+/g, '') + color).join();
    const known = screens.get(key);
    if (known) return known;
    const steps: Step[] = [
      ...texts.map(({ text }): Step => ({ kind: 'click', text })),
      ...codes.map((code): Step => ({ kind: 'press', code })),
      ...fields.map(({ label }): Step => ({ kind: 'fill', label, value: ENTRIES[0] })),
      ...sizes.map((size): Step => ({ kind: 'resize', size })),
      ...events.map((event): Step => ({ kind: 'send', event })),
      { kind: 'wait', seconds: 2 },
    ];
    const place = places.get(firstLook) ?? { tries: new Map() };
    places.set(firstLook, place);
    const untried = new Map(steps.map((step) => [wordsFor(step), step]));
    const screen: Screen = { place, untried, exits: new Map() };
    screens.set(key, screen);
    return screen;
  }

  /** The screens that are known to be in reach, nearest first, each with the steps to it. */
  function routesFrom(start: Screen, limit: number): Map<Screen, Step[]> {
    const routes = new Map<Screen, Step[]>([[start, []]]);
    for (const [screen, route] of routes) {
      for (const { step, to } of screen.exits.values()) {
        if (!routes.has(to) && routes.size < limit) routes.set(to, [...route, step]);
      }
    }
    return routes;
  }

  /** The first step toward the most promising one that is untried. */
  function plan(start: Screen): Step | undefined {
    let best: Step | undefined;
    let bestWorth = 0.1;
    for (const [screen, route] of routesFrom(start, HORIZON)) {
      for (const [words, step] of screen.untried) {
        const worth =
          ((step.kind === 'click' ? 3 : 1) * DISCOUNT ** route.length * (1 + random() / 20)) /
          (1 + (screen.place.tries.get(words) ?? 0));
        if (worth > bestWorth) [best, bestWorth] = [route[0] ?? step, worth];
      }
    }
    return best;
  }

  function whim({ texts, fields, width, height }: View): Step {
    if (fields.length && random() < 0.3)
      return { kind: 'fill', label: pick(fields).label, value: pick(ENTRIES) };
    if (sizes.length && random() < 0.1) return { kind: 'resize', size: pick(sizes) };
    if (events.length && random() < 0.25) return { kind: 'send', event: pick(events) };
    const roll = random();
    if (roll < 0.02) return LEAVE;
    if (roll < 0.15 && texts.length) return { kind: 'click', text: pick(texts).text };
    if (roll < 0.3 || !codes.length)
      return { kind: 'tap', at: { x: below(width), y: below(height) } };
    if (roll < 0.4) return { kind: 'wait', seconds: pick([0.5, 1, 2]) };
    return roll < 0.7
      ? { kind: 'hold', code: pick(codes), seconds: pick([0.25, 0.5, 1]) }
      : { kind: 'press', code: pick(codes) };
  }

  const choose = (screen: Screen, view: View): Step =>
    (random() >= WHIM && plan(screen)) || whim(view);

  /** Each scene is left once, as many go wrong in a frame with no time in it. */
  const firstLeave = ({ tries }: Place): Step | undefined =>
    tries.has(wordsFor(LEAVE)) ? undefined : LEAVE;

  return {
    /** Returns the chooser of steps for one more game. It knows what the earlier games have shown. */
    play(): (view: View) => Step {
      first = last = undefined;
      // In every third game it sits out each scene that has not proved endless.
      const patient = ++games % 3 === 0;

      return (view) => {
        const screen = screenOf(view);
        first ??= screen;
        last?.screen.exits.set(wordsFor(last.step), { step: last.step, to: screen });
        if (last?.step === SIT_OUT) last.screen.place.endless = last.screen.place === screen.place;
        const sits = patient && !screen.place.endless;
        screen.place.endless ||= sits;
        const step = sits ? SIT_OUT : (firstLeave(screen.place) ?? choose(screen, view));
        const words = wordsFor(step);
        screen.untried.delete(words);
        // Until it is seen to lead somewhere, as it may end the game.
        screen.exits.delete(words);
        screen.place.tries.set(words, (screen.place.tries.get(words) ?? 0) + 1);
        last = { screen, step };
        return step;
      };
    },
    /** The shortest known way from the start of the last game to its last step. */
    shortcut: (): Step[] =>
      first && last ? [...(routesFrom(first, Infinity).get(last.screen) ?? []), last.step] : [],
  };
}
