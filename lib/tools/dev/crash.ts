import type { Loop } from '../../loop.ts';
import { isRunning } from '../../stack/scope.ts';
import type { Stack, StackEntry } from '../../stack/types.ts';
import { nameOf } from '../names.ts';
import type { TapeCrash } from '../tape/format.ts';
import { entriesOf, topOf } from '../tape/inspect.ts';
import { addTool } from '../tape/tools.ts';

export const namesOn = (stack: Stack): string[] =>
  entriesOf(stack).map(({ scene }) => nameOf(scene) as string);

export const crashTextOf = ({ name, message }: TapeCrash): string =>
  message ? `${name}: ${message}` : name;

/**
 * Returns a function that names the scene to blame, if it is called before the stack unwinds. An exit
 * hook's error is not thrown, and comes when its scene has left the stack.
 */
export function addBlame(loop: Loop, stack: Stack): (wasThrown: boolean) => string | undefined {
  let covered: StackEntry | undefined;
  let mover: StackEntry | undefined;
  addTool(loop, (earlier) => ({
    draw(entry, events, call) {
      try {
        return earlier.draw ? earlier.draw(entry, events, call) : call(events);
      } catch (error) {
        if (!isRunning(entry)) covered ??= entry;
        throw error;
      }
    },
    moving(from, next) {
      earlier.moving?.(from, next);
      mover = topOf(from) ?? mover;
    },
  }));
  return (wasThrown) => nameOf(((wasThrown && (covered ?? topOf(stack))) || mover)?.scene);
}
