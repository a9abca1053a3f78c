import { copyData, isPlainObject, type Fields, type Path } from '../data/data.ts';
import { restoreSparse, toJson } from '../data/json.ts';

/** The version of the envelope. A game's own `version` is of the data inside. */
const FORMAT = 2;

export interface Save {
  /** Only an exported save has its name, which tells it from another game's. */
  readonly name?: string;
  readonly version: number;
  /** The last write that it has from each tab, newest first. See `history.ts`. */
  readonly revisions: readonly number[];
  /** The keys and types of the defaults that it was written under. See `defaults.ts`. */
  readonly shape: Fields;
  /** The values that a release has replaced with a default of another type, each with its shape. */
  readonly reset: readonly (readonly [path: Path, value: unknown, shape: unknown])[];
  readonly data: Fields;
}

type Stored = Partial<Save & Record<'sparse' | 'resetSparse', Path[]>> &
  Record<'scenelet' | 'version', number>;

export function writeSave({ version, data, reset, ...envelope }: Save): string {
  const sparse: Path[] = [];
  const json = toJson(data, sparse);
  const gaps: Path[] = [];
  const kept = reset.length ? `,"reset":${toJson(reset, gaps)},"resetSparse":${toJson(gaps)}` : '';
  return `${toJson({ scenelet: FORMAT, version, ...envelope, sparse }).slice(0, -1)}${kept},"data":${json}}`;
}

/** Returns `undefined` for a save that is newer than this format or than `version`. Throws if it is no save. */
export function readSave(text: string, version: number): Save | undefined {
  // Trimming takes a byte-order mark too. Format 1 has only `scenelet`, `version` and `data`.
  const save = JSON.parse(text.trim()) as Stored;
  const { scenelet, data, shape = {}, revisions = [], reset = [] } = save;
  if (scenelet > FORMAT || (scenelet && save.version > version)) return undefined;
  if (!(scenelet > 0 && save.version > 0 && isPlainObject(data) && isPlainObject(shape)))
    throw new Error('it is no save');
  restoreSparse(data, save.sparse ?? []);
  restoreSparse(reset, save.resetSparse ?? []);
  // The copies refuse what could not be written back.
  return {
    name: save.name,
    version: save.version,
    revisions: revisions.map(Number),
    shape,
    reset: reset.map(([path, value, blank]) => [path, copyData(value), blank]),
    data: copyData(data) as Fields,
  };
}
