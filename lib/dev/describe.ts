import { isPlainObject } from '../core/data.ts';

const MAX_ITEMS = 12;
const MAX_FIELDS = 40;
const DEEPEST = 3;
const LONGEST_LINE = 160;

/** `shared` as short lines of text, one for each field. It runs no getter, and ends on any cycle. */
export function describe(shared: object): string {
  const lines = fieldsOf(shared, MAX_FIELDS, [shared]);
  return lines
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line))
    .join('\n');
}

function fieldsOf(value: object, limit: number, parents: readonly object[]): string[] {
  const isList = Array.isArray(value);
  const keys = isList
    ? Array.from({ length: Math.min(value.length, limit + 1) }, (_, index) => `${index}`)
    : Object.keys(value);
  const lines = keys.slice(0, limit).map((key) => {
    const field = Object.getOwnPropertyDescriptor(value, key);
    const shown = field?.get ? '(getter)' : show(field?.value, parents);
    return isList ? shown : `${key}: ${shown}`;
  });
  return keys.length > limit ? [...lines, '…'] : lines;
}

function show(value: unknown, parents: readonly object[]): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_LINE));
  if (typeof value === 'function') return '(function)';
  if (typeof value === 'number') return `${Number(value.toFixed(3))}`;
  if (typeof value !== 'object' || !value) return String(value);
  if (parents.includes(value)) return '(cycle)';
  if (value instanceof Map || value instanceof Set)
    return `(${value.constructor.name} of ${value.size})`;
  // An image, an audio node or a typed array is the browser's own, and has no fields worth showing.
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (!Array.isArray(value) && !isPlainObject(value) && tag !== 'Object') return `(${tag})`;

  const inside =
    parents.length > DEEPEST ? '…' : fieldsOf(value, MAX_ITEMS, [...parents, value]).join(', ');
  return Array.isArray(value) ? `[${inside}]` : `{${inside}}`;
}
