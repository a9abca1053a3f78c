import { copyData, type Fields } from '../core/data.ts';
import { withDefaults } from './defaults.ts';
import type { Save } from './format.ts';
import { runMigrate, type Migrate } from './migrate.ts';

/** What this release of the game expects of a save. */
export interface Release {
  readonly version: number;
  readonly migrate?: Migrate;
  readonly defaults: Fields;
}

/**
 * A save's data as this release needs it: migrated, and with defaults for what is new. `onLoss` hears
 * of each value that did not load. Types are checked only at the `start`, or two tabs with different
 * releases would reset each other's values for ever. It throws what `migrate` throws.
 */
export function loadData(
  save: Save,
  { version, migrate, defaults }: Release,
  start: boolean,
  onLoss: (problem: unknown) => void,
): Fields {
  let { data, shape } = save;
  if (migrate && save.version < version) {
    const given = copyData(data) as Fields;
    const migrated = runMigrate(migrate, given, save.version, defaults);
    // New data is a new save, in which the game has deleted no field.
    if (migrated !== given)
      shape = Object.fromEntries(Object.entries(shape).filter(([key]) => key in save.data));
    data = copyData(migrated, [], data, onLoss) as Fields;
  }
  const onReset = (path: readonly unknown[]): void =>
    onLoss(`The type of ${path.join('.')} has changed`);
  return withDefaults(data, defaults, shape, save.data, start ? onReset : undefined);
}
