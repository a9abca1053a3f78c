import type { Fields } from '../../data/data.ts';
import type { StackEntry } from '../../stack/types.ts';
import { followChecksums } from './checksums.ts';
import type { TapeChecksums } from './format.ts';
import { createLocalsReader } from './locals.ts';
import type { Room } from './room.ts';
import { fieldsOf } from './shared.ts';

/** Once in each second of the game, notes the checksums of the fields and the locals that have changed. */
export function createChecksumLog(
  room: Room,
  shared: Fields,
  omit: readonly string[],
  rounded: boolean,
) {
  const localsReader = createLocalsReader();
  const changedChecksums = followChecksums(rounded, (value) => value);
  const changedLocals = followChecksums(true, (read: () => unknown) => read());
  const checksums: TapeChecksums[] = [];
  const locals: TapeChecksums[] = [];
  let checkedSecond = -1;

  /** `entries` returns the scenes whose locals may be read. */
  function look(frame: number, second: number, entries: () => StackEntry[]): void {
    if (second <= checkedSecond) return;
    checkedSecond = second;
    const changed = changedChecksums(new Map(fieldsOf(shared, omit)), second);
    if (changed) room.keep(checksums, [frame, changed]);
    const changedLocal = changedLocals(localsReader.read(entries()), second);
    if (changedLocal) room.keep(locals, [frame, changedLocal]);
  }

  return { checksums, locals, look, onLoaded: localsReader.ignore };
}
