import { openPage } from '../../browser/page.ts';
import type { Fields } from '../../data/data.ts';
import type { GameContext } from '../../link.ts';
import { saveToolOf } from '../../save/tool.ts';
import type { Plugin, Scene, WithShared } from '../../scene.ts';
import type { Tape } from '../tape/format.ts';
import { createEngine } from './engine/index.ts';
import { createFreshShared } from './fresh-shared.ts';
import { createPanel } from './panel/index.ts';
import { checkOmit, type RecordedGame, type RecordOptions } from './record.ts';
import { replaceEarlier } from './replace.ts';

/** What `dev` takes: the options of `record`, and `onReplay`. */
export interface DevOptions<S = unknown> extends RecordOptions<S> {
  /** Called with `true` before a replay or a seek and `false` after it, to hold back side effects. */
  onReplay?: (active: boolean) => void;
}

/** A running game that can go back in time, as `dev` returns it. */
export interface DevGame<S = unknown> extends RecordedGame<S> {
  /**
   * Goes to the moment when `frame` frames had run, and leaves the game paused there.
   *
   * @example
   * await game.seek(game.tape().length - 3);
   */
  readonly seek: (frame: number) => Promise<void>;
}

/**
 * Use this in place of `run` while you work. It adds a panel that goes back in time. After a page
 * reload it replays your input on the new code, so that an edit keeps your place.
 *
 * Pass the first scene's factory, `title`, not the scene, `title()`. In this form `shared` is a
 * function, so that going back also resets what JSON cannot hold, such as a `Set`.
 *
 * @example
 * dev(title, { shared: () => ({ seen: new Set() }) });
 */
export function dev<S>(
  factory: () => Scene<S>,
  options: DevOptions<NoInfer<S>> & {
    /** Returns a fresh `shared`. It is called each time that the game starts over. */
    shared: () => S;
  },
): DevGame<S>;
/**
 * Use this in place of `run` while you work. It adds a panel that goes back in time. After a page
 * reload it replays your input on the new code, so that an edit keeps your place.
 *
 * Pass the first scene's factory, `title`, not the scene, `title()`.
 *
 * @example
 * dev(title, { shared: { highScore: 0 } });
 */
export function dev<S>(
  factory: () => Scene<S>,
  ...rest: WithShared<S, DevOptions<NoInfer<S>>>
): DevGame<S>;
export function dev(
  factory: () => Scene,
  options: DevOptions & { shared?: unknown } = {},
): DevGame {
  const { plugins = [], shared: given = {} } = options;
  const omit = checkOmit('dev()', options.omit);
  const whenReplaced = replaceEarlier(options.canvas);
  const shared = createFreshShared(given as Fields);
  let panel: ReturnType<typeof createPanel> | undefined;
  let first = factory;

  /**
   * Plugins outlive a crash, so that you can step back from it. So the host cannot tell them of one.
   * If one throws as it starts, no other starts, and the game crashes with that error on frame 0.
   */
  function underDev(plugin: Plugin): Plugin {
    return (context) => {
      if (first !== factory) return;
      try {
        return plugin({ ...context, crashed: () => context.crashed() || engine.hasCrashed() });
      } catch (error) {
        first = () => {
          throw error;
        };
      }
    };
  }

  /** The recorder takes a plugin that threw as it started for the first factory. */
  function tape(): Tape {
    const whole = engine.tape();
    const { error, length } = whole;
    if (first === factory || length || !error) return whole;
    return { ...whole, error: { ...error, byPlugin: true } };
  }

  /** A mistake in it must not leave a seek unfinished. */
  function onReplay(active: boolean): void {
    try {
      options.onReplay?.(active);
    } catch (error) {
      reportError(error);
    }
  }

  const { host, game, start } = openPage<unknown>({
    ...options,
    shared: shared.forPlugins,
    plugins: plugins.map(underDev),
  });
  // Plugins start before there is a loop to link the context.
  (host.ctx as GameContext)._host = host;
  saveToolOf(host).shared = shared.current;
  let onCrash!: (error: unknown) => void;
  const done = new Promise((resolve, reject) => {
    onCrash = reject;
    game.done.then(() => resolve(shared.current()), reject);
  });
  const engine = createEngine(
    { host, factory: () => first(), shared, omit },
    { onChange: () => panel?.update(), onProgress: () => panel?.progress(), onReplay, onCrash },
  );

  start(engine.start, (dt) => {
    const began = performance.now();
    if (engine.tick(dt)) panel?.progress(performance.now() - began);
  });
  const { canvas } = game;
  const { signal } = host.life;
  if (!signal.aborted) panel = createPanel({ ...engine, tape }, canvas, factory, signal);
  whenReplaced(engine.stop, signal);
  // A crash leaves its last picture, but that must not lie above the next game.
  if (!options.canvas) signal.addEventListener('abort', () => canvas.remove());

  return {
    canvas,
    get shared() {
      return shared.current();
    },
    done,
    stop: engine.stop,
    tape: () => structuredClone(tape()),
    async seek(frame) {
      if (typeof frame !== 'number' || Number.isNaN(frame))
        throw new TypeError(`seek() needs the number of a frame, not ${String(frame)}`);
      await engine.seek(frame);
    },
  };
}
