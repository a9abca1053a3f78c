export { run } from './run.ts';
export type * from './scene.ts';
export { clear, text, type TextStyle } from './canvas/draw.ts';
export { sizeOf } from './canvas/size.ts';
export {
  axis,
  blurred,
  clicked,
  held,
  pointer,
  pressed,
  released,
  tapped,
  touching,
  typed,
} from './input/queries.ts';

export { pop, push, quit, reset } from './stack/moves.ts';
export { crossfade, fade, slide, transition, type TransitionOptions } from './stack/effects.ts';
export type { Effect, Side } from './stack/transition.ts';

export { announce } from './ui/announce.ts';
export { button } from './ui/button.ts';
export { field, type FieldOptions } from './ui/field/field.ts';
export { load, type Assets, type LoadOptions } from './ui/load/load.ts';
export { machine, type Go } from './helpers/machine.ts';
export { menu } from './ui/menu/menu.ts';
export type { MenuItem, MenuOptions } from './ui/menu/options.ts';
export type { MenuControls } from './ui/menu/commands.ts';
export type { MenuRow } from './ui/menu/view.ts';
export { named } from './helpers/named.ts';
export { nest } from './helpers/nest.ts';
export { paragraph, type ParagraphStyle } from './ui/paragraph.ts';
export { phases, type Phases } from './helpers/phases.ts';
export { ask, script, wait, type Frame, type Script } from './helpers/script.ts';
export { task, type Running, type Task } from './helpers/task.ts';
export type { LoadStatus } from './ui/load/screen.ts';
export type { Look } from './ui/theme.ts';
export { withHooks } from './helpers/with-hooks.ts';
export { wrap } from './helpers/wrap.ts';
export { suspend } from './browser/suspend.ts';
export { imageAt, jsonAt } from './ui/load/files.ts';

export { fit, type FitOptions } from './plugins/fit.ts';
export { gamepads } from './plugins/gamepads.ts';
export { wheel } from './plugins/wheel.ts';
export type { SaveError, SaveProblem } from './save/errors.ts';
export type { SaveStorage } from './save/store.ts';
export type { PersistOptions } from './save/options.ts';
export { persist } from './save/persist.ts';
