// A stack does what `loop.ts` does, for scenes that cover each other: `runTop` is the call, and `follow`
// is the swap.
import { capture, show, type Picture } from '../canvas/picture.ts';
import { checkSceneOrMove } from '../check.ts';
import type { Gate } from '../input/gate.ts';
import type { GameContext } from '../link.ts';
import type { Loop } from '../loop.ts';
import type { Events, Next, Scene } from '../scene.ts';
import { toolOf } from '../tool.ts';
import { isSameScene } from '../traits.ts';
import { createAfterimage } from './afterimage.ts';
import { borrowPicture, returnPicture } from './pictures.ts';
import { followResizes } from './resizes.ts';
import { callIn, exitScope, pauseScope, resumeScope } from './scope.ts';
import type { Place, SceneWithTraits, Stack, StackEntry } from './types.ts';

/** Returns a game's stack. The first call makes it, and puts the running scene on it. */
export function stackOf<S>(loop: Loop<S>): Stack<S> {
  if (!loop.stack()) {
    loop.life.beforeEnd.push(() => loop.stack()?.unwind(0));
    loop.handOver((gate) => createStack(loop as Loop, loop.shared, gate, { ctx: loop.host.ctx }));
  }
  return loop.stack() as Stack<S>;
}

/** Makes an empty stack. `stack.follow(first)` starts it. */
export function createStack<S>(loop: Loop, shared: S, gate: Gate, place: Place): Stack<S> {
  const entries: StackEntry<S>[] = [];
  const { isEnding } = loop.life;
  const tool = toolOf(loop);
  const createSizeNews = followResizes(loop);

  const restore = (picture?: Picture): void => picture && show(picture, place.ctx, place.area);

  function draw(entry: StackEntry<S>, scene: Scene<S>, events: Events, dt: number): Next<S> {
    const call = (seen: Events): Next<S> =>
      callIn(entry, () => (place.ctx as GameContext)._call(scene, seen, dt, shared));
    return tool.draw
      ? tool.draw(entry as StackEntry, events, call as (seen: Events) => Next)
      : call(events);
  }

  /**
   * Paints a covered scene for the one above. One that can redraw starts from what lies beneath it,
   * or its dim would show twice. At the bottom, `prepare` has seen to that.
   */
  function paint(depth: number): void {
    const entry = entries[depth];
    const redraw = entry?.scene._redraw;
    if (redraw) {
      paint(depth - 1);
      draw(entry, redraw, [], 0);
    } else restore(entry?.picture);
  }

  function follow(next: SceneWithTraits<S> | void): void {
    if (!next) return;
    CHECK: checkSceneOrMove('return', next);
    if (isEnding()) return;
    tool.moving?.(stack as Stack, next as SceneWithTraits);
    if (next._perform) return next._perform(stack);

    const depth = entries.findLastIndex((entry) => holds(entry, next));
    const entry = entries[depth];
    if (!entry) {
      stack.unwind(entries.length - 1);
      return stack.enter(next);
    }
    // The scene is on the stack. On top it simply stays, and else those above it leave.
    if (entry !== entries.at(-1)) {
      afterimage.keep();
      stack.unwind(depth + 1);
      restore(entry.picture);
      resumeScope(entry);
    }
    if (!isSameScene(entry.scene, next)) nestWith(entry, next)?.follow(next as Scene);
  }

  const stack: Stack<S> = {
    loop,
    shared,
    gate,
    place,
    entries,
    follow,
    get afterimage() {
      return afterimage;
    },
    isOver: () => !entries.length && !stack.transition,

    step(events, dt) {
      if (!place.scope) stack.prepare();
      if (stack.transition) stack.transition.step(events, dt);
      else stack.runTop(events, dt);
    },

    // A nest cannot tell whether anything is painted beneath it on each frame. So what its scene left
    // is put back first of all, and whatever does lie beneath is then painted over that.
    prepare() {
      afterimage.prepare();
      const allRedraw = entries[1] && entries.slice(0, -1).every(({ scene }) => scene._redraw);
      const picture = allRedraw ? entries[0]?.picture : stack.transition?.picture;
      restore(picture);
      entries.at(-1)?.nests.forEach((nest) => nest.prepare());
    },

    runTop(events, dt) {
      const top = entries.at(-1);
      paint(entries.length - 2);
      // With no scene to run, as in a transition after `quit()`, the gate still keeps each release for its scene.
      const seen = gate(top?.withSizeNews(events) ?? events, top?.scene ?? stack);
      if (!top || isEnding()) return;
      const next = draw(top, top.scene, seen, dt);
      afterimage.follow(next);
    },

    enter(scene: SceneWithTraits<S>) {
      if (isEnding()) return;
      if (place.liesOutside?.(scene as Scene)) return stack.quit(scene);
      const entry = {
        scene,
        shared,
        stack,
        lifecycles: [],
        resumes: 0,
        nests: new Set(),
        withSizeNews: createSizeNews(),
      } as Omit<StackEntry<S>, 'entry'> as StackEntry<S>;
      entries.push(Object.assign(entry, { entry }));
      scene._enter?.(entry);
    },

    cover() {
      const top = entries.at(-1) as StackEntry<S>;
      afterimage.beforeCover();
      capture((top.picture ??= borrowPicture(stack)), place.ctx);
      pauseScope(top);
    },

    unwind(depth) {
      for (const entry of entries.splice(depth).reverse()) {
        exitScope(entry);
        if (entry.picture) returnPicture(stack, entry.picture);
      }
    },

    quit(next) {
      stack.unwind(0);
      place.onQuit?.(next);
    },
  };
  const afterimage = createAfterimage(stack);
  return stack;
}

/** Whether `scene` is an entry's scene, or is on the stack of a nest in it. */
export function holds<S>(entry: StackEntry<S>, scene: Scene<S>): boolean {
  return isSameScene(entry.scene, scene) || !!nestWith(entry, scene);
}

function nestWith<S>({ nests }: StackEntry<S>, scene: Scene<S>): Stack | undefined {
  return [...nests].find((nest) => nest.entries.some((entry) => holds(entry, scene as Scene)));
}
