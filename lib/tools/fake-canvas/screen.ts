import type { Size } from '../../scene.ts';
import {
  boxOf,
  contains,
  intersect,
  isEmpty,
  surround,
  type Box,
  type Matrix,
} from './geometry.ts';

/** Fainter text than this counts as gone. */
const FAINTEST = 0.02;

/** A scene that writes and never clears keeps this many of its latest texts. */
const MAX_TEXTS = 1000;

export interface ScreenText {
  readonly text: string;
  /**
   * The part of it that is on the screen, by an estimate that is the same with any context. It
   * decides what hides the text, and where a click lands.
   */
  box: Box;
  /** All of it that the clip lets through, also past the screen's edge. */
  extent: Box;
  /** Where it was drawn, before alignment. */
  readonly anchor: Box;
  /** Its fill style, if that is a plain color. */
  readonly color: string;
  /** Who drew it. */
  readonly owner: unknown;
  /** How much of it shows, from 0 to 1. */
  alpha: number;
  /** Whether something translucent has been painted over it. */
  veiled: boolean;
}

/** What a canvas shows, as far as text goes. It stands in for pixels. */
export interface Screen {
  readonly size: Size;
  texts: ScreenText[];
  /** Whether every pixel has been painted over, so that a copy hides what it is drawn on. */
  opaque: boolean;
  /** While several lines are written as one text, their extents, also of those off the screen. */
  lineExtents?: Box[] | undefined;
}

export function boundsOf({ size }: Screen): Box {
  return { left: 0, top: 0, right: size.width, bottom: size.height };
}

/** Adds a text. It takes the place of one that was written on the same spot. */
export function write(screen: Screen, text: ScreenText, clip?: Box): void {
  if (!isEmpty(text.extent)) screen.lineExtents?.push(text.extent);
  text.box = intersect(intersect(text.box, clip), boundsOf(screen));
  if (isEmpty(text.box) || text.alpha < FAINTEST) return;
  const old = screen.texts.findIndex(
    (other) => contains(other.anchor, text.anchor) && (!other.veiled || other.text === text.text),
  );
  if (old >= 0) screen.texts.splice(old, 1);
  if (screen.texts.push(text) > MAX_TEXTS) screen.texts.shift();
}

/** Calls `draw`, and keeps the lines that it writes as one text. */
export function writeAsOne(screen: Screen, text: string, draw: () => void): void {
  const before = screen.texts;
  const extents: Box[] = [];
  screen.texts = [];
  screen.lineExtents = extents;
  draw();
  const lines = screen.texts;
  screen.texts = before;
  screen.lineExtents = undefined;
  if (!lines[0]) return;
  const box = lines.map((line) => line.box).reduce(surround);
  const extent = extents.reduce(surround, extents[0] ?? lines[0].extent);
  write(screen, { ...lines[0], text, box, extent });
}

/** Whether painting over an area could change anything. */
export function mayHide(screen: Screen, area: Box): boolean {
  return contains(area, boundsOf(screen)) || screen.texts.some(({ box }) => contains(area, box));
}

/** Paints over an area, which dims or hides the texts that lie wholly inside. */
export function cover(screen: Screen, area: Box, alpha: number): void {
  if (alpha === 1 && contains(area, boundsOf(screen))) screen.opaque = true;
  let hidden = false;
  for (const text of screen.texts) {
    if (alpha > 0 && contains(area, text.box)) {
      text.alpha *= 1 - alpha;
      text.veiled = true;
      hidden ||= text.alpha < FAINTEST;
    }
  }
  if (hidden) screen.texts = screen.texts.filter((text) => text.alpha >= FAINTEST);
}

export function erase(screen: Screen, area: Box): void {
  cover(screen, area, 1);
  screen.opaque = false;
}

/** `area`, with no end on each side where it reaches the screen's edge, give or take a rounding. */
function openAtEdges({ left, top, right, bottom }: Box, { size }: Screen): Box {
  return {
    left: left < 0.5 ? -Infinity : left,
    top: top < 0.5 ? -Infinity : top,
    right: right > size.width - 0.5 ? Infinity : right,
    bottom: bottom > size.height - 0.5 ? Infinity : bottom,
  };
}

/** Draws one screen on another, inside `clip`. `matrix` takes the source's pixels to the target's. */
export function copy(
  target: Screen,
  source: Screen,
  matrix: Matrix,
  alpha: number,
  clip: Box,
): void {
  // A picture of the screen ends where the screen does, and that must not cut an extent.
  const limit = openAtEdges(clip, target);
  const place = ({ left, top, right, bottom }: Box): Box =>
    boxOf(matrix, left, top, right - left, bottom - top);
  // Made first, as a screen may be drawn on itself.
  const texts = source.texts.map((text) => ({
    ...text,
    box: place(text.box),
    extent: intersect(place(text.extent), limit),
    anchor: place(text.anchor),
    alpha: text.alpha * alpha,
  }));
  if (source.opaque) cover(target, intersect(place(boundsOf(source)), clip), alpha);
  for (const text of texts) write(target, text, clip);
}
