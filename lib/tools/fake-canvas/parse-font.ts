import { BROKEN_VALUE, LENGTH, NUMBER, shorten } from './css.ts';

const SIZE = String.raw`(?!-)(?:${LENGTH}|${NUMBER}%|0)|(?:x{1,2}-)?small|(?:x{1,3}-)?large|medium|smaller|larger|(?:calc|min|max|clamp)\(.*\)`;
const LINE_HEIGHT = String.raw`\s*/\s*(?:normal|(?!-)(?:${LENGTH}|${NUMBER}%?))`;
const FONT = new RegExp(
  String.raw`^((?:\S+\s+)*?)(${SIZE})(?:${LINE_HEIGHT})?(?:\s+|(?=["']))(.+)$`,
  'is',
);
const SYSTEM_FONT = /^(caption|icon|menu|message-box|small-caption|status-bar)$/i;

const WORD = String.raw`(?:--|-?[a-z_\u0080-\uffff])[\w\u0080-\uffff-]*`;
const FAMILY = String.raw`"[^"]*"|'[^']*'|${WORD}(?:\s+${WORD})*`;
const FAMILIES = new RegExp(String.raw`^(?:${FAMILY})(?:\s*,\s*(?:${FAMILY}))*$`, 'i');
const ONE_WORD = new RegExp(`^${WORD}$`, 'i');
const GENERIC = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|math)$/i;
const RESERVED = /^(inherit|initial|unset|revert|revert-layer|default)$/i;

/** The words that may come before the size: a style, a weight, a variant and a stretch, each once. */
const KINDS = [
  /^(italic|oblique)$/,
  /^(bold|bolder|lighter|[1-9]\d{0,2}(\.\d+)?|1000)$/,
  /^small-caps$/,
  /^((ultra|extra|semi)-)?(condensed|expanded)$/,
];
const WEIGHTS: Record<string, string> = { 400: '', 700: 'bold', bolder: 'bold', lighter: '100' };
const PIXELS: Record<string, number> = {
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
};

/** Returns a font as Chromium reads it back, or `undefined` if it is none. */
export function parseFont(value: string): string | undefined {
  const font = value.trim();
  if (SYSTEM_FONT.test(font)) return font;
  const [, before = '', size = '', list = ''] = FONT.exec(font) ?? [];
  if (!FAMILIES.test(list) || BROKEN_VALUE.test(size.toLowerCase())) return;

  const words =
    before
      .toLowerCase()
      .replace(/(?<=oblique)\s+\S+deg/, '')
      .match(/\S+/g) ?? [];
  const found = KINDS.map((kind) => words.find((word) => kind.test(word)));
  const named = words.filter((word) => word !== 'normal');
  if (words.length > KINDS.length || named.length > found.filter(Boolean).length) return;

  const families = (list.match(new RegExp(FAMILY, 'gi')) as string[]).map(familyOf);
  if (families.includes(undefined)) return;
  const [style, weight = '', variant] = found;
  return [
    style,
    WEIGHTS[weight] ?? weight,
    variant,
    sizeOf(size.toLowerCase()),
    families.join(', '),
  ]
    .filter(Boolean)
    .join(' ');
}

/** In pixels, unless that depends on the page. */
function sizeOf(size: string): string {
  const scale = PIXELS[size === '0' ? 'px' : size.slice(-2)];
  return scale ? `${shorten(parseFloat(size) * scale)}px` : size;
}

function familyOf(written: string): string | undefined {
  if (GENERIC.test(written)) return written.toLowerCase();
  if (RESERVED.test(written)) return;
  const name = /^["']/.test(written) ? written.slice(1, -1) : written.replace(/\s+/g, ' ');
  return ONE_WORD.test(name) && !GENERIC.test(name) && !RESERVED.test(name) ? name : `"${name}"`;
}
