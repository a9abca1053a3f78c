import { sizeOf } from '../draw.ts';
import { inTransition } from '../flow/inspect.ts';
import type { Runner } from '../flow/types.ts';
import type { Tape } from '../tape/format.ts';
import { createSketch, type Sketch } from './sketch.ts';

/** This many of a tape's last frames are always painted, for trails that fade. */
const LAST_FRAMES = 30;

/** The methods that can cover the screen. Their last two arguments are then its size. */
const WIPERS = ['clearRect', 'drawImage', 'fillRect'];

/** Spares a replay the painting of frames that nobody will see, which is nearly all of its cost. */
export interface Skimmer {
  /** Call before each frame, with how many have run. */
  readonly before: (frames: number) => void;
  /** Lets the context paint, until `before` is called again. */
  readonly rest: () => void;
}

/**
 * Only scenes that may still be on the stack at the tape's end can show there. Those are painted as
 * they come and go, and in between only if they build on their last picture.
 */
export function createSkimmer<S>(runner: Runner<S>, { stacks, length }: Tape): Skimmer {
  const { ctx } = runner;
  const { width, height } = sizeOf(ctx);
  const lasting = lastingIn(stacks);
  /** The index of the change of the stack that is in force. */
  let change = 0;
  /** Whether this frame has painted over the whole screen, and how many in a row before it did. */
  let wiped = false;
  let wipes = 0;

  function notice(name: string, args: unknown[]): void {
    wiped ||=
      WIPERS.includes(name) &&
      args.length > 3 &&
      (args.at(-2) as number) >= width &&
      (args.at(-1) as number) >= height;
  }

  const screen = createSketch(ctx, notice);
  /** The canvases of overlays and transitions, which need no copies of a screen that was not painted. */
  const pictures = new Map<object, Sketch>();

  function rest(): void {
    screen.end();
    for (const picture of pictures.values()) picture.end();
    for (const name of WIPERS) Reflect.deleteProperty(ctx, name);
  }

  function paint(): void {
    rest();
    for (const name of WIPERS) {
      const method = (Reflect.get(ctx, name) as (...args: unknown[]) => void).bind(ctx);
      Reflect.set(ctx, name, (...args: unknown[]) => (notice(name, args), method(...args)));
    }
  }

  function before(frames: number): void {
    wipes = wiped ? wipes + 1 : 0;
    wiped = false;
    if (stacks[change + 1]?.[0] === frames) {
      change++;
      wipes = 0;
    }
    const lasts = lasting[change];
    const leaving = stacks[change + 1]?.[0] === frames + 1;
    // A transition wipes the screen, which says nothing of the scene in it.
    if (lasts && inTransition(runner)) wipes = -1;
    if (
      frames >= length - LAST_FRAMES ||
      (leaving ? lasts || lasting[change + 1] : lasts && wipes < 2)
    )
      return paint();

    if (Object.hasOwn(ctx, 'fillRect')) rest();
    for (const spare of runner.host.spares ?? [])
      if (!pictures.has(spare))
        pictures.set(
          spare,
          createSketch(spare, () => {}),
        );
    screen.begin();
    for (const picture of pictures.values()) picture.begin();
  }

  return { before, rest };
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
