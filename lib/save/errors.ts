/**
 * What the notice tells the player. `'elsewhere'`: another tab has played, or has a newer version.
 * `'unreadable'`: this release cannot load the save. `'storage'`: the save, or a part of it, is not
 * being written.
 */
export type SaveProblem = 'elsewhere' | 'unreadable' | 'storage';

/** What `persist` passes to `onError`. */
export interface SaveError extends Error {
  /**
   * Which kind of problem it is. Besides `'elsewhere'` and `'unreadable'`, which stop saving:
   *
   * - `'storage'`: the storage is blocked or full. Saving is tried again.
   * - `'damaged'`: the stored text was no save. It is backed up.
   * - `'reset'`: a default's type has changed, so a value got its default.
   * - `'value'`: a value cannot be saved, such as `NaN` or a `Set`.
   * - `'merge'`: a function in `merge` has failed.
   */
  readonly code: SaveProblem | 'damaged' | 'reset' | 'value' | 'merge';
}

export type Report = (code: SaveError['code'], words: string, cause?: unknown) => void;

/**
 * Passes problems to `onError`, and a value that cannot be saved only once. It holds them back until
 * `open`, so that loading a save is quiet.
 */
export function createReports(name: string, onError: (error: SaveError) => void) {
  const topics = new Set<string>();
  const held: SaveError[] = [];
  let pass = (error: SaveError): unknown => held.push(error);

  const add: Report = (code, words, cause) => {
    if (code === 'value') {
      // The items of one array are one topic, or a map full of NaN would flood the console.
      const topic = words.replace(/\d/g, '');
      if (topics.has(topic)) return;
      topics.add(topic);
    }
    const message = `persist("${name}"): ${words}${cause ? `. ${cause as Error}` : ''}`;
    pass(Object.assign(new Error(message, { cause }), { code }));
  };

  function open(): void {
    pass = onError;
    for (const error of held.splice(0)) onError(error);
  }

  return { add, open };
}
