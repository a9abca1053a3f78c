import { isPress, isTaken, markTaken } from '../input/edges.ts';
import { takeFingers } from '../input/fingers.ts';
import { endsTap, inside, isNear, pointer, startOf } from '../input/queries.ts';
import type { Area, Events } from '../scene.ts';
import { callingScope } from '../stack/scope.ts';
import { toolOf } from '../tool.ts';
import { buttonsOf } from './buttons.ts';
import { showButton } from './page/button.ts';
import { runningOn } from './running.ts';
import { ACCENT, fillBox, label, opaque, PANEL, type Look } from './theme.ts';

/**
 * Draws a button, and returns `true` on the frame in which a click or a tap on it ends. Call it on
 * every frame. A tap counts only if the button was on the screen, with the same words, when it began.
 *
 * A finger that goes down on the button is the button's until it lifts. `pressed` and `held` skip it,
 * and so do `clicked`, `tapped` and `touching` with no area.
 *
 * @example
 * const pauses = button(ctx, events, 'Pause', { x: 680, y: 20, width: 100, height: 44 });
 * if (pauses) return push(pause());
 */
export function button(
  ctx: CanvasRenderingContext2D,
  events: Events,
  caption: string,
  area: Area,
  { font, color, background = PANEL, accent = ACCENT }: Look = {},
): boolean {
  const at = pointer(events);
  const lit = showButton(ctx, caption, area) || (at && inside(at, area));
  ctx.save();
  fillBox(ctx, area, lit ? accent : background, area.height / 5);
  label(ctx, caption, area, area.height / 5, {
    font,
    color: lit ? opaque(ctx, background) : color,
  });
  ctx.beginPath();
  ctx.restore();

  const words = String(caption).replace(/[\p{N}\p{P}]/gu, '');
  const pointers = new Map<number, string>();
  const loop = runningOn(ctx);
  const buttons = loop && buttonsOf(loop);
  const entry = loop && callingScope(loop)?.entry;
  const scene = loop?.scene();
  const before = buttons?.note({ words, area: { ...area }, entry, scene, events, pointers });
  for (const last of before ?? []) for (const down of last.pointers) pointers.set(...down);

  // Only a stored tape has the old rule, under which a button took a press but not its finger.
  const keepsFingers = !loop || !toolOf(loop).hasOldFingers;
  // The last frame's buttons have taken theirs. This one may be new, or have copies of the events.
  if (keepsFingers && (pointers.size || events.some(({ type }) => type === 'pointerdown'))) {
    takeFingers(events, new Set(pointers.keys()), (press) => inside(press, area));
    for (const event of events)
      if (event.type === 'pointer' && isTaken(event)) buttons?.fingers.add(event.id);
  }

  let isTapped = false;
  for (const event of events) {
    if (event.type !== 'pointerdown' && event.type !== 'pointerup') continue;
    if (event.code !== 'Pointer') continue;
    // Only a stored tape of format 1 has a press that ends a tap, which is what `isPress` is for here.
    // A test that calls a scene by itself has no last frame.
    const isOwn = pointers.get(event.id) === words || isPress(event) || !before;
    pointers.delete(event.id);
    const start = startOf(event, events);
    if (!inside(start, area)) continue;
    // Both halves of a tap are the button's: the press that waits, and the release that ends it.
    if (isPress(event) !== endsTap(event) && !isTaken(event)) markTaken(event, 'tap');
    const seen = before?.find((last) => inside(start, last.area));
    if (seen && isPress(event)) pointers.set(event.id, seen.words);
    const isOnIt = inside(event, area) || isNear(start, event, Math.min(area.height, 64));
    isTapped ||= endsTap(event) && isOwn && isOnIt;
  }
  return isTapped;
}
