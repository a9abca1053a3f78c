// The small values of CSS that styles are made of. All of it takes lower-case text.

export const NUMBER = String.raw`[+-]?(?:\d*\.\d+|\d+)(?:e[+-]?\d+)?`;

const UNIT = 'px|pt|pc|in|cm|mm|q|r?(?:em|ex|ch|lh|ic|cap)|[sld]?v(?:w|h|i|b|min|max)';
export const LENGTH = `${NUMBER}(?:${UNIT})`;

/** What a template literal makes of a value that went wrong. */
export const BROKEN_VALUE = /\b(nan|infinity|undefined|null|object)/;

/** CSS shows six digits of a number. */
export const shorten = (number: number): number => Number(number.toPrecision(6));

const SPACING = new RegExp(`^(${NUMBER})(${UNIT})$`);

/** Returns a length as a browser reads it back, or `undefined` if it is none. */
export function parseLength(value: string): string | undefined {
  const [, number, unit] = SPACING.exec(value.trim().toLowerCase()) ?? [];
  return unit && `${shorten(Number(number))}${unit}`;
}
