// Each field notes here what it drew, so that a test can type in it.
import type { Loop } from '../../loop.ts';
import type { Area } from '../../scene.ts';
import { stateOf } from '../../state.ts';
import type { Look } from '../theme.ts';

export interface DrawnField {
  readonly label: string;
  /** Where it was drawn, before `transform`. */
  readonly area: Area;
  readonly transform: DOMMatrix;
  readonly value: string;
  /** Whether the value has just come from the player, so that the game has yet to have its say. */
  readonly isEdited: boolean;
  readonly maxLength: number;
  readonly wantsFocus: boolean;
  readonly isInTransition: boolean;
  readonly direction: 'ltr' | 'rtl';
  readonly look: Required<Look>;
}

/** What the running scenes drew in the latest frame, in order. It is kept from the first call on. */
export function fieldsOf<S>(loop: Loop<S>): DrawnField[] {
  return stateOf(loop, 'fields', () => {
    const fields: DrawnField[] = [];
    loop.onStep.push(() => fields.splice(0));
    return fields;
  });
}
