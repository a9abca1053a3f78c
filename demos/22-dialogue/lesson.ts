// `reveal` shows a paragraph letter by letter, and `columns` makes a menu a grid, in any language.
// Tap or press any key to finish a line. Choose with a tap, the arrows and Enter, or a pad.
import { announce, clear, fit, gamepads, menu, named, paragraph, pressed, run } from 'scenelet';
import { sizeOf, type Area, type Game, type MenuOptions, type Scene, type Size } from 'scenelet';
import WORDS from './words.json' with { type: 'json' };

export type Shared = { language: 'en' | 'ar'; coins: number; bag: string[] };
type Phrase = keyof typeof WORDS.en;
const PRICES = { figs: 2, tea: 3, rope: 4, lamp: 7, map: 9, ruby: 50 };
const [NIGHT, CREAM] = ['#1d1533', '#fff3dc'];
const LOOK = { rowHeight: 46, background: '#3d2645', backdrop() {} };
const phrase = (key: Phrase) => (shared: Shared) => WORDS[shared.language][key] ?? key;

// The shopkeeper has one half of the screen, and the choices have the other.
function halfOf({ width, height }: Size, half: 0 | 1): Area {
  if (width >= height) return { x: (half * width) / 2, y: 0, width: width / 2, height };
  return { x: 0, y: (half * height) / 2, width, height: height / 2 };
}

/** Speaks a line, and then shows a menu beside it. */
function say(line: Phrase, options: MenuOptions<Shared>): Scene<Shared> {
  const choices = menu<Shared>({ ...LOOK, ...options, area: (screen) => halfOf(screen, 1) });
  let reveal = 0;
  return named(line, (ctx, events, dt, shared) => {
    const words = phrase(line)(shared);
    const isSpeaking = reveal < words.length;
    reveal = pressed(events) ? words.length : reveal + 30 * dt;
    ctx.direction = shared.language === 'ar' ? 'rtl' : 'ltr';
    const bubble = drawStall(ctx, halfOf(sizeOf(ctx), 0), isSpeaking ? reveal : 0);
    paragraph(ctx, words, bubble, { size: 20, color: NIGHT, reveal });
    announce(ctx, words);
    // The menu never sees the press that finishes the line, so that press chooses nothing.
    if (!isSpeaking) return choices(ctx, events, dt, shared);
  });
}

export function counter(line: Phrase = 'hello'): Scene<Shared> {
  function translate(shared: Shared): Scene<Shared> {
    shared.language = shared.language === 'en' ? 'ar' : 'en';
    return counter();
  }
  const items = [
    { label: phrase('browse'), select: () => shelf('pick') },
    { label: phrase('ask'), select: () => counter('story') },
    { label: phrase('otherLanguage'), select: translate },
  ];
  return say(line, { items });
}

function shelf(line: Phrase): Scene<Shared> {
  const items = Object.entries(PRICES).map(([ware, price]) => ({
    label: (shared: Shared) => `${phrase(ware as Phrase)(shared)} · ${price}`,
    disabled: ({ coins }: Shared) => coins < price,
    select(shared: Shared) {
      shared.coins -= price;
      shared.bag.push(ware);
      return shelf('thanks');
    },
  }));
  const title = (shared: Shared) => `${phrase('coins')(shared)}:\u00a0${shared.coins}`;
  return say(line, { title, items, columns: 2, back: () => counter('more') });
}

/** Draws the owl in her stall, and returns the place for her words. */
function drawStall(ctx: CanvasRenderingContext2D, { width, height }: Size, letters: number): Area {
  function box(color: string, x: number, y: number, across: number, down: number, radius = 99) {
    ctx.fillStyle = color;
    ctx.beginPath();
    ctx.roundRect(x - across / 2, y, across, down, radius);
    ctx.fill();
  }
  const [x, y, stripe] = [width / 2, Math.max(25, height - 300), width / 9];
  clear(ctx, NIGHT);
  for (let i = 0; i < 9; i++) box(i % 2 ? CREAM : '#e4572e', (i + 0.5) * stripe, -40, stripe, 85);
  for (const side of [-1, 0, 1]) box('#a9714b', x + 50 * side, y, side ? 44 : 144, 170);
  box('#d9a877', x, y + 108, 96, 90);
  for (const side of [-1, 1]) box(CREAM, x + 32 * side, y + 30, 60, 60);
  for (const side of [-1, 1]) box(NIGHT, x + 28 * side, y + 48, 24, 24);
  box('#ffd166', x, y + 76, 20, 26 + 7 * Math.sin(letters));
  box(CREAM, x, height - 150, width - 24, 138, 14);
  return { x: 26, y: height - 138, width: width - 52, height: 114 };
}

export function start(): Game<Shared> {
  const shared: Shared = { language: 'en', coins: 12, bag: [] };
  const plugins = [fit({ expand: true }), gamepads()];
  return run(counter(), { width: 400, height: 400, shared, plugins });
}

// Try: give the grid three columns. The test "Down and Right" then fails, as it finds another ware.
