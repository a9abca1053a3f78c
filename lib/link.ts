// How a function that takes `ctx` finds its game. There is none when a test calls a scene by itself.
import { isolate, type IsolatedContext } from './canvas/isolate.ts';
import type { Host } from './host.ts';
import type { Loop } from './loop.ts';

export interface GameContext<S = unknown> extends IsolatedContext {
  /** Set by `dev`, whose plugins start before there is a loop. */
  _host?: Host;
  _loop?: Loop<S>;
}

/** Lets `ctx` lead to `loop`. Returns the function that calls a scene on it. */
export function link<S>(ctx: CanvasRenderingContext2D, loop: Loop<S>): IsolatedContext['_call'] {
  isolate(ctx);
  (ctx as GameContext<S>)._loop = loop;
  return (ctx as IsolatedContext)._call;
}

/** Returns a function that takes off `ctx` whatever is put on it from now on. */
export function keepContext(ctx: CanvasRenderingContext2D): () => void {
  // oxlint-disable-next-line typescript/no-misused-spread -- only its own properties are wanted
  const own = { ...ctx };
  return () => {
    for (const key of Object.keys(ctx)) delete ctx[key as keyof typeof ctx];
    Object.assign(ctx, own);
  };
}

export const loopOf = <S>(ctx: CanvasRenderingContext2D): Loop<S> | undefined =>
  (ctx as GameContext<S>)._loop;

export const hostOf = (ctx: CanvasRenderingContext2D): Host | undefined =>
  loopOf(ctx)?.host ?? (ctx as GameContext)._host;
