// The heart of scenelet: on each frame, call the scene. If it returns another, that one runs from the
// next frame on.
//
// A game of plain scenes needs nothing more. The first time that it returns a move, such as `push(x)`, or
// uses a scene with hooks, such as `enter` and `exit`, that makes a stack. From then on
// `stack/stack.ts` does the call and the swap.
import { checkSceneOrMove } from './check.ts';
import type { Host } from './host.ts';
import { createGate, type Gate, type LateReleases } from './input/gate.ts';
import type { Life } from './life.ts';
import { link } from './link.ts';
import type { Events, Next, Scene } from './scene.ts';
import type { SceneWithTraits, Stack } from './stack/types.ts';
import { isSameScene } from './traits.ts';

/** A game's scenes, from the first to the last. It has no clock: `run` or a test supplies the frames. */
export interface Loop<S = unknown> {
  /** The context, the input and the plugins. */
  readonly host: Host;
  /** How the game ends. */
  readonly life: Life;
  readonly shared: S;
  /** By scene, the keys that came up while it was not running. It hears of them when it next runs. */
  readonly lateReleases: LateReleases;
  /** Each of these hears a frame's events before the scenes do. */
  readonly onStep: ((events: Events) => void)[];
  /** What other files keep for this game, such as its menus' elements. See `stateOf`. */
  readonly states: Record<string, unknown>;
  /** The running scene, until there is a stack. */
  readonly scene: () => Scene<S> | undefined;
  readonly stack: () => Stack<S> | undefined;
  /** Runs one frame with the host's input. */
  readonly frame: (dt: number) => void;
  /** Runs one frame with these events. */
  readonly step: (events: Events, dt: number) => void;
  /** Acts as if the running scene had returned `next`. This is also how a game starts. */
  readonly follow: (next: Next<S>) => void;
  /** Puts the running scene on the stack that `create` makes, which runs the game from then on. */
  readonly handOver: (create: (gate: Gate) => Stack<S>) => void;
}

export function createLoop<S>(host: Host, shared: S, life = host.life): Loop<S> {
  const lateReleases: LateReleases = new WeakMap();
  // It lets a scene see the release of a key only if that scene saw its press.
  const gate = createGate(lateReleases);
  let scene: Scene<S> | undefined;
  let stack: Stack<S> | undefined;

  function step(events: Events, dt: number): void {
    if (life.isEnding()) return;
    for (const listener of loop.onStep) listener(events);
    if (stack) stack.step(events, dt);
    else if (scene) {
      const next = call(scene, gate(events, scene), dt, shared);
      follow(next);
    }
    if (stack?.isOver()) life.stop();
  }

  function follow(next: SceneWithTraits<S> | void): void {
    if (!next) return;
    CHECK: checkSceneOrMove('return', next);
    // A move, or a scene with hooks, has this. It makes the stack, and calls `handOver`.
    next._stackOf?.(loop);
    if (stack) stack.follow(next);
    // The swap. A wrapper counts as the scene inside it, so that returning that one changes nothing.
    else if (!isSameScene(next, scene)) scene = next;
  }

  const loop: Loop<S> = {
    host,
    life,
    shared,
    lateReleases,
    onStep: [],
    states: {},
    scene: () => scene,
    stack: () => stack,
    frame: (dt) => step(host.poll(dt), dt),
    step,
    follow,
    handOver(create) {
      stack = create(gate);
      stack.follow(scene);
      scene = undefined;
    },
  };
  // `call` runs a scene on the context, and then restores the context's styles.
  const call = link(host.ctx, loop);
  return loop;
}
