export { run } from './run.ts';
export type * from './scene.ts';
export { clear, sizeOf, text, type TextStyle } from './draw.ts';
export {
  axis,
  blurred,
  clicked,
  held,
  pointer,
  pressed,
  released,
  touching,
  typed,
} from './input/queries.ts';
export { quit } from './flow/moves.ts';
export { named } from './helpers/named.ts';
export { withHooks } from './helpers/with-hooks.ts';
export { wrap } from './helpers/wrap.ts';
