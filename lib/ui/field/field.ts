import { directionOf } from '../../canvas/direction.ts';
import { text } from '../../canvas/draw.ts';
import { loopOf } from '../../link.ts';
import type { Area, Events } from '../../scene.ts';
import { callingScope } from '../../stack/scope.ts';
import { isInTransition, runningOn } from '../running.ts';
import { ACCENT, fillBox, PANEL, type Look } from '../theme.ts';
import { fieldsOf, type DrawnField } from './drawn.ts';
import { showInput } from './inputs.ts';
import { limit } from './limit.ts';

/** What `field` takes besides its text and its place. */
export interface FieldOptions extends Look {
  /** The most characters that the player can enter. An emoji or an accented letter counts as one. */
  maxLength?: number;
  /** Whether a scene's first field takes the keys as it appears. Default: true. */
  focus?: boolean;
}

/**
 * Draws a text box, and returns its text after this frame. Call it on every frame, and pass in what
 * it last returned. `label` shows in the empty box, and must differ from the scene's other fields.
 *
 * In a browser a real `<input>` lies over it, so a phone's keyboard, accents, an IME and paste all
 * work. While the player types, only Enter, Escape, Up and Down reach the scene.
 *
 * @example
 * name = field(ctx, events, 'Name', name, { x: 250, y: 280, width: 300, height: 56 }, { maxLength: 12 });
 * if (pressed(events, 'Enter')) return play(name);
 */
export function field(
  ctx: CanvasRenderingContext2D,
  events: Events,
  label: string,
  value: string,
  area: Area,
  options: FieldOptions = {},
): string {
  const { maxLength = Infinity, focus = true } = options;
  const { font = 'sans-serif', color = 'white', background = PANEL, accent = ACCENT } = options;
  CHECK: if (!label || typeof label !== 'string')
    throw new TypeError('field() needs a label, such as "Name"');
  CHECK: if (typeof value !== 'string')
    throw new TypeError(`field() needs a string as the value of "${label}", not ${String(value)}`);
  CHECK: if (!(maxLength >= 0 && Math.floor(maxLength) === maxLength))
    throw new RangeError(`field() needs a whole maxLength of 0 or more, not ${maxLength}`);

  const loop = loopOf(ctx);
  const scope = loop && callingScope(loop);
  // A change that waits for a fixed step is shown already, or the old value would undo the typing.
  const waiting = scope?.scene._waiting?.() ?? [];
  const edit = [...waiting, ...events].findLast(
    (one) => one.type === 'text' && one.label === label,
  );
  if (edit?.type === 'text') value = limit(edit.value, maxLength);

  const { x, y, width, height } = area;
  const margin = height / 4;
  const direction = directionOf(ctx);
  const start = direction === 'rtl' ? x + width - margin : x + margin;
  ctx.save();
  ctx.direction = direction;
  fillBox(ctx, area, background, height / 5);
  ctx.beginPath();
  // An empty box shows its label, faintly.
  if (!value) ctx.globalAlpha *= 0.6;
  const style = { size: height / 2, maxWidth: width - 2 * margin, font, color };
  text(ctx, value || label, start, y + height / 2, { ...style, align: 'start' });
  ctx.restore();

  if (!loop || !runningOn(ctx)) return value;
  const drawn: DrawnField = {
    label,
    area,
    transform: ctx.getTransform(),
    value,
    isEdited: !!edit,
    maxLength,
    wantsFocus: focus,
    isInTransition: isInTransition(scope),
    direction,
    look: { font, color, background, accent },
  };
  fieldsOf(loop).push(drawn);
  showInput(ctx, drawn);
  return value;
}
