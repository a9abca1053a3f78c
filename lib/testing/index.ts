export { keyDown, keyHeld, keyUp, pointerAt, pointerDown, pointerUp } from './events.ts';
export { fakeContext, type FakeContext } from './fake-context.ts';
export { nameOf, targetOf } from './names.ts';
export { simulate, type SimulateOptions, type Simulation } from './simulate.ts';
