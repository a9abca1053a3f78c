import { copyData, equal, type Fields } from '../data/data.ts';
import { shapeOf } from './defaults.ts';
import type { Report } from './errors.ts';
import { readSave, writeSave, type Save } from './format.ts';
import { createHistory, randomId } from './history.ts';
import { loadSave, type Schema } from './schema.ts';
import { OLDER_SPARES, type Store } from './store.ts';

export type SaveFile = ReturnType<typeof openSaveFile>;

/** Opens one tab's view of a stored save. It keeps data, and never one of the game's live objects. */
export function openSaveFile(store: Store, schema: Schema, report: Report) {
  const { version, defaults } = schema;
  const history = createHistory();
  let data = copyData(defaults) as Fields;
  let shape: Fields = {};
  let reset: Save['reset'] = [];
  /** The text that was last read or written, and the last that the storage is known to have taken. */
  let text: string | undefined;
  let stored: string | undefined;
  /** Whether the storage lacks some of `data`. */
  let isUnwritten = true;
  let unreadable: { cause: unknown } | undefined;
  /** The claim as it was last read, and as it was when this tab started. */
  let claim = '';
  let firstClaim: string | undefined;
  let isBlocked = false;
  let isFailing = false;
  /** Whether the game had a value that cannot be saved, at the last write. */
  let isPartial = false;
  /** Seconds of play since the storage last took a whole write, or lacked nothing. */
  let waited = 0;
  /** Whether an import has replaced the save, which the game's old values must then not overwrite. */
  let isImported = false;

  function fail(error: unknown): void {
    if (!isFailing) report('storage', 'storage is blocked or full', error);
    isFailing = true;
  }

  /** Loads a text that is new to this tab. Returns the data that its writer started from. */
  function take(found: string, isFirst: boolean): Fields | undefined {
    let save: Save | undefined;
    try {
      save = readSave(found, version);
    } catch (cause) {
      const backup = store.rescue(found);
      if (backup) report('damaged', `the save is damaged, and is kept as "${backup.key}"`, cause);
      else unreadable = { cause };
      isUnwritten = true;
      return;
    }
    const base = history.read(save?.revisions ?? []) ?? data;
    let paths: string[] = [];
    try {
      const loaded = loadSave(save, schema);
      // Only a starting tab resets, or tabs of two releases would reset each other's values for ever.
      if (!isFirst && loaded.paths.length) throw new Error('It is from another release');
      ({ data, shape, reset, paths } = loaded);
    } catch (cause) {
      unreadable = { cause };
    }
    if (!save || unreadable) return;
    const isMigrated = save.version < version;
    if (isMigrated) store.spare('migrated', found);
    isUnwritten =
      isMigrated || !equal(data, save.data) || (isFirst && !equal(shapeOf(defaults, shape), shape));
    for (const path of paths) report('reset', `${path} is reset`);
    return base;
  }

  function refuse({ message }: Error): void {
    isPartial = true;
    report('value', message);
  }

  /**
   * The save with the values in `shared`. What cannot be saved keeps its value in `last`. Other fields are
   * another page's or release's, and stay.
   */
  function snapshot(shared: Fields, last = data) {
    const fields = Object.fromEntries(Object.keys(defaults).map((key) => [key, shared[key]]));
    isPartial = false;
    const next = copyData({ ...last, ...fields }, [], last, refuse) as Fields;
    return { version, shape: shapeOf(defaults, shape, data, next) as Fields, reset, data: next };
  }

  function write(save: Omit<Save, 'revisions'>): void {
    const revisions = history.write(data);
    const written = writeSave({ revisions, ...save });
    const answer = store.write(written);
    text = written;
    ({ data, shape } = save);
    isUnwritten = false;
    function succeed(): void {
      history.confirm(revisions);
      stored = written;
      isFailing = false;
      if (!isPartial) waited = 0;
    }
    if (!answer) return succeed();
    answer.then(succeed, (error) => {
      isUnwritten ||= text === written;
      fail(error);
    });
  }

  /** Keeps what is stored, so that it may be written over. It throws if it cannot, or rejects if the storage does. */
  function backUp(): Promise<unknown> | undefined {
    const old = store.read();
    if (!old) return;
    const backup = unreadable ? store.rescue(old) : store.spare('replaced', old);
    if (!backup) throw new Error('There is no room for a backup');
    return backup.answer;
  }

  function overwrite(save: Omit<Save, 'revisions'>): Promise<unknown> | undefined {
    const old = store.read();
    const written = writeSave({ revisions: history.write(data), ...save });
    const answer = store.write(written, '', OLDER_SPARES);
    isImported = true;
    return answer?.catch((error) => {
      isImported = false;
      // Such a storage returns what it was last given, also if it then failed to keep it.
      if (store.read() === written) store.write(old)?.catch(fail);
      throw error;
    });
  }

  return {
    /** The data as it was last read or written. At first, the defaults. */
    data: () => data,
    /** Why the stored text did not load, if it did not. Nothing is then written over it. */
    unreadable: () => unreadable,
    /** Whether the storage has rejected the last write, which `data` nevertheless has. */
    isRejected: (): boolean => isFailing && text !== stored,
    /** Lets `dt` seconds pass. Returns for how long the storage has lacked something, and taken nothing. */
    wait: (dt: number): number =>
      (waited = isPartial || isUnwritten || text !== stored ? waited + dt : 0),
    /** Whether the storage could not even be read, at the last try. */
    isBlocked: () => isBlocked,
    isImported: () => isImported,
    snapshot,
    /** Reads the storage. If another tab has saved, returns the older data that it started from. */
    read(): Fields | undefined {
      if (isImported) return;
      let found: string;
      try {
        found = store.read();
        claim = store.read('.claim');
        firstClaim ??= claim;
        isBlocked = false;
      } catch (error) {
        isBlocked = isUnwritten = true;
        fail(error);
        return;
      }
      if ((found as Partial<PromiseLike<string>>).then)
        throw new TypeError('persist() needs a getItem that returns text, not a promise');
      if (found === text || found === stored) return;
      const isFirst = text === undefined;
      text = stored = found;
      unreadable = undefined;
      // A save that was removed during play stays away until there is a change.
      return found ? take(found, isFirst) : undefined;
    },
    /** Stores the values in `shared`, unless they are stored already. */
    write(shared: Fields): void {
      if (isBlocked || unreadable || isImported) return;
      const save = snapshot(shared);
      if (!isUnwritten && equal(save.data, data)) return;
      try {
        write(save);
      } catch (error) {
        // Even if the change is undone, so that a write finds out when the storage works again.
        isUnwritten = true;
        fail(error);
      }
    },
    /** Whether, as of the last read, another tab has claimed one of `keys` since this one started. */
    isClaimed: (keys: readonly string[]): boolean =>
      claim !== firstClaim && claim.split('\n').some((key) => keys.includes(key)),
    /** Tells the other tabs to stop. Without it, two windows that both tick would stop each other in turn. */
    async claim(keys: readonly string[]): Promise<void> {
      try {
        await store.write([`#${randomId()}`, ...keys].join('\n'), '.claim');
      } catch (error) {
        fail(error);
      }
    },
    /** Backs up what is stored, so that the next `write` replaces it. It throws if it cannot. */
    replace(): void {
      void backUp();
      unreadable = undefined;
      isUnwritten = true;
    },
    /** Backs up what is stored, writes `save` in its place, and then does no more. It throws if it cannot. */
    import: (save: Omit<Save, 'revisions'>): Promise<unknown> | undefined =>
      backUp()?.then(() => overwrite(save)) ?? overwrite(save),
  };
}
