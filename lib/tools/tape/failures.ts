// How a failure goes onto a tape, and comes back.
import { errorOf } from '../../helpers/task.ts';
import type { TapeCrash, TapeError } from './format.ts';

/** What a tape has in place of a text that is omitted. */
export const OMITTED = '(omitted)';

const MAX_MESSAGE = 500;

const CLASSES = [TypeError, RangeError, SyntaxError, ReferenceError, URIError, EvalError];

/** A URL's query often holds a key or a player's name. It may have spaces before its last `&`. */
export function withoutQueries(text: string): string {
  return text.replace(/\?\S+(?:.*&\S*=\S*)?/g, '');
}

/** Of an error's own texts only `code` is kept, as others may hold a whole request or answer. */
export function toTapeError(error: Error): TapeError {
  const fields = Object.entries(error as object).filter(
    ([key, value]) =>
      Number.isFinite(value) ||
      typeof value === 'boolean' ||
      (key === 'code' && typeof value === 'string'),
  );
  const { name, message } = error as { name: unknown; message: unknown };
  return {
    ...Object.fromEntries(fields),
    name: String(name),
    message: withoutQueries(String(message)),
  };
}

/** For looking at the game's own values. The game did not ask for that, so what it throws is dropped. */
export function unlessThrown<T>(look: () => T, otherwise: T): T {
  try {
    return look();
  } catch {
    return otherwise;
  }
}

export function toTapeCrash(thrown: unknown, knowsSecret: boolean): TapeCrash {
  const unknown = { name: 'Error', message: '' };
  const { name, message } = unlessThrown(() => toTapeError(errorOf(thrown)), unknown);
  return knowsSecret ? { name } : { name, message: message.slice(0, MAX_MESSAGE) };
}

export function fromTapeError({ name, message, ...fields }: TapeError): Error {
  const error = new (CLASSES.find((each) => each.name === name) ?? Error)(message);
  return Object.assign(error, fields, error.name !== name && { name });
}
