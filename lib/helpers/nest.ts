import { followClip } from '../canvas/clip.ts';
import { checkScene } from '../check.ts';
import { rethrow } from '../data/data.ts';
import { createHost } from '../host.ts';
import { isRelease } from '../input/edges.ts';
import { createGate, type Owners } from '../input/gate.ts';
import { createLife } from '../life.ts';
import { keepContext, link, loopOf, type GameContext } from '../link.ts';
import { createLoop, type Loop } from '../loop.ts';
import type { Area, Next, Scene } from '../scene.ts';
import { callerOf } from '../stack/called.ts';
import { withLifecycle } from '../stack/hooks.ts';
import { LEAVE, moveTo } from '../stack/moves.ts';
import { pauseScope, resumeScope } from '../stack/scope.ts';
import { createStack, holds } from '../stack/stack.ts';
import type { Lifecycle, Scope, StackEntry } from '../stack/types.ts';
import { stateOf } from '../state.ts';
import { isSameScene, leadsTo, withoutTransitions } from '../traits.ts';

/**
 * Returns one scene that holds many, on a stack of its own that starts with `first`. Its hooks and
 * wrappers last while the scenes inside it change.
 *
 * `quit(next)` inside ends the nest, which then returns `next`. After a plain `quit()`, it returns
 * what `onQuit` returns. With no next scene it pops, or at the bottom of the stack it quits the
 * game.
 *
 * @example
 * return withHud(nest(level(1), { onQuit: () => title() }));
 */
export function nest<S = unknown>(
  first: Scene<NoInfer<S>>,
  options?: {
    /** Leave this out, and the scenes inside get the game's `shared`. */
    shared?: undefined;
    /** Returns the scene to go to after a plain `quit()` inside. */
    onQuit?: (shared: NoInfer<S>) => Next<NoInfer<S>>;
  },
): Scene<S>;
/**
 * Returns one scene that holds many, with a stack and a `shared` of its own, as for a mini-game.
 * `quit()` inside ends only the nest.
 *
 * @example
 * return nest(darts(), { shared: { points: 0 }, onQuit: (own) => prize(own.points) });
 */
export function nest<Inner, S = unknown>(
  first: Scene<Inner>,
  options: {
    /** What the scenes inside get in place of the game's `shared`. */
    shared: Inner;
    /** Returns the scene to go to after a plain `quit()` inside. `outer` is the game's `shared`. */
    onQuit?: (shared: Inner, outer: NoInfer<S>) => Next<NoInfer<S>>;
  },
): Scene<S>;
export function nest(
  first: Scene,
  { shared, onQuit }: { shared?: unknown; onQuit?: (shared: never, outer: never) => Next } = {},
): Scene {
  CHECK: checkScene('nest()', first);
  let current: Scene | undefined;

  /** Makes the nest's stack, each time that it enters. A test may call a nest by itself, and then it has no scope. */
  function open(
    loop: Loop,
    on: CanvasRenderingContext2D,
    outerShared: unknown,
    scope?: Scope,
  ): Lifecycle {
    let result: Next;
    let ended = false;
    const place = {
      ctx: on,
      area: undefined as Area | undefined,
      scope,
      liesOutside: (other: Scene) => !!scope && liesOutside(scope, other),
      onQuit: (next: Next<never>) => (result = next as Next),
    };
    const owners: Owners = new Map();
    const gate = createGate(loop.lateReleases, owners);
    const stack = createStack(loop, shared ?? outerShared, gate, place);
    const idle = idlePressesOf(loop);
    clipOf(on);

    current = (ctx, events, dt, outer) => {
      // It is called again if what it returned was a push, or a pop at the bottom.
      if (ended) return LEAVE;
      // A wrapper may have the nest draw on a canvas of its own.
      const unlink = loopOf(ctx) === loop ? undefined : keepContext(ctx);
      if (unlink) link(ctx, loop);
      try {
        // With no scope, the nest is a game of its own, whose loop never steps.
        if (!scope) for (const listener of loop.onStep) listener(events);
        Object.assign(place, { ctx, area: clipOf(ctx) });
        stack.step(events, dt);
      } finally {
        unlink?.();
      }
      ended = stack.isOver();
      if (!ended || loop.life.isEnding()) return;

      const next = result || onQuit?.(stack.shared as never, outer as never) || LEAVE;
      // Or whoever keeps this nest would keep every scene since.
      result = undefined;
      if (!leadsTo(next, scene)) return next;
      if (withoutTransitions(next)?._isRebuilt) return reenter(next);
      ended = false;
      stack.follow(first);
      return next;
    };

    scope?.entry.nests.add(stack);
    return {
      enter: () => stack.follow(first),
      pause() {
        idle.add(owners);
        pauseScope(stack.entries.at(-1));
      },
      resume() {
        idle.delete(owners);
        resumeScope(stack.entries.at(-1));
      },
      exit() {
        idle.add(owners);
        current = undefined;
        scope?.entry.nests.delete(stack);
        stack.afterimage.drop();
        stack.unwind(0);
      },
    };
  }

  function openIn(scope: Scope): Lifecycle {
    const { loop, place } = scope.entry.stack;
    return open(loop, place.ctx, scope.shared, scope);
  }

  /** For a nest that nothing has entered: one that has left its stack, or that a test calls by itself. */
  function openUnentered(ctx: CanvasRenderingContext2D, outer: unknown): void {
    const caller = callerOf(ctx);
    // With no caller it is a game of its own, which is linked to each context only during a call.
    const alone = (): Loop =>
      createLoop(createHost(Object.create(ctx) as typeof ctx, createLife(rethrow), outer), outer);
    const lifecycle = caller ? openIn(caller) : open(alone(), ctx, outer);
    caller?.lifecycles.unshift(lifecycle);
    lifecycle.enter?.();
  }

  const scene: Scene = withLifecycle((ctx, events, dt, outer) => {
    if (!current) openUnentered(ctx, outer);
    return current?.(ctx, events, dt, outer);
  }, openIn);
  return scene;
}

/** Whether `scene` is the nest in `scope`, or lies beneath it. */
function liesOutside(scope: Scope, scene: Scene): boolean {
  const home = scope.entry;
  return (
    [scope, home].some((each) => isSameScene(each.scene, scene)) ||
    home.stack.entries.some((entry) => entry !== home && holds(entry, scene)) ||
    !!home.stack.place.liesOutside?.(scene)
  );
}

/** The move that exits the scene on top and enters it again, with the transition that `next` has. */
function reenter(next: Scene): Scene {
  return moveTo('restart', next, (stack) => {
    const { scene } = stack.entries.at(-1) as StackEntry;
    stack.unwind(stack.entries.length - 1);
    stack.enter(scene);
  });
}

/** No scene of an idle nest runs, so on each frame its gate keeps each release for its scene. */
function idlePressesOf(loop: Loop): Set<Owners> {
  return stateOf(loop, 'idle presses', () => {
    const idle = new Set<Owners>();
    loop.onStep.push((events) => {
      for (const owners of idle) {
        createGate(loop.lateReleases, owners)(events.filter(isRelease), owners);
        if (!owners.size) idle.delete(owners);
      }
    });
    return idle;
  });
}

interface ClippedContext extends GameContext {
  _clip?: () => Area | undefined;
}

/** Where `ctx` is clipped. It is followed from the first call on, until its game ends. */
function clipOf(ctx: CanvasRenderingContext2D): Area | undefined {
  const linked = ctx as ClippedContext;
  return loopOf(ctx) && (linked._clip ??= followClip(linked))();
}
