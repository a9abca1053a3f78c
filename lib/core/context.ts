import { isolate } from '../canvas/isolate.ts';
import type { Events, Next, Scene } from '../scene.ts';
import type { GameContext, Session } from './types.ts';

/** Lets `ctx` lead to a game. Returns a function that leaves the context as it was. */
export function link<S>(ctx: CanvasRenderingContext2D, session: Session<S>): () => void {
  // oxlint-disable-next-line typescript/no-misused-spread -- only its own properties are wanted
  const own = { ...ctx };
  Object.assign(ctx, { _session: session, _isolator: isolate(ctx) });
  return () => {
    for (const key of Object.keys(ctx)) if (!(key in own)) Reflect.deleteProperty(ctx, key);
    for (const key of Object.keys(own)) Reflect.set(ctx, key, Reflect.get(own, key));
  };
}

/** The game that runs on `ctx`. There is none when a test calls a scene by itself. */
export function sessionOf<S>(ctx: CanvasRenderingContext2D): Session<S> | undefined {
  return (ctx as Partial<GameContext<S>>)._session;
}

/** Calls a scene on a linked context, and takes back whatever it did to the context's state. */
export function callScene<S>(
  caller: Session<S>['_caller'],
  scene: Scene<S>,
  ctx: CanvasRenderingContext2D,
  events: Events,
  dt: number,
  shared: S,
): Next<S> {
  const { _session: session, _isolator: isolator } = ctx as GameContext<S>;
  const outerCaller = session._caller;
  const outerFloor = isolator._begin();
  session._caller = caller;
  try {
    return scene(ctx, events, dt, shared);
  } finally {
    session._caller = outerCaller;
    isolator._end(outerFloor);
  }
}
