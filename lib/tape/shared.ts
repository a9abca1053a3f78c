import { copyData, type Fields } from '../core/data.ts';
import { jsonOrNothing, toJson } from '../core/json.ts';

/** The fields that JSON keeps whole, as text. The others are live, and are no part of a tape. */
export function jsonFieldsOf(shared: Fields): string {
  // A getter has no `value`, so it counts as live.
  const fields = Object.keys(shared)
    .map((key): [string, unknown] => [key, Object.getOwnPropertyDescriptor(shared, key)?.value])
    .filter(([, value]) => jsonOrNothing(value));
  return toJson(copyData(Object.fromEntries(fields)));
}

/** Sets fields as a tape has them. One that is equal already stays, with whatever else refers to it. */
export function restoreFields(shared: Fields, text: string): void {
  for (const [key, value] of Object.entries(JSON.parse(text) as Fields)) {
    if (!(key in shared) || jsonOrNothing(shared[key]) !== jsonOrNothing(value))
      shared[key] = value;
  }
}
