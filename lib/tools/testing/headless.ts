// What `run` is to a browser: a context, a host and a loop, with frames that come by hand.
import { createPicture } from '../../canvas/picture.ts';
import { resize, type SizedContext } from '../../canvas/size.ts';
import { checkPositive } from '../../check.ts';
import { createHost } from '../../host.ts';
import { createLife } from '../../life.ts';
import { keepContext } from '../../link.ts';
import { createLoop, type Loop } from '../../loop.ts';
import type { GameEvent, Plugin, Point, PointerEdge, Size } from '../../scene.ts';
import { fieldsOf } from '../../ui/field/drawn.ts';
import { hideElements } from '../../ui/page/layer.ts';
import { watch } from '../fake-canvas/fake-context.ts';
import type { ScreenText } from '../fake-canvas/screen.ts';
import type { WatchedContext } from '../fake-canvas/types.ts';
import { addTool } from '../tape/tools.ts';
import { trackFocus } from './focus.ts';
import { withoutBrowser } from './plugins.ts';
import { checkSaves } from './saves.ts';
import { watchScenes } from './scenes.ts';
import { createSeeding } from './seeding.ts';
import { trackTasks } from './tasks.ts';

/** What `simulate` takes besides `shared`. */
export interface SimulateOptions<S, C> {
  /** The game's width. Default: that of `ctx`, else 800. */
  width?: number;
  /** The game's height. Default: that of `ctx`, else 600. */
  height?: number;
  /** Frames for each second of game time. Default: 60. */
  fps?: number;
  /**
   * A whole number, which decides what `Math.random` returns while the game's code runs. Default: 1,
   * unless the test has put a function of its own in place of `Math.random`.
   */
  seed?: number;
  /** Draw on this context too, such as a Node canvas's, for real pixels. */
  ctx?: C;
  /**
   * Stand-ins, by name: what a load's task or a `task` returns in place of running. An `Error`
   * makes it fail.
   */
  assets?: Readonly<Record<string, unknown>>;
  /** Plugins that need no browser, such as the `saving` of a `persist` with a `storage` of your own. */
  plugins?: readonly Plugin<S>[];
}

export type Headless<S, C> = ReturnType<typeof createHeadless<S, C>>;

export function startingSize<S, C>({ ctx, width, height }: SimulateOptions<S, C>): Size {
  const canvas = (ctx as CanvasRenderingContext2D | undefined)?.canvas;
  return { width: width ?? canvas?.width ?? 800, height: height ?? canvas?.height ?? 600 };
}

/** Sets up a game that has yet to start. Unless it `mayAct`, the work of a `task` never runs. */
export function createHeadless<S, C>(
  options: SimulateOptions<S, C> & { shared?: S },
  { mayAct = true } = {},
) {
  const { shared = {} as S, plugins = [], assets = {}, fps = 60 } = options;
  const size = startingSize(options);
  checkPositive('simulate()', { ...size, fps });
  if (typeof shared === 'function')
    throw new TypeError('shared is a function. Call it here, as in shared: createShared()');

  const seeded = createSeeding(options.seed);
  const ctx = contextFor(size, options.ctx as CanvasRenderingContext2D | undefined);
  const errors: unknown[] = [];
  const life = createLife((error) => errors.push(error), keepContext(ctx));
  const host = createHost(ctx, life, shared);
  const loop = createLoop(host, shared);
  const scenes = watchScenes(loop as Loop);
  const tasks = trackTasks(loop, assets, mayAct);
  const focus = trackFocus();
  checkSaves(loop);
  // The test is what looks at the controls, so no page gets elements for them.
  hideElements(loop, true);
  ctx.group.owner = () => scenes.drawing();
  addTool(loop, () => ({
    createPicture: (of) => (of === ctx ? ctx.createPicture() : createPicture(of)),
  }));

  let runFrame = loop.frame;
  let mouse: Point = { x: size.width / 2, y: size.height / 2 };
  let spare: WatchedContext | undefined;
  /** The scene that was on top when the last frame began. Any other has yet to draw. */
  let lastTop: object | undefined;
  const isSuspended = (): boolean => host.suspensions.size > 0;

  function throwFirstError(): void {
    if (errors.length) throw errors.splice(0)[0];
  }

  function changeSize(wanted: Size): void {
    for (const side of ['width', 'height'] as const) {
      if (!(Number.isInteger(wanted[side]) && wanted[side] > 0))
        throw new RangeError(`resize() needs a whole ${side} above 0, not ${wanted[side]}`);
    }
    spare ??= ctx.createPicture();
    resize(ctx, spare, wanted);
  }

  return {
    ctx,
    /** The context that the test gave, if it gave one. */
    visibleCtx: (options.ctx ?? ctx) as C,
    fps,
    loop,
    scenes,
    tasks,
    focus,
    isSuspended,
    mouse: () => mouse,
    hasMoved: () => scenes.top() !== lastTop,
    /** The texts that the top scene drew, which are those that can be clicked. */
    topTexts(): ScreenText[] {
      const top = scenes.top();
      return ctx.screen.texts.filter(({ owner }) => owner === top);
    },
    /** Starts the plugins, and then the game with `begin`. Each step is to call `frame`. */
    start(begin: () => void, frame = loop.frame): void {
      runFrame = frame;
      seeded(() => host.start(plugins.map(withoutBrowser), begin));
      throwFirstError();
    },
    step(dt: number, events: GameEvent[] = []): void {
      // A suspended game draws nothing, and its fields keep the focus as it is.
      const runs = !isSuspended();
      if (runs) lastTop = scenes.top();
      for (const event of events) if (event.type === 'resize') changeSize(event);
      ctx.calls.length = 0;
      for (const event of events) {
        if (/^pointer(down|up)?$/.test(event.type) && !(event as PointerEdge).id)
          mouse = event as Point;
        if (!runs || !focus.keeps(event)) host.queue.emit(event);
      }
      seeded(() => host.tick(runFrame, dt));
      focus.update(fieldsOf(loop));
      throwFirstError();
    },
    stop(): void {
      seeded(life.stop);
      throwFirstError();
    },
  };
}

function contextFor(size: Size, given?: CanvasRenderingContext2D | WatchedContext): WatchedContext {
  if (given && (given.canvas.width !== size.width || given.canvas.height !== size.height))
    Object.assign(given.canvas, size);
  const ctx = given && 'createPicture' in given ? given : watch(size, given);
  // A fake context may come from an earlier game, which was resized.
  (ctx as SizedContext)._size &&= undefined;
  return ctx;
}
