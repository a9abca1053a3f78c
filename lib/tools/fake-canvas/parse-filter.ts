import { BROKEN_VALUE, LENGTH, NUMBER } from './css.ts';
import { parseColor } from './parse-color.ts';

const FUNCTION = /([a-z-]+)\(((?:[^()]|\([^()]*\))*)(?:\)|$)/g;
const AMOUNT = new RegExp(`^(?!-)(${NUMBER}%?)?$`);
const SHADOW = new RegExp(
  String.raw`^(.+\s)??(?:0|${LENGTH})\s+(?:0|${LENGTH})(?:\s+(?!-)(?:0|${LENGTH}))?(\s.+)?$`,
);

const ARGUMENTS = new Map([
  ['blur', new RegExp(`^(?!-)(0|${LENGTH})?$`)],
  ['hue-rotate', new RegExp(`^(0|${NUMBER}(deg|grad|rad|turn))?$`)],
  ['url', /^/],
  ...['brightness', 'contrast', 'grayscale', 'invert', 'opacity', 'saturate', 'sepia'].map(
    (name) => [name, AMOUNT] as const,
  ),
]);

/** Returns a filter as it was written, which is how a browser reads it back, or `undefined` if it is none. */
export function parseFilter(value: string): string | undefined {
  const filter = value.trim().toLowerCase();
  const rest = filter.replace(FUNCTION, (whole, name: string, inside: string) =>
    isFunction(name, inside.trim()) ? '' : whole,
  );
  return filter === 'none' || (filter && !rest.trim()) ? value : undefined;
}

function isFunction(name: string, inside: string): boolean {
  if (inside.includes('calc(')) return !BROKEN_VALUE.test(inside);
  if (name !== 'drop-shadow') return !!ARGUMENTS.get(name)?.test(inside);
  const [shadow, before, after] = SHADOW.exec(inside) ?? [];
  return !!shadow && !(before && after) && !!parseColor(before ?? after ?? 'black');
}
