import { checkPositive } from '../check.ts';
import { createHost, type Host } from '../host.ts';
import { createLife, type Life } from '../life.ts';
import { keepContext } from '../link.ts';
import type { Game, Options } from '../scene.ts';
import { openCanvas } from './canvas.ts';
import { startClock } from './clock.ts';
import { listenToKeys } from './keyboard.ts';
import { listenToPointers } from './pointers.ts';

/** A host on a canvas in the page, with the player's input. It has no scenes. */
export interface Page<S> {
  readonly host: Host;
  readonly game: Game<S>;
  /** Starts the plugins, calls `begin`, and then calls `frame` whenever the display shows one. */
  readonly start: (begin: () => void, frame: (dt: number) => void) => void;
}

export function openPage<S>(options: Options<S> & { shared?: S }): Page<S> {
  const {
    canvas: given,
    width = given?.width ?? 800,
    height = given?.height ?? 600,
    shared = {} as S,
    plugins = [],
    fps = Infinity,
    maxDt = Math.max(0.1, 2 / fps),
  } = options;
  CHECK: checkPositive('run()', {
    width,
    height,
    ...(options.fps !== undefined && { fps }),
    maxDt,
  });
  CHECK: if (given !== undefined && !given?.getContext?.('2d'))
    throw new TypeError('run() needs a canvas with a 2D context');
  const canvas = given ?? document.createElement('canvas');
  const close = openCanvas(canvas, !given, width, height);
  const ctx = canvas.getContext('2d') as CanvasRenderingContext2D;
  let hasStarted = false;

  let life!: Life;
  const done = new Promise<S>((resolve, reject) => {
    life = createLife(reject, keepContext(ctx));
    life.signal.addEventListener('abort', () => {
      // After a crash, the last picture stays.
      close(hasStarted && life.hasFailed());
      resolve(shared);
    });
  });
  const host = createHost(ctx, life, shared);
  listenToKeys(host);
  listenToPointers(host);

  return {
    host,
    game: { canvas, shared, done, stop: life.stop },
    start(begin, frame) {
      startClock(host, frame, fps, maxDt);
      host.start(plugins, begin);
      hasStarted = true;
    },
  };
}
