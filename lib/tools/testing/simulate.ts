import { checkPositive, checkScene } from '../../check.ts';
import type { Code, GameEvent, Point, Scene, WithShared } from '../../scene.ts';
import { limit } from '../../ui/field/limit.ts';
import { middleOf } from '../fake-canvas/geometry.ts';
import type { ScreenText } from '../fake-canvas/screen.ts';
import type { DrawnText, FakeContext } from '../fake-canvas/types.ts';
import { localsOf, nameOf, type Locals } from '../names.ts';
import { edgeOf } from './events.ts';
import { createHeadless, type Headless, type SimulateOptions } from './headless.ts';

/** How many seconds of game time a wait lasts, unless the test says. */
const PATIENCE = 60;

const SUSPENDED_HINT = ' If a task resumes it, use await game.settle().';
const PROMISE_HINT =
  ' No promise can end during until(): for a load or a task, use await game.settle().';

/** A game that runs only when a test tells it to. Whatever the game throws, these calls throw. */
export interface Simulation<S = unknown, C = FakeContext> {
  /** The object that every scene gets. */
  readonly shared: S;
  /** The context that the game draws on. */
  readonly ctx: C;
  /** The text that is on screen now, also that beneath an overlay. */
  readonly texts: string[];
  /** The same texts, each with its area, color and alpha. */
  readonly drawnTexts: DrawnText[];
  /**
   * The scenes' names, bottom first. A nest lists its own name if it has one, and then its stack.
   */
  readonly stack: string[];
  /** What the top scene shows of its state, by the `locals` of `named`, or `undefined`. */
  readonly locals: Locals;
  /** Whether the game has ended. */
  readonly ended: boolean;
  /** Runs one frame with these events. What goes down is held until it comes up. */
  readonly frame: (...events: GameEvent[]) => void;
  /** Runs frames for `seconds` of game time. */
  readonly wait: (seconds: number) => void;
  /** Runs frames until `condition` holds. It throws after `seconds` of game time, 60 by default. */
  readonly until: (condition: (game: Simulation<S, C>) => unknown, seconds?: number) => void;
  /** Presses a key or button for one frame, and releases it in a second one. */
  readonly press: (code: Code) => void;
  /** Holds a key or button for `seconds` of frames, then releases it in one more. */
  readonly hold: (code: Code, seconds: number) => void;
  /**
   * Clicks a point, or a text of the top scene, given as its whole string or a `RegExp`. It first
   * waits until no transition is playing, and then takes two frames. If the release changes the
   * scene, a third frame draws the new one.
   */
  readonly click: (target: string | RegExp | Point) => void;
  /**
   * Waits until no transition is playing, replaces the text in the top scene's `field` with this
   * label, and runs two frames.
   */
  readonly fill: (label: string, value: string) => void;
  /**
   * Changes the game's size, as `fit({ expand: true })` does, and runs a frame with the `resize`
   * event.
   */
  readonly resize: (width: number, height: number) => void;
  /**
   * Waits for the loads and tasks that have started, and runs frames until their result or their failure
   * shows. It throws after `seconds` of real time. Default: 5.
   */
  readonly settle: (seconds?: number) => Promise<void>;
  /** Ends the game, and runs its exit hooks. */
  readonly stop: () => void;
}

/**
 * Starts a game with no browser, runs its first frame, and returns it for a test to play. Time
 * passes only when the test says so.
 *
 * @example
 * const game = simulate(title(), { shared: { highScore: 0 } });
 * game.press('Enter');
 * game.hold('ArrowRight', 1);
 */
export function simulate<S, C extends object = FakeContext>(
  first: Scene<S>,
  ...rest: WithShared<S, SimulateOptions<NoInfer<S>, C>>
): Simulation<S, C>;
export function simulate<S, C extends object>(
  first: Scene<S>,
  options: SimulateOptions<S, C> & { shared?: S } = {},
): Simulation<S, C> {
  checkScene('simulate()', first);
  const headless = createHeadless(options);
  headless.start(() => headless.loop.follow(first));
  headless.step(0);
  return simulationOf(headless);
}

/** Returns what a test plays a game with. */
export function simulationOf<S, C>(headless: Headless<S, C>): Simulation<S, C> {
  const { fps, loop, scenes, tasks, focus, isSuspended, hasMoved } = headless;

  function failure(problem: string, hint = ''): Error {
    const state = game.ended
      ? 'The game has ended.'
      : `The stack is ${JSON.stringify(game.stack)}${scenes.inTransition() ? ', in a transition' : ''}.`;
    return new Error(`${problem} ${state} On screen: ${JSON.stringify(game.texts)}${hint}`);
  }

  function frame(...events: GameEvent[]): void {
    if (game.ended) throw failure('There is no frame to run.');
    headless.step(1 / fps, events);
  }

  function framesIn(call: string, seconds: number): number {
    if (!(seconds >= 0 && seconds < Infinity))
      throw new RangeError(`${call} needs seconds of 0 or more, not ${seconds}`);
    return Math.round(seconds * fps);
  }

  function runFrames(count: number): void {
    for (let i = 0; i < count && !game.ended; i++) headless.step(1 / fps);
  }

  function hold(code: Code, frames: number, place?: Point): void {
    frame(edgeOf(code, 'down', place ?? headless.mouse()));
    runFrames(frames - 1);
    if (!game.ended) frame(edgeOf(code, 'up', headless.mouse()));
  }

  /** A transition drops presses. A nest that is only for show may play one after another, so this gives up in the end. */
  function waitOutTransitions(): void {
    for (let left = PATIENCE * fps; left > 0 && scenes.inTransition() && !isSuspended(); left--)
      runFrames(1);
  }

  /** Looks for something that the top scene draws. A scene that has just come gets a frame to draw it. */
  function lookFor<T>(look: () => T | undefined): T | undefined {
    waitOutTransitions();
    if (!look() && hasMoved()) {
      runFrames(1);
      waitOutTransitions();
    }
    return look();
  }

  function find(wanted: string | RegExp): Point {
    const matches = ({ text }: ScreenText): boolean =>
      typeof wanted === 'string' ? text === wanted : text.search(wanted) >= 0;
    const found = lookFor(() => headless.topTexts().findLast(matches));
    if (found) return middleOf(found.box);
    const shown = typeof wanted === 'string' ? `"${wanted}"` : wanted;
    throw failure(`click() found no ${shown} in the top scene.`);
  }

  const game: Simulation<S, C> = {
    shared: loop.shared,
    ctx: headless.visibleCtx,
    get texts() {
      return headless.ctx.texts;
    },
    get drawnTexts() {
      return headless.ctx.drawnTexts;
    },
    get stack() {
      return scenes.all().map((scene) => nameOf(scene) as string);
    },
    get locals() {
      return localsOf(scenes.all().at(-1));
    },
    get ended() {
      return loop.life.signal.aborted;
    },
    frame,
    wait: (seconds) => runFrames(framesIn('wait()', seconds)),
    until(condition, seconds = PATIENCE) {
      const problem = `until() waited up to ${seconds} s for ${String(condition)}.`;
      for (let left = framesIn('until()', seconds); !condition(game); left--) {
        if (game.ended) throw failure(problem);
        if (isSuspended())
          throw failure('until() can run no frame, as the game is suspended.', SUSPENDED_HINT);
        if (!left) throw failure(problem, PROMISE_HINT);
        frame();
      }
    },
    press: (code) => hold(code, 1),
    hold: (code, seconds) => hold(code, framesIn('hold()', seconds)),
    click(target) {
      const isText = typeof target === 'string' || target instanceof RegExp;
      hold('Pointer', 1, isText ? find(target) : lookFor(() => target));
      // Menus and buttons act on the release, and the scene that they lead to has yet to draw.
      if (hasMoved()) runFrames(1);
    },
    resize: (width, height) => frame({ type: 'resize', width, height }),
    fill(label, value) {
      if (typeof value !== 'string')
        throw new TypeError(`fill() needs a string for "${label}", not ${String(value)}`);
      const found = lookFor(() => focus.fields().find((each) => each.label === label));
      if (!found) {
        const labels = JSON.stringify(focus.fields().map((each) => each.label));
        throw failure(`fill() found no field "${label}" in the top scene, which has ${labels}.`);
      }
      frame({ type: 'text', label, value: limit(value, found.maxLength) });
      runFrames(1);
    },
    async settle(seconds = 5) {
      checkPositive('settle()', { seconds });
      const deadline = Date.now() + seconds * 1000;
      do {
        const late = await tasks.finish(deadline);
        if (late.length) throw failure(`settle() waited ${seconds} s for ${late.join(', ')}.`);
        if (Date.now() > deadline)
          throw failure(`settle() waited ${seconds} s, and loads keep starting.`);
        if (isSuspended() && !game.ended)
          throw failure('settle() waited for the tasks, and the game is still suspended.');
        while (!game.ended && !isSuspended() && scenes.inTransition()) frame();
        runFrames(1);
      } while (!game.ended && (tasks.isLoading() || scenes.inTransition() || tasks.busy()));
      // The last frame may have been the load's own.
      runFrames(1);
    },
    stop: () => headless.stop(),
  };
  return game;
}
