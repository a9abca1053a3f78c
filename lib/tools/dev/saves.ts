// How `persist` saves under `dev`. A replay or another tab can leave the game with other values than
// the save has, and only the developer knows which are wanted. So both stay, and saving stops.
import { equal, get } from '../../data/data.ts';
import type { Host } from '../../host.ts';
import type { OpenSave } from '../../save/open-save.ts';
import { hostToolOf } from '../../stack/tool.ts';
import type { Notify } from './state.ts';

interface Entry {
  readonly save: OpenSave;
  /** It stays set if the fields become equal by chance, as the developer was told that nothing is saved. */
  isStopped: boolean;
  lacksBackup?: boolean;
}

const differing = ({ keys, file }: OpenSave, fields: object): string[] =>
  keys.filter((key) => !equal(get(fields, key), get(file.data(), key)));

const disagrees = (save: OpenSave): boolean =>
  !!save.file.unreadable() || differing(save, save.fields()).length > 0;

function describe({ save, lacksBackup }: Entry, isOpenedTape: boolean): string {
  const sentences = [`Not saving "${save.name}".`];
  const unreadable = save.file.unreadable();
  const fields = differing(save, save.fields()).join(', ');
  if (isOpenedTape) sentences.push('This game is from an opened tape.');
  if (unreadable) sentences.push(`The save did not load (${String(unreadable.cause)}).`);
  else if (fields) sentences.push(`The game and the save differ in: ${fields}.`);
  if (lacksBackup) sentences.push('The storage has no room for a backup, so the save stays.');
  return sentences.join(' ');
}

/** Takes charge of each save that `persist` loads. `startsLive` is false if the page starts with a replay. */
export function addSaves(host: Host, notify: Notify, startsLive: boolean) {
  const entries: Entry[] = [];
  let isLive = startsLive;
  let isOpenedTape = false;

  const isHeld = (entry: Entry): boolean => entry.isStopped || isOpenedTape;

  function show(): void {
    const lines = entries.filter(isHeld).map((entry) => describe(entry, isOpenedTape));
    notify('save', lines.join('\n') || undefined);
  }

  function look(entry: Entry, mayWrite: boolean): void {
    const { save } = entry;
    const base = save.file.read();
    const hasChangedElsewhere = !!base && differing(save, base).length > 0;
    if (save.file.unreadable() || (isLive && hasChangedElsewhere && disagrees(save)))
      entry.isStopped = true;
    if (mayWrite && isLive && !isHeld(entry)) save.file.write(save.fields());
  }

  function replace(entry: Entry): void {
    const { save } = entry;
    save.file.read();
    // A needless backup would push out an older one.
    entry.lacksBackup = disagrees(save) && !save.file.replace();
    entry.isStopped = entry.lacksBackup;
    if (!entry.isStopped) save.file.write(save.fields());
  }

  hostToolOf(host).saving = (save) => {
    const entry = { save, isStopped: false };
    entries.push(entry);
    return (mayWrite) => {
      look(entry, mayWrite);
      show();
    };
  };

  return {
    /** Writes what live play has changed, if it `mayWrite`, and then nothing until `goLive`. */
    leaveLive(mayWrite: boolean): void {
      for (const entry of entries) look(entry, mayWrite);
      isLive = false;
    },
    /** A replay has come to rest. The game of an opened tape is someone else's, and is not saved. */
    arrive(isOpened: boolean): void {
      isOpenedTape = isOpened;
      show();
    },
    /** Play goes on after a replay, and so does saving where the game agrees with the save. */
    goLive(): void {
      isLive = true;
      for (const entry of entries) {
        entry.save.file.read();
        entry.isStopped = disagrees(entry.save);
        entry.lacksBackup = false;
      }
      show();
    },
    /** Backs up each save that has stopped, and writes the game's values. Returns whether all could be. */
    saveThese(): boolean {
      entries.filter(isHeld).forEach(replace);
      const isDone = !entries.some((entry) => entry.isStopped);
      if (isDone) isOpenedTape = false;
      show();
      return isDone;
    },
  };
}
