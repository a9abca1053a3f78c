// A runner that crashes where a drop lands on it. Its options are the changes that a maker might make.
import { named, pressed } from 'scenelet';

export function runner({ speed = 2, sound = () => {}, isFixed = false, showsLocals = true } = {}) {
  const state = { x: 0, drops: [] };
  const scene = (_ctx, events) => {
    state.x += speed;
    if (pressed(events, 'Space')) {
      sound();
      state.drops.push(Math.random());
    }
    if (state.x === 100 && !isFixed) state.drops[9].toFixed();
  };
  return named('level', scene, showsLocals ? () => state : undefined);
}
