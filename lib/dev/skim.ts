import { sizeOf } from '../draw.ts';
import { inTransition } from '../flow/inspect.ts';
import type { Runner } from '../flow/types.ts';
import type { Tape } from '../tape/format.ts';

/** This many of a tape's last frames are always painted, for trails that fade. */
const LAST_FRAMES = 30;

// prettier-ignore
const PAINTERS = [
  'clearRect', 'drawImage', 'fill', 'fillRect', 'fillText', 'putImageData', 'stroke', 'strokeRect', 'strokeText',
] as const;

/** Styles that are slow to set, and that change no answer that the context gives. */
const COLORS = ['fillStyle', 'strokeStyle', 'shadowColor'];

/** Spares a replay the painting of frames that nobody will see, which is nearly all of its cost. */
export interface Skimmer {
  /** Call before each frame, with how many have run. */
  readonly before: (frames: number) => void;
  /** Gives the context its own methods back, until `before` is called again. */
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
  let painting = true;
  let standIns: object | undefined;
  /** The canvases of overlays and transitions, which need no copies of a screen that was not painted. */
  const pictures = new Set<CanvasRenderingContext2D>();
  /** Whether this frame has painted over the whole screen, and how many in a row before it did. */
  let wiped = false;
  let wipes = 0;

  const watching = Object.fromEntries(
    PAINTERS.map((name) => {
      const paint = ctx[name].bind(ctx) as (...args: unknown[]) => void;
      const canWipe = name === 'clearRect' || name === 'fillRect' || name === 'drawImage';
      const watch = (...args: unknown[]): void => {
        wiped ||=
          canWipe &&
          args.length > 3 &&
          (args.at(-2) as number) >= width &&
          (args.at(-1) as number) >= height;
        if (painting) paint(...args);
      };
      return [name, watch];
    }),
  );
  const ignoring = Object.fromEntries([
    ...PAINTERS.map((name) => [name, () => {}]),
    ...COLORS.map((name) => [name, '#000000']),
  ]);

  function rest(): void {
    for (const each of [ctx, ...pictures])
      for (const name of Object.keys(ignoring)) Reflect.deleteProperty(each, name);
    standIns = undefined;
  }

  function before(frames: number): void {
    wipes = wiped ? wipes + 1 : 0;
    wiped = false;
    if (stacks[change + 1]?.[0] === frames) {
      change++;
      wipes = 0;
    }
    const lasts = !!lasting[change];
    const leaving = stacks[change + 1]?.[0] === frames + 1;
    // A transition wipes the screen, which says nothing of the scene in it.
    if (lasts && inTransition(runner)) wipes = -1;
    painting =
      frames >= length - LAST_FRAMES ||
      (leaving ? lasts || !!lasting[change + 1] : lasts && wipes < 2);

    const wanted = painting || lasts ? watching : ignoring;
    const known = pictures.size;
    for (const picture of runner.host.spares ?? []) pictures.add(picture);
    if (wanted === standIns && known === pictures.size) return;
    rest();

    for (const each of wanted === ignoring ? [ctx, ...pictures] : [ctx])
      Object.defineProperties(each, Object.getOwnPropertyDescriptors(wanted));
    standIns = wanted;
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
