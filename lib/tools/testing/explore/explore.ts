import { checkPositive } from '../../../check.ts';
import { copyOrNothing } from '../../../data/json.ts';
import type { Code, GameEvent, Scene, Size } from '../../../scene.ts';
import type { FakeContext } from '../../fake-canvas/types.ts';
import type { Tape } from '../../tape/format.ts';
import { isEvent } from '../../tape/kinds.ts';
import { createRandom } from '../../tape/random.ts';
import { startingSize, type SimulateOptions } from '../headless.ts';
import type { Simulation } from '../simulate.ts';
import { toMermaid } from './mermaid.ts';
import { createMonkey } from './monkey.ts';
import { createSceneMap, type SceneEdge } from './scene-map.ts';
import { shrink } from './shrink.ts';
import { wordsFor } from './steps.ts';
import { runTrial } from './trial.ts';

/** What `explore` takes besides `shared`. */
export interface ExploreOptions<S, C = FakeContext> extends Pick<
  SimulateOptions<S, C>,
  'width' | 'height' | 'assets' | 'ctx'
> {
  /** Sizes to change to now and then, for a game that uses `fit({ expand: true })`. Default: none. */
  sizes?: readonly Size[];
  /** The keys and buttons to try. Default: the arrows, Space, Enter and Escape. */
  codes?: readonly Code[];
  /** Your own events to send at random, such as `{ type: 'chat', line: 'hi' }`. Default: none. */
  events?: readonly GameEvent[];
  /** A whole number. The same seed returns the same result. Default: 1. */
  seed?: number;
  /** How many games to play. Default: 20. */
  runs?: number;
  /** The length of each game, in seconds of game time. Default: 60. */
  seconds?: number;
  /** Called after every frame. A throw from it is a failure. */
  check?: (game: Simulation<S, C>) => unknown;
}

interface FreshShared<S> {
  /** Returns a fresh `shared` for each game. */
  shared: () => S;
}

/** What `explore` found. */
export interface Exploration {
  /** The names of the scenes that were seen. One with no name goes by its first text. */
  readonly scenes: string[];
  /** Each change from one scene to another that was seen. */
  readonly edges: SceneEdge[];
  /** The scenes and the moves between them, as a Mermaid flowchart. */
  readonly mermaid: string;
  /**
   * The names of the tasks that failed because they had no stand-in. What follows their success is
   * untested.
   */
  readonly skippedTasks: string[];
  /** The first throw, or `undefined` if there was none. */
  readonly failure?: {
    /** What the game or `check` threw. */
    readonly error: unknown;
    /** A recording of `steps`, for `replay`. */
    readonly tape: Tape;
    /** The shortest list of inputs that was found to cause it, in words. */
    readonly steps: string[];
  };
}

const ARROWS: Code[] = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

/**
 * Plays a game at random, to find a crash and to map its scenes. It prefers input that leads
 * somewhere new. `factory` makes the first scene, and `shared` is a function too, so that each game
 * starts afresh.
 *
 * @example
 * const { failure } = await explore(title, { shared: () => ({ highScore: 0 }) });
 * assert.is(failure, undefined);
 */
export function explore<S, C extends object = FakeContext>(
  factory: () => Scene<S>,
  ...rest: {} extends S
    ? [options?: ExploreOptions<NoInfer<S>, C> & Partial<FreshShared<S>>]
    : [options: ExploreOptions<NoInfer<S>, C> & FreshShared<S>]
): Promise<Exploration>;
export async function explore<S, C extends object>(
  factory: () => Scene<S>,
  options: ExploreOptions<S, C> & { shared?: () => S } = {},
): Promise<Exploration> {
  const { shared = () => ({}) as S, seed = 1, runs = 20, seconds = 60 } = options;
  const { codes = [...ARROWS, 'Space', 'Enter', 'Escape'], sizes = [], events = [] } = options;
  const { width, height } = startingSize(options);
  checkPositive('explore()', { runs, seconds, width, height });
  for (const size of sizes)
    if (![size.width, size.height].every((side) => Number.isInteger(side) && side > 0))
      throw new RangeError(
        `explore() needs sizes with a whole width and height above 0, not ${JSON.stringify(size)}`,
      );
  if (!Array.isArray(events) || !Array.from(events, (event) => copyOrNothing(event)).every(isEvent))
    throw new TypeError("explore() needs a list of JSON events, such as [{ type: 'chat' }]");
  if (!Number.isInteger(seed))
    throw new RangeError(`explore() needs a whole number for seed, not ${seed}`);
  if (typeof shared !== 'function')
    throw new TypeError('explore() needs a function for shared, such as () => ({ score: 0 })');

  const random = createRandom(seed, 0);
  const monkey = createMonkey({ codes, sizes, events }, random);
  const map = createSceneMap();
  const setting = { ...options, factory, shared, seconds, width, height };
  const skipped = new Set<string>();
  let failure: Exploration['failure'];

  for (let run = 0; run < runs && !failure; run++) {
    const gameSeed = Math.floor(random() * 2 ** 32);
    const trial = await runTrial({ ...setting, watch: map.follow() }, gameSeed, monkey.play());
    for (const name of trial.refused) skipped.add(name);
    // Else a game that never got past its loading screen would pass.
    const hopeless = trial.hopeless.join(', ');
    if (hopeless && !trial.failure)
      throw new Error(`explore() could not load ${hopeless}: give a stand-in in assets`);
    if (!trial.failure) continue;
    const shortest = await shrink(trial, monkey.shortcut(), (steps) => {
      let index = 0;
      return runTrial(setting, gameSeed, () => steps[index++]);
    });
    failure = { ...trial.failure, ...shortest.failure, steps: shortest.steps.map(wordsFor) };
  }

  const { scenes, edges } = map.result();
  return { scenes, edges, mermaid: toMermaid(scenes, edges), skippedTasks: [...skipped], failure };
}
