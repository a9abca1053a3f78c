// How a browser turns any value into an argument, by the rules of Web IDL, and the errors that it throws.
import type { Size } from '../../scene.ts';
import { IDENTITY, type Matrix } from './geometry.ts';

/** Unlike `Number`, it throws on a BigInt. */
export const toNumber = (value: unknown): number => +(value as string);

/** Unlike `String`, it throws on a symbol. */
export const toText = (value: unknown): string =>
  typeof value === 'string' ? value : ''.concat(value as string);

export const isObject = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === 'function' || (typeof value === 'object' && value !== null);

export const isPlain = (value: unknown): boolean =>
  isObject(value) && Object.getPrototypeOf(value) === Object.prototype;

export const isList = (value: unknown): value is Iterable<unknown> =>
  isObject(value) && typeof value[Symbol.iterator] === 'function';

const isImageData = (value: unknown): value is ImageData =>
  isObject(value) && ArrayBuffer.isView(value.data) && typeof value.width === 'number';

/** Node has no `Path2D` to compare with, so any class will do. */
export const isPath = (value: unknown): boolean =>
  isObject(value) && !isList(value) && ('moveTo' in value || !(isPlain(value) || 'width' in value));

/** The error that a browser throws, by its name. */
export function refusal(method: string, need: string, value: unknown, name = 'TypeError'): Error {
  const shown =
    typeof value === 'string' ? `"${value}"` : isObject(value) ? 'this object' : String(value);
  const message = `${method}() needs ${need}, not ${shown}`;
  if (name === 'TypeError') return new TypeError(message);
  return name === 'RangeError' ? new RangeError(message) : new DOMException(message, name);
}

export const illegalInvocation = (method: string): Error =>
  new TypeError(
    `Illegal invocation: ${method}() was taken off its object. Call it there, or bind it.`,
  );

/** Returns a method that throws unless it is called on `owner`, as a browser's does. */
export function onlyOn<A extends unknown[], R>(
  owner: object,
  name: string,
  act: (...args: A) => R,
) {
  return function (this: unknown, ...args: A): R {
    if (this !== owner) throw illegalInvocation(name);
    return act(...args);
  };
}

export function toFinite(value: unknown, method: string): number {
  const number = toNumber(value);
  if (!Number.isFinite(number)) throw refusal(method, 'finite numbers', value);
  return number;
}

export function toWhole(value: unknown, method: string): number {
  const whole = Math.trunc(toFinite(value, method));
  if (whole !== (whole | 0)) throw refusal(method, 'numbers that fit 32 bits', value);
  return whole;
}

/** An object of optional fields. */
export function toFields(value: unknown, method: string): Record<string, unknown> {
  const fields = value ?? {};
  if (!isObject(fields)) throw refusal(method, 'an object', value);
  return fields;
}

/** Anything with a width and a height stands in for an image. */
export function toImage(value: unknown, method: string): Size {
  const { width, height } = isObject(value) ? value : ({} as Partial<Size>);
  if (typeof width !== 'number' || typeof height !== 'number' || isImageData(value))
    throw refusal(method, 'an image, a canvas or a stand-in with a width and a height', value);
  return value as Size;
}

export function toImageData(value: unknown, method: string): ImageData {
  if (!isImageData(value)) throw refusal(method, 'image data', value);
  return value;
}

export function toPath(value: unknown, method: string): unknown {
  if (!isPath(value)) throw refusal(method, 'a Path2D', value);
  return value;
}

const ALIASES = { a: 'm11', b: 'm12', c: 'm21', d: 'm22', e: 'm41', f: 'm42' };
export const MATRIX_ALIASES = Object.entries(ALIASES) as [keyof Matrix, string][];

export function toMatrix(value: unknown, method: string): Matrix {
  const fields = toFields(value, method);
  const matrix = { ...IDENTITY };
  for (const [name, alias] of MATRIX_ALIASES) {
    const given = [fields[name], fields[alias]].filter((each) => each !== undefined).map(toNumber);
    if (new Set(given).size > 1) throw refusal(method, `${alias} to equal ${name}`, fields[alias]);
    matrix[name] = given[0] ?? matrix[name];
  }
  return matrix;
}

/** Names a fake as the browser's own object is named. A tape checks neither in a scene's locals. */
export function tagged<T extends object>(name: string, fake: T): T {
  return Object.defineProperty(fake, Symbol.toStringTag, { value: name, configurable: true });
}
