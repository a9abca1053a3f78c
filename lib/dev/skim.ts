import { sizeOf } from '../draw.ts';
import { inTransition } from '../flow/inspect.ts';
import type { Runner } from '../flow/types.ts';
import type { Size } from '../scene.ts';
import type { Tape } from '../tape/format.ts';
import { alphaOfColor } from '../testing/color.ts';
import { createSketch, makeCalls, type Call, type Sketch } from './sketch.ts';

/** So many frames in a row that build on each other are painted, to keep no more in memory. */
const LONGEST_BACKLOG = 600;

/** Spares a replay the painting of frames that nobody will see, which is nearly all of its cost. */
export interface Skimmer {
  /** Runs a frame. `frames` is how many have run before it. */
  readonly skim: (frames: number, step: () => void) => void;
  /** Paints what still shows, and lets the context paint again. */
  readonly flush: () => void;
}

/**
 * A frame's calls wait in a backlog, which is dropped when a later frame paints over everything.
 * A frame is painted at once only if a picture is taken of it that may show at the tape's end.
 */
export function createSkimmer<S>(runner: Runner<S>, { stacks }: Tape): Skimmer {
  const { ctx } = runner;
  const size = sizeOf(ctx);
  const lasting = lastingIn(stacks);
  const screen = createSketch(ctx);
  /** The canvases of overlays and transitions, which need no copies of a screen that was not painted. */
  const pictures = new Map<object, Sketch>();
  let backlog: (readonly Call[])[] = [];
  /** The index of the change of the stack that is in force. */
  let change = 0;

  function flush(): void {
    screen.end();
    for (const picture of pictures.values()) picture.end();
    for (const calls of backlog.splice(0)) makeCalls(ctx, calls);
  }

  function skim(frames: number, step: () => void): void {
    if (stacks[change + 1]?.[0] === frames) change++;
    const leaving = stacks[change + 1]?.[0] === frames + 1;
    const matters = leaving
      ? lasting[change] || lasting[change + 1] || backlog.length > 1
      : lasting[change] && inTransition(runner);
    if (matters || backlog.length >= LONGEST_BACKLOG) {
      flush();
      return step();
    }

    for (const spare of runner.host.spares ?? [])
      if (!pictures.has(spare)) pictures.set(spare, createSketch(spare));
    for (const picture of pictures.values()) picture.begin();
    const calls = screen.begin();
    backlog.push(calls);
    step();
    if (wipes(calls, size)) backlog = [calls];
  }

  return { skim, flush };
}

/** Whether a frame erases the whole screen, or covers it with an opaque color or an image. */
function wipes(calls: readonly Call[], { width, height }: Size): boolean {
  let fill: unknown;
  let solid = true;
  for (const { name, args } of calls) {
    if (name === 'fillStyle') [fill] = args;
    else if (name === 'globalAlpha') solid &&= args[0] === 1;
    else if (name === 'globalCompositeOperation')
      solid &&= args[0] === 'copy' || args[0] === 'source-over';
    else if (name === 'clearRect' || name === 'fillRect' || name === 'drawImage') {
      // The last two arguments are the size, unless an image is drawn at its own.
      const covered = args.length > 3 ? { width: args.at(-2), height: args.at(-1) } : args[0];
      if (!((covered as Size).width >= width && (covered as Size).height >= height)) continue;
      const seeThrough = name === 'fillRect' && typeof fill === 'string' && alphaOfColor(fill) < 1;
      if (name === 'clearRect' || (solid && !seeThrough)) return true;
    }
  }
  return false;
}

/** For each change, whether its top scene is the last one, or is covered and never left for one below. */
function lastingIn(stacks: Tape['stacks']): boolean[] {
  const lasting: boolean[] = [];
  let shallowest = Infinity;
  for (let index = stacks.length - 1; index >= 0; index--) {
    const depth = stacks[index]?.length ?? 0;
    lasting[index] = depth <= shallowest && depth < (stacks[index + 1]?.length ?? Infinity);
    shallowest = Math.min(shallowest, depth);
  }
  return lasting;
}
