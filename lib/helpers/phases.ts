import { checkPositive, checkWrappable } from '../check.ts';
import { controlOf, isEdge, isMessage, isPress, isRelease, withoutTap } from '../input/edges.ts';
import { blurred } from '../input/queries.ts';
import type { GameContext } from '../link.ts';
import type { Events, GameEvent, Hooks, Next, Scene } from '../scene.ts';
import { withLifecycle } from '../stack/hooks.ts';
import { isSameScene } from '../traits.ts';
import { withHooks } from './with-hooks.ts';

/** What `phases` takes: `update`, `draw`, and optionally `hz` and hooks. */
export interface Phases<S = unknown> extends Hooks<S> {
  /**
   * Changes the state. Returns the next scene, a move, or nothing to stay. `ctx` is for calls that
   * draw nothing, such as `sizeOf` and `announce`.
   */
  update(events: Events, dt: number, shared: S, ctx: CanvasRenderingContext2D): Next<S>;
  /**
   * Draws, and changes nothing. With `hz`, `alpha` says where this frame falls between two calls of
   * `update`, from 0 to 1. Without `hz` it is 1.
   */
  draw(ctx: CanvasRenderingContext2D, shared: S, alpha: number): void;
  /** Calls `update` this many times a second, with a fixed `dt`. Default: once for each frame. */
  readonly hz?: number;
}

/** Frames come up to this many seconds early or late. */
const JITTER = 0.002;

/** Six sixths add up to a little less than one. */
const ROUNDING = 1e-9;

/**
 * Makes a scene from an `update` and a `draw`, in an object or a class instance. `draw` runs on
 * every frame, including the one in which the scene leaves, and also while the scene is covered.
 *
 * `over` is an ordinary scene for a score and buttons, called once a frame after `draw`. What it
 * returns counts unless `update` leaves too. While covered, it gets no events and a `dt` of 0.
 *
 * @example
 * let x = 0;
 * return phases(
 *   {
 *     update: (events, dt) => void (x += 100 * dt),
 *     draw: (ctx) => text(ctx, '@', x, 300),
 *   },
 *   (ctx, events) => {
 *     if (button(ctx, events, 'Pause', corner)) return push(pause());
 *   },
 * );
 */
export function phases<S = unknown>(parts: Phases<NoInfer<S>>, over?: Scene<NoInfer<S>>): Scene<S> {
  const { hz } = parts;
  CHECK: for (const name of ['update', 'draw', 'enter', 'exit', 'pause', 'resume'] as const) {
    const optional = name !== 'update' && name !== 'draw' && !parts[name];
    if (!optional && typeof parts[name] !== 'function')
      throw new TypeError(`phases() calls ${name}, so it must be a function`);
  }
  CHECK: if (hz !== undefined) checkPositive('phases()', { hz });
  CHECK: if (over !== undefined) checkWrappable('phases()', over);

  /** Time that no step has used yet, in steps. */
  let lag = 0;
  /** Presses, releases and turns of the wheel that no step has seen yet. */
  let waiting: GameEvent[] = [];
  /** The controls whose press was forgotten, so that their release must be too. */
  const forgotten = new Set<string>();
  let wasAway = false;
  let isInOver = false;

  function endsForgotten(event: GameEvent): boolean {
    if (event.type === 'keyrepeat') return forgotten.has(controlOf(event));
    return isEdge(event) && forgotten.delete(controlOf(event)) && isRelease(event);
  }

  function updateInSteps(
    ctx: CanvasRenderingContext2D,
    events: Events,
    dt: number,
    shared: S,
    rate: number,
  ): Next<S> {
    lag += dt * rate;
    // A frame takes the steps that it is nearest to, unless that strays from real time. Taking
    // every whole step instead would turn jitter into frames of no step and of two.
    let steps = Math.round(dt * rate);
    if (lag - steps < -JITTER * rate || lag - steps + ROUNDING >= 1) {
      steps = Math.floor(lag + ROUNDING);
    }
    // Leaving the page cannot wait for a step, as there may be no more frames.
    if (blurred(events) && !(wasAway && dt)) steps = Math.max(steps, 1);
    wasAway = blurred(events);
    lag = Math.max(lag - steps, -JITTER * rate);

    const holds = events.filter(
      ({ type }) => type === 'held' || type === 'pointer' || type === 'blur',
    );
    waiting.push(...events.filter((event) => !holds.includes(event) && !endsForgotten(event)));
    while (steps-- > 0) {
      const next = parts.update([...waiting.splice(0), ...holds], 1 / rate, shared, ctx);
      if (next && !isSameScene(next, scene)) return next;
    }
  }

  const draw: Scene<S> = (ctx, _events, _dt, shared) => {
    parts.draw(ctx, shared, hz ? Math.max(lag, 0) : 1);
  };

  /** Returns a scene that calls `beneath`, and then `over`. */
  function withOver(beneath: Scene<S>): Scene<S> {
    if (!over) return beneath;
    return (ctx, events, dt, shared) => {
      const next = callApart(beneath, ctx, events, dt, shared);
      isInOver = true;
      const overNext = over(ctx, events, dt, shared);
      isInOver = false;
      if (next && !isSameScene(next, scene)) return next;
      // A scene that returns itself stays, so `over` must not take the place of the whole.
      return overNext && !isSameScene(overNext, over) ? overNext : next;
    };
  }

  const frame = withOver((ctx, events, dt, shared) => {
    const next = hz
      ? updateInSteps(ctx, events, dt, shared, hz)
      : parts.update(events, dt, shared, ctx);
    draw(ctx, events, dt, shared);
    return next;
  });

  // Old presses must not act after a pause, but what a step saw go down must still come up.
  const forget = (): void => {
    waiting = waiting.flatMap((event) => {
      if (isPress(event)) forgotten.add(controlOf(event));
      if (isRelease(event)) return endsForgotten(event) ? [] : withoutTap(event);
      return isMessage(event) ? event : [];
    });
  };
  const scene: Scene<S> = withLifecycle<S>(frame, () => ({ pause: forget, exit: forget }));
  // `over` gets each event at once, so nothing waits for a field in it.
  const traits = { _redraw: withOver(draw), _waiting: () => (isInOver ? [] : waiting) };
  return withHooks<S>(Object.assign(scene, traits), parts);
}

/** Calls a scene, and takes back what it did to the context, such as a camera's transform. */
function callApart<S>(scene: Scene<S>, ...[ctx, ...rest]: Parameters<Scene<S>>): Next<S> {
  const { _call: call } = ctx as Partial<GameContext>;
  if (call) return call(scene, ...rest);
  // A test may call a scene by itself, on a context that no game has.
  ctx.save();
  const next = scene(ctx, ...rest);
  ctx.restore();
  return next;
}
