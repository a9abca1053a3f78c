import { createPicture } from '../../canvas/picture.ts';
import { sizeOf } from '../../canvas/size.ts';
import { checkPositive } from '../../check.ts';
import type { Area, Size } from '../../scene.ts';
import { answersOf } from './answers.ts';
import { illegalInvocation, isPlain } from './convert.ts';
import { followDrawing, type CanvasGroup } from './drawing.ts';
import { fakeCanvas, makeElement } from './element.ts';
import { RULES, type Call, type Rule } from './rules.ts';
import { writeAsOne, type Screen } from './screen.ts';
import { STYLE_NAMES, STYLES, trackState, type StateTracker } from './state.ts';
import { createParsers, type Parse } from './styles.ts';

/** A text that is on screen, with where and how it is drawn. */
export interface DrawnText {
  readonly text: string;
  /**
   * The upright box around it in game pixels, after the transform and the clip. The screen's edge
   * does not cut it. A line is as high as its font size, and as wide as `measureText` says, which
   * is an estimate unless there is a real `ctx`.
   */
  readonly area: Area;
  /** Its color as `fillStyle` reads back, such as `'#ff0000'`, or `''` for a gradient or a pattern. */
  readonly color: string;
  /** How much of it shows, up to 1. Its color, `globalAlpha` and a dim over it all count. */
  readonly alpha: number;
}

/** A 2D context with no pixels, which remembers what was drawn. */
export interface FakeContext extends CanvasRenderingContext2D {
  /** Each call as `[method, ...arguments]`. Under `simulate`, those of the last frame. */
  readonly calls: [method: string, ...args: unknown[]][];
  /** The text that is on screen now, in the order it was drawn. */
  readonly texts: string[];
  /**
   * The same texts as `texts`, each with its area, color and alpha.
   *
   * @example
   * assert.ok(ctx.drawnTexts.every(({ area }) => area.x >= 0));
   */
  readonly drawnTexts: DrawnText[];
}

/** The parts of a fake context that the testing kit uses. */
export interface WatchedContext extends FakeContext {
  readonly screen: Screen;
  readonly group: CanvasGroup;
  /** Makes a context for a picture of this one, so that text is followed into it and back. */
  createPicture(): WatchedContext;
}

type Method = (...args: unknown[]) => unknown;

/** What the shared methods and styles need of one context. */
interface Inside {
  /** What each method does with arguments that have passed its rule, in the order of `RULES`. */
  readonly actions: (Method | undefined)[];
  /** In the order of `STYLES`. */
  readonly parsers: Parse[];
  readonly calls: Call[] | undefined;
  readonly tracker: StateTracker;
  /** The real context, if there is one. */
  readonly target: Record<string, unknown> | undefined;
}

type Receiver = WatchedContext & { readonly _inside: Inside };

/**
 * Returns a 2D context with no pixels, for calling a scene in a test. It tracks the styles, the
 * transform and the text on screen. It throws where a browser throws, and ignores what a browser
 * ignores.
 *
 * @example
 * const ctx = fakeContext();
 * title()(ctx, [], 1 / 60, { highScore: 30 });
 * assert.ok(ctx.texts.includes('High Score: 30'));
 */
export function fakeContext(width = 800, height = 600): FakeContext {
  checkPositive('fakeContext()', { width, height });
  return watch({ width, height });
}

/**
 * Makes a fake context. With a `real` one it passes on each call that a browser would act on, and
 * returns the real answers. A picture is given the group of the context that it is taken of.
 */
export function watch(
  size: Size,
  real?: CanvasRenderingContext2D,
  pictureOf?: CanvasGroup,
): WatchedContext {
  const group = pictureOf ?? {
    screens: new WeakMap(),
    gradients: new WeakMap(),
    parserOf: createParsers(),
  };
  const createSibling = (): WatchedContext => watch(size, real && createPicture(real), group);
  const screen: Screen = { size: real?.canvas ?? { ...size }, texts: [], opaque: false };
  const links = {
    getContext: (kind: string) => (kind === '2d' ? ctx : null),
    cloneNode: (): object => createSibling().canvas,
  };
  const wipe = (): unknown => followed.reset?.();
  const canvas = real?.canvas ?? Object.assign(fakeCanvas(screen.size, wipe), links);
  const tracker = trackState();
  const followed = followDrawing(screen, tracker, group, real);
  const answers = answersOf(tracker, group, real);
  const target = real as unknown as Inside['target'];
  makeElement(canvas);
  group.screens.set(canvas, screen);

  function actionOf(name: string): Method | undefined {
    const own = (answers[name] ?? followed[name]) as Method | undefined;
    if (!target || name in answers) return own;
    return (...args) => {
      own?.(...args);
      // A stand-in has no pixels to draw.
      if (name === 'drawImage' && isPlain(args[0])) return;
      return (target[name] as Method)(...args);
    };
  }

  const calls: Call[] = [];
  const inside: Inside = {
    actions: Object.keys(RULES).map(actionOf),
    parsers: Object.values(STYLES).map(([, takes]) => group.parserOf(takes)),
    // No test can see a picture's calls, so nothing would ever clear them.
    calls: pictureOf ? undefined : calls,
    tracker,
    target,
  };
  const ctx = Object.create(MEMBERS, {
    _inside: { value: inside },
    canvas: { value: canvas },
    calls: { value: calls },
    screen: { value: screen },
    group: { value: group },
    createPicture: { value: createSibling },
    _drawAsOneText: { value: (text: string, draw: () => void) => writeAsOne(screen, text, draw) },
  }) as WatchedContext;
  return ctx;
}

function methodOf([name, rule]: [string, Rule], index: number): [string, PropertyDescriptor] {
  const ifIgnored = name.startsWith('isPoint') ? false : undefined;
  // The name comes as an argument, so that the list of arguments is the record itself.
  function perform({ actions, calls }: Inside, ...call: Call): unknown {
    const checked = rule(call);
    const answer = checked ? actions[index]?.call(...checked) : ifIgnored;
    // `text` leaves out a maximum width by passing `undefined`.
    if (call[call.length - 1] === undefined) call.pop();
    calls?.push(call);
    return answer;
  }
  function value(this: Partial<Receiver> | undefined, ...args: unknown[]): unknown {
    if (!this?._inside) throw illegalInvocation(name);
    return perform(this._inside, name, ...args);
  }
  return [name, { value, writable: true }];
}

function styleOf(name: string, index: number): [string, PropertyDescriptor] {
  function get(this: Receiver): unknown {
    return this._inside.tracker.state.styles[index];
  }
  function set(this: Receiver, given: unknown): void {
    const { parsers, tracker, target } = this._inside;
    const value = parsers[index]?.(given);
    if (value === undefined) return;
    tracker.state.styles[index] = value;
    // The pattern of a stand-in has no pixels to paint with.
    if (target) target[name] = isPlain(value) ? 'transparent' : value;
  }
  return [name, { get, set }];
}

function texts(this: Receiver): string[] {
  return this.screen.texts.map(({ text }) => text);
}

function drawnTexts(this: Receiver): DrawnText[] {
  const game = sizeOf(this);
  const [scaleX, scaleY] = [game.width / this.canvas.width, game.height / this.canvas.height];
  return this.screen.texts.map(({ text, extent: { left, top, right, bottom }, color, alpha }) => {
    const area = {
      x: tidy(left * scaleX),
      y: tidy(top * scaleY),
      width: tidy(Math.max(right - left, 0) * scaleX),
      height: tidy(Math.max(bottom - top, 0) * scaleY),
    };
    return { text, area, color, alpha };
  });
}

/** Rounds away the error of arithmetic, by which a text at the very edge would lie past it. Never -0. */
const tidy = (pixels: number): number => Math.round(pixels * 1e6) / 1e6 + 0;

/** All contexts share one prototype, as a browser's do, which keeps a game's drawing code quick. */
const MEMBERS = Object.create(Object.prototype, {
  ...Object.fromEntries(Object.entries(RULES).map(methodOf)),
  ...Object.fromEntries(STYLE_NAMES.map(styleOf)),
  texts: { get: texts },
  drawnTexts: { get: drawnTexts },
}) as object;
