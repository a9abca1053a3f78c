// How `persist` saves under `dev`. A replay or another tab can leave the game with other values than
// the save has, and only the developer knows which are wanted. So both stay, and saving stops.
import { copyData, equal, get, type Fields } from '../../data/data.ts';
import type { Host } from '../../host.ts';
import type { OpenSave } from '../../save/open-save.ts';
import { saveToolOf } from '../../save/tool.ts';
import { createSaveCheck } from '../save-check.ts';
import type { Place } from './bookmark.ts';
import { misfitOf, originOf, type Origin } from './save-origin.ts';
import { describeBackup, describeDisagreement } from './save-words.ts';
import type { Notify } from './state.ts';

interface Entry {
  readonly save: OpenSave;
  readonly check: ReturnType<typeof createSaveCheck>;
  /** Why this game's values are not of the kind that the code now saves, if they are not. */
  readonly misfit?: string;
  /** Holds until the game and the save agree again. */
  isStopped: boolean;
  /** The error of a value that was found between frames to be one that cannot be saved. */
  badValue?: Error;
  /** Why Save these last failed. */
  failure?: string;
}

const differing = ({ keys, file }: OpenSave, fields: Fields): string[] =>
  keys.filter((key) => !equal(fields[key], get(file.data(), key)));

const disagrees = (save: OpenSave): boolean =>
  !!save.file.unreadable() || differing(save, save.shared).length > 0;

/** It does not throw, as only a throw in a frame is a crash that you can step back from. */
function canBeSaved(entry: Entry): boolean {
  entry.badValue = undefined;
  try {
    if (disagrees(entry.save)) entry.check.all();
  } catch (error) {
    entry.badValue = error as Error;
  }
  return !entry.badValue;
}

/** `shared` outlives `dev`, and the next game to run on it would save whatever it holds. */
function takeSavedValues(save: OpenSave): void {
  for (const key of differing(save, save.shared))
    save.shared[key] = copyData(get(save.file.data(), key));
}

export type Saves = ReturnType<typeof addSaves>;

/** Takes charge of each save whose plugin starts. With a `place`, the page starts with a replay. */
export function addSaves(host: Host, notify: Notify, place?: Place) {
  const entries: Entry[] = [];
  const origins = new Map<string, Origin>(place?.origins);
  let isLive = !place;
  let isOpenedTape = false;

  const isHeld = (entry: Entry): boolean => entry.isStopped || isOpenedTape;
  const refusalOf = ({ misfit }: Entry): string | undefined =>
    isOpenedTape ? 'This game is from an opened tape' : misfit;
  const replaceable = (): Entry[] => entries.filter((each) => isHeld(each) && !refusalOf(each));

  function describe(entry: Entry): string {
    const refusal = refusalOf(entry);
    const ending = refusal ? `${refusal}, so Save these is off.` : entry.failure;
    const lines = [`Not saving "${entry.save.name}".`, ...describeDisagreement(entry.save)];
    return (ending ? [...lines, ending] : lines).join('\n');
  }

  function show(): void {
    notify('save', entries.filter(isHeld).map(describe).join('\n\n') || undefined);
  }

  function compare(entry: Entry): void {
    entry.isStopped = disagrees(entry.save);
    if (!entry.isStopped) entry.failure = undefined;
  }

  /** Returns whether the game's values are the ones to keep. */
  function look(entry: Entry, mayWrite: boolean): boolean {
    const { save } = entry;
    const base = save.file.read();
    const hasChangedElsewhere = !!base && differing(save, base).length > 0;
    if (save.file.unreadable() || (isLive && (hasChangedElsewhere || entry.isStopped)))
      compare(entry);
    const writes = mayWrite && isLive && !isHeld(entry) && canBeSaved(entry);
    if (writes) save.file.write(save.shared);
    return writes;
  }

  /** Writes the game's values over the save. Returns whether that made a backup. */
  function replace(entry: Entry): boolean {
    const { save } = entry;
    save.file.read();
    compare(entry);
    // A needless backup would push out an older one.
    if (!entry.isStopped) return false;
    try {
      if (!canBeSaved(entry)) throw entry.badValue;
      save.file.replace();
    } catch (error) {
      entry.failure = `${(error as Error).message}. The save stays.`;
      return false;
    }
    save.file.write(save.shared);
    entry.failure = 'The storage did not take these values, so the save stays.';
    compare(entry);
    return !entry.isStopped;
  }

  saveToolOf(host).saving = (save) => {
    const origin = originOf(save);
    if (!place) origins.set(save.name, origin);
    const misfit = misfitOf(origins.get(save.name), origin);
    const entry = { save, check: createSaveCheck(save), misfit, isStopped: false };
    entries.push(entry);
    return (mayWrite) => {
      const isKept = look(entry, mayWrite);
      if (!host.life.signal.aborted) show();
      else if (!isKept) takeSavedValues(save);
    };
  };

  return {
    /** By the name of each save, what your own game expected of it as it began. */
    origins: (): [string, Origin][] => [...origins],
    hasImported: (): boolean => entries.some(({ save }) => save.file.isImported()),
    /** Before each frame of live play. It throws if a value cannot be saved. */
    beforeFrame(): void {
      if (!isLive) return;
      for (const entry of entries) {
        (entry.badValue ? entry.check.all : entry.check.frame)();
        entry.badValue = undefined;
        if (entry.isStopped) compare(entry);
      }
    },
    /** After the last exit hook. A value that cannot be saved makes the end a crash. */
    beforeEnd(): void {
      try {
        if (isLive) for (const { check } of entries) check.all();
      } catch (error) {
        host.life.fail(error);
      }
    },
    /** Writes what live play has changed, if it `mayWrite`, and then nothing until `goLive`. */
    leaveLive(mayWrite: boolean): void {
      for (const entry of entries) look(entry, mayWrite);
      isLive = false;
      notify('backup');
    },
    /** A replay has come to rest. The game of an opened tape is someone else's, and is never saved. */
    arrive(isOpened: boolean): void {
      isOpenedTape = isOpened;
      show();
    },
    /** Play goes on after a replay, and so does saving where the game agrees with the save. */
    goLive(): void {
      isLive = true;
      for (const entry of entries) {
        entry.save.file.read();
        entry.failure = undefined;
        compare(entry);
      }
      show();
    },
    canSaveThese: (): boolean => replaceable().length > 0,
    /** Backs up each save that has stopped, and writes the game's values, unless they do not fit it. */
    saveThese(): void {
      const backedUp = replaceable().filter(replace);
      show();
      notify('backup', backedUp.map(({ save }) => describeBackup(save)).join('\n') || undefined);
    },
  };
}
