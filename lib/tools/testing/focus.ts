import type { GameEvent, Point } from '../../scene.ts';
import type { DrawnField } from '../../ui/field/drawn.ts';
import { boxOf, contains, IDENTITY } from '../fake-canvas/geometry.ts';

/** The keys that a field leaves to the scene. */
const SCENE_KEYS = /^(Enter|NumpadEnter|Escape|ArrowUp|ArrowDown)$/;

/** Follows which field has the keys, as its `<input>` would in a browser. */
export function trackFocus() {
  let fields: DrawnField[] = [];
  let focused: string | undefined;

  const labels = (): string[] => fields.map(({ label }) => label);

  function fieldAt({ x, y }: Point): string | undefined {
    const point = boxOf(IDENTITY, x, y, 0, 0);
    return fields.findLast(({ transform, area }) =>
      contains(boxOf(transform, area.x, area.y, area.width, area.height), point),
    )?.label;
  }

  return {
    /** The fields that the running scenes drew in the last frame. */
    fields: () => fields,
    /** Takes note of what a frame has drawn. */
    update(drawn: readonly DrawnField[]): void {
      const before = fields;
      fields = [...drawn];
      if (focused && (!labels().includes(focused) || wantsOnlyIn(before, fields, focused)))
        focused = undefined;
      const first = fields[0]?.label;
      if (first && wantsOnlyIn(fields, before, first)) focused ??= first;
    },
    /** Moves the focus as `event` would, and returns whether a field keeps that event from the game. */
    keeps(event: GameEvent): boolean {
      if (!fields.length) return false;
      if (event.type === 'text') focused = event.label;
      if (event.type === 'pointerdown') {
        focused = fieldAt(event);
        return !!focused;
      }
      const isKey =
        event.type === 'keydown' ||
        event.type === 'keyrepeat' ||
        (event.type === 'held' && !/^(Pointer|Pad)|Stick/.test(event.code));
      if (!isKey) return false;
      const isKept = !!focused && !SCENE_KEYS.test(event.code);
      if (event.type === 'keydown' && event.code === 'Tab')
        focused = labels()[labels().indexOf(focused ?? '') + 1];
      return isKept;
    },
  };
}

/** Whether the field with this label asks for the focus in `one` frame, and not in the `other`. */
function wantsOnlyIn(one: DrawnField[], other: DrawnField[], label: string): boolean {
  const wants = (field: DrawnField): boolean => field.label === label && field.wantsFocus;
  return one.some(wants) && !other.some(wants);
}
