// At home, a value that cannot be saved is a crash. This looks harder than a player's game does: it also
// finds what would be saved wrongly with no report, which is a getter, or a key on an array that is no index.
import { copyData, get, isPlainObject, MAX_DEPTH, MAX_ITEMS, type Path } from '../data/data.ts';
import type { OpenSave } from '../save/open-save.ts';

type Key = Path[number];

/** How many values are looked at for each frame, on average. A larger save is checked less often. */
const VALUES_A_FRAME = 200;

/** Listing the keys of a longer array is slow, so it is only asked for the usual stray key, -1. */
const LISTED_ITEMS = 10_000;

/** Each method throws a `TypeError` that names a value that cannot be saved, if it finds one. */
export function createSaveCheck({ name, shared, keys, file }: OpenSave) {
  let debt = 0;

  function refuse(path: Path, problem: string): never {
    throw new TypeError(
      `persist("${name}"): shared.${path.join('.')} ${problem}, so it cannot be saved`,
    );
  }

  function visit(value: unknown, path: Key[], parents: unknown[]): void {
    debt++;
    if (path.length > MAX_DEPTH + 1) refuse(path, `is over ${MAX_DEPTH} deep`);
    if (!Array.isArray(value) && !isPlainObject(value)) {
      const kind = kindOf(value);
      if (kind) refuse(path, `is ${kind}`);
      return;
    }
    if (parents.includes(value)) refuse(path, 'is a cycle');
    parents.push(value);
    if (Array.isArray(value)) {
      if (value.length > MAX_ITEMS) refuse(path, `has over ${MAX_ITEMS} items`);
      const stray = strayKeyOf(value);
      if (stray !== undefined) refuse([...path, stray], 'is a key of an array, but no index');
      value.forEach((item, index) => visitAt(item, index, path, parents));
    } else {
      for (const key of Object.keys(value)) {
        const field = Object.getOwnPropertyDescriptor(value, key);
        if (field?.get) refuse([...path, key], 'is a getter');
        visitAt(field?.value, key, path, parents);
      }
    }
    parents.pop();
  }

  function visitAt(item: unknown, key: Key, path: Key[], parents: unknown[]): void {
    path.push(key);
    visit(item, path, parents);
    path.pop();
  }

  function all(): void {
    debt = 0;
    for (const key of keys) visit(shared[key], [key], []);
  }

  return {
    /** Looks at everything. For the end of a game. */
    all,
    /** For the start of each frame. */
    frame: (): void => {
      debt -= VALUES_A_FRAME;
      if (debt <= 0) all();
    },
    /** For before each write. It looks only at what has changed, unless that has such a value. */
    changes: (): void => {
      for (const key of keys) copyData(shared[key], [key], get(file.data(), key), all);
    },
  };
}

/** What to call a value that is no array or plain object, unless it can be saved. */
function kindOf(value: unknown): string | undefined {
  if (Number.isNaN(value)) return 'NaN';
  if (typeof value === 'object' && value)
    return `an instance of ${value.constructor?.name || 'a class'}`;
  return /function|symbol|bigint/.test(typeof value) ? `a ${typeof value}` : undefined;
}

function strayKeyOf(items: unknown[]): string | undefined {
  if (items.length > LISTED_ITEMS) return Object.hasOwn(items, -1) ? '-1' : undefined;
  // Indexes are listed first.
  const last = Object.keys(items).at(-1);
  const isIndex = /^(0|[1-9]\d*)$/.test(last ?? '0') && Number(last ?? -1) < items.length;
  return isIndex ? undefined : last;
}
