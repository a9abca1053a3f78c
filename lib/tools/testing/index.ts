export {
  keyDown,
  keyHeld,
  keyUp,
  pointerAt,
  pointerDown,
  pointerTap,
  pointerUp,
} from './events.ts';
export { fakeContext } from '../fake-canvas/fake-context.ts';
export type { FakeContext } from '../fake-canvas/types.ts';
export { localsOf, nameOf, targetOf } from '../names.ts';
export type { SimulateOptions } from './headless.ts';
export { simulate, type Simulation } from './simulate.ts';
export { explore, type Exploration, type ExploreOptions } from './explore/explore.ts';
export { replay, type Replay, type ReplayOptions } from './replay.ts';
export type { SceneEdge } from './explore/scene-map.ts';
export type { Tape } from '../tape/format.ts';
