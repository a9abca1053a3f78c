// Pages of text with a button below each. The rules for wrapping have changed for these texts since
// release 0.3, which recorded tests/fixtures/tape-format-2-hyphens.json.
import { button, clear, named, paragraph } from 'scenelet';

const WORD = 'Donau\u00addampf\u00adschiff\u00adfahrts\u00adgesell\u00adschaft';

/** Each text, and its width. */
export const PAGES = [
  [`Die ${WORD} und die ${WORD} (-5 HP)`, 300],
  ['Poison hits you (-5 HP) on each turn', 200],
  [`Will it fill its little ${WORD} till it tilts (-5 HP)?`, 240],
];

export const notice = (page = 0) =>
  named(`page ${page}`, (ctx, events, _dt, shared) => {
    clear(ctx, 'black');
    if (page === PAGES.length) return;
    const [words, width] = PAGES[page];
    const height = paragraph(
      ctx,
      words,
      { x: 40, y: 40, width },
      { size: 20, font: 'DejaVu Sans' },
    );
    shared.heights[page] = height;
    if (button(ctx, events, 'Go on', { x: 40, y: 50 + height, width: 200, height: 24 }))
      return notice(page + 1);
  });
