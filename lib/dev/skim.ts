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
  let attached = false;
  /** Whether this frame has painted over the whole screen, and how many in a row before it did. */
  let wiped = false;
  let wipes = 0;

  const standIns = Object.fromEntries(
    PAINTERS.map((name) => {
      const paint = ctx[name].bind(ctx) as (...args: unknown[]) => void;
      const canWipe = name === 'clearRect' || name === 'fillRect' || name === 'drawImage';
      const standIn = (...args: unknown[]): void => {
        wiped ||=
          canWipe &&
          args.length > 3 &&
          (args.at(-2) as number) >= width &&
          (args.at(-1) as number) >= height;
        if (painting) paint(...args);
      };
      return [name, standIn];
    }),
  );

  return {
    before(frames) {
      if (!attached) Object.assign(ctx, standIns);
      attached = true;
      wipes = wiped ? wipes + 1 : 0;
      wiped = false;
      if (stacks[change + 1]?.[0] === frames) {
        change++;
        wipes = 0;
      }
      const leaving = stacks[change + 1]?.[0] === frames + 1;
      // A transition wipes the screen, which says nothing of the scene in it.
      if (lasting[change] && inTransition(runner)) wipes = -1;
      painting =
        frames >= length - LAST_FRAMES ||
        (leaving ? !!(lasting[change] || lasting[change + 1]) : !!lasting[change] && wipes < 2);
    },
    rest() {
      for (const name of PAINTERS) Reflect.deleteProperty(ctx, name);
      attached = false;
    },
  };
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
