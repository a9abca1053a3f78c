import type { Loop } from '../../loop.ts';
import { toolOf, type Tool } from '../../tool.ts';

/** Adds to a loop's tool. A member takes the place of an `earlier` one, which it may call. */
export function addTool<S>(loop: Loop<S>, make: (earlier: Tool) => Tool): void {
  const tool = toolOf(loop);
  Object.assign(tool, make({ ...tool }));
}
