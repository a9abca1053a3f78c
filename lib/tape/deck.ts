import { sizeOf } from '../draw.ts';
import { staysOf, painterOf } from '../flow/inspect.ts';
import { withLifecycle } from '../flow/lifecycle.ts';
import { quit } from '../flow/moves.ts';
import { advance, createRunner } from '../flow/runner.ts';
import { checkScene } from '../flow/traits.ts';
import type { Stay, Host, Lifecycle, Runner } from '../flow/types.ts';
import type { Fields } from '../json.ts';
import type { Events, Scene } from '../scene.ts';
import { FORMAT, type Tape, type TapeLoad, type TapeStack } from './format.ts';
import { createEncoder, type Encoder } from './frames.ts';
import { withRandom } from './random.ts';
import { jsonFieldsOf, restoreFields } from './shared.ts';

/**
 * Runs a game so that it can be repeated, and records it. A deck is one scene with a runner of its
 * own, like a nest, so `run` and `simulate` need to know nothing of tapes.
 */
export interface Deck<S> {
  readonly scene: Scene<S>;
  /** What the deck does with each frame that it gets. At first that is `play`. */
  drive: (events: Events, dt: number) => void;
  /** Lets a replay say when a task ends. It gets what the task really gives. */
  delay?: (name: string, result: Promise<unknown>) => Promise<unknown>;
  /** Records one frame of the game, and runs it. */
  readonly play: (events: Events, dt: number) => void;
  readonly tape: () => Tape;
  /** The game's own runner, once it has entered. */
  runner?: Runner<S>;
  /** How many frames have run. */
  frames: number;
  end: Tape['end'];
  /** Whether the game has quit. */
  over: boolean;
  readonly stacks: readonly TapeStack[];
}

/** `shared` is the fields to start with, as a tape has them. */
export function createDeck<S>(factory: () => Scene<S>, seed: number, shared = '{}'): Deck<S> {
  const stacks: TapeStack[] = [];
  const loads: TapeLoad[] = [];
  let start = { width: 1, height: 1, shared };
  let encoder: Encoder = createEncoder(1);
  let lastTop: object | undefined;

  /** The game's code runs only in here. Each frame has its own numbers, so an edit to one leaves the rest. */
  function seeded(runner: Runner<S>, action: () => void): void {
    try {
      withRandom(seed, deck.frames, action);
    } catch (error) {
      if (deck.end === 'open') deck.end = 'crash';
      throw error;
    }
    // An exit hook's error is not thrown, but it too leaves the frame unfinished.
    if (runner.host.stopping || deck.end !== 'open') return;
    if (painterOf(runner) === lastTop) return;
    lastTop = painterOf(runner);
    // Only names from `named`, as a bundler may change a function's own.
    stacks.push([deck.frames, ...staysOf(runner).map(({ scene }) => scene.label ?? 'anonymous')]);
  }

  function play(events: Events, dt: number): void {
    const runner = deck.runner as Runner<S>;
    const input = encoder.add(events, dt);
    if (!input) deck.end = 'full';
    deck.frames++;
    // The game gets the numbers that the tape has, not finer ones that a replay would lack.
    seeded(runner, () => (deck.over = !advance(runner, input?.events ?? events, input?.dt ?? dt)));
  }

  function trackOn({ track }: Host): Host['track'] {
    return (name, begin, signal) => {
      // With random numbers of its own, so that a task and its stand-in leave the frame the same ones.
      const stream = -1 - loads.length;
      const seededTask = (): Promise<unknown> => withRandom(seed, stream, begin);
      const real = track?.(name, seededTask, signal) ?? seededTask();
      const result = deck.delay?.(name, real) ?? real;
      const load: TapeLoad = { name };
      const ended = (outcome: { error?: string }): void => {
        if (deck.end === 'open') Object.assign(load, { frame: deck.frames }, outcome);
      };
      if (deck.end === 'open') loads.push(load);
      result.then(
        () => ended({}),
        (error: unknown) =>
          ended({ error: error instanceof Error ? error.message : String(error) }),
      );
      return result;
    };
  }

  function begin(outer: Runner<S>, stay: Stay<S>): Lifecycle {
    const runner = (deck.runner = createRunner(outer.host, outer.ctx, outer.shared));
    outer.host.track = trackOn(outer.host);
    restoreFields(outer.shared as Fields, shared);
    start = { ...sizeOf(outer.ctx), shared: jsonFieldsOf(outer.shared as Fields) };
    encoder = createEncoder(start.width);
    stay.inner = runner as Runner<unknown>;
    return {
      enter: () =>
        seeded(runner, () => {
          const first = factory();
          checkScene("A factory's result", first);
          runner.follow(first);
        }),
      exit: () => runner.unwind(0),
    };
  }

  const deck: Deck<S> = {
    scene: withLifecycle<S>((_ctx, events, dt) => {
      deck.drive(events, dt);
      if (deck.over) return quit();
    }, begin),
    drive: play,
    play,
    tape: () =>
      structuredClone({
        scenelet: 'tape',
        format: FORMAT,
        seed,
        ...start,
        end: deck.end,
        length: encoder.frames.length,
        kinds: encoder.kinds,
        loads,
        stacks,
        frames: encoder.frames,
      }),
    frames: 0,
    end: 'open',
    over: false,
    stacks,
  };
  return deck;
}
