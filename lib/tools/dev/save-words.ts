// What the panel says of a save.
import { get } from '../../data/data.ts';
import { copyOrNothing } from '../../data/json.ts';
import type { OpenSave } from '../../save/open-save.ts';
import { differencesOf, type Difference } from './differences.ts';

const MAX_LINES = 4;
const LONGEST_VALUE = 60;

/** How much of two long values is shown before the place where they part. */
const LEAD = 20;

function textOf(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'number') return String(value);
  return JSON.stringify(copyOrNothing(value)) ?? 'a value that cannot be saved';
}

function lineOf({ path, left, right }: Difference): string {
  const texts = [textOf(left), textOf(right)] as const;
  let same = 0;
  while (same < texts[0].length && texts[0][same] === texts[1][same]) same++;
  const from = texts.some(({ length }) => length > LONGEST_VALUE) ? Math.max(0, same - LEAD) : 0;
  const to = from + LONGEST_VALUE;
  const [game, save] = texts.map(
    (text) => `${from ? '…' : ''}${text.slice(from, to)}${text.length > to ? '…' : ''}`,
  );
  return `${path.join('.')}: ${game} in the game, ${save} in the save`;
}

/** Why the game and the save disagree, with each side's values. */
export function describeDisagreement({ shared, keys, file }: OpenSave): string[] {
  const unreadable = file.unreadable();
  if (unreadable) return [`The save did not load (${String(unreadable.cause)}).`];
  const all = keys.flatMap((key) => differencesOf(shared[key], get(file.data(), key), [key]));
  const lines = all.slice(0, MAX_LINES).map(lineOf);
  return all.length > MAX_LINES ? [...lines, `and ${all.length - MAX_LINES} more`] : lines;
}

export const describeBackup = ({ name }: OpenSave): string =>
  `Saved "${name}". The earlier save is kept as a backup, under a key that starts with "${name}.backup".`;
