import { openCanvas } from './browser/canvas.ts';
import { startClock, UNCAPPED } from './browser/clock.ts';
import { listenToKeys } from './browser/keyboard.ts';
import { listenToPointers } from './browser/pointers.ts';
import { checkPositive, checkScene } from './core/check.ts';
import { createSession } from './core/session.ts';
import type { Game, Options, Scene, WithShared } from './scene.ts';

/**
 * Calls `first` every frame, and from then on whichever scene it returns.
 *
 * @example
 * const game = run(title(), { shared: { highScore: 0 } });
 */
export function run<S>(first: Scene<S>, ...rest: WithShared<S, Options<NoInfer<S>>>): Game<S>;
export function run<S>(first: Scene<S>, options: Options<S> & { shared?: S } = {}): Game<S> {
  const {
    shared = {} as S,
    plugins = [],
    fps = UNCAPPED,
    maxDt = Math.max(0.1, 2 / fps),
  } = options;
  const { canvas: given, width = given?.width ?? 800, height = given?.height ?? 600 } = options;
  CHECK: checkScene('run()', first);
  CHECK: checkPositive('run()', { width, height, fps, maxDt });
  const { canvas = document.createElement('canvas') } = options;
  CHECK: if (!canvas?.getContext?.('2d'))
    throw new TypeError('run() needs a canvas with a 2D context');
  const ctx = canvas.getContext('2d') as CanvasRenderingContext2D;

  const close = openCanvas(canvas, !given, width, height);
  let started = false;
  let keepPicture = false;
  let fail: (error: unknown) => void;
  const session = createSession(ctx, shared, (error) => {
    keepPicture = started;
    fail(error);
  });
  // No closure here may use `first`, or the game would hold it for good.
  const done = new Promise<S>((resolve, reject) => {
    fail = reject;
    session._signal.addEventListener('abort', () => {
      close(keepPicture);
      resolve(shared);
    });
  });

  listenToKeys(session);
  listenToPointers(session);
  startClock(session, fps, maxDt);
  session._start(first, plugins);
  started = true;
  return { canvas, shared, done, stop: session._stop };
}
