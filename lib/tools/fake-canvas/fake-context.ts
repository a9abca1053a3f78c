import { createPicture } from '../../canvas/picture.ts';
import { checkPositive } from '../../check.ts';
import type { Size } from '../../scene.ts';
import { answersOf } from './answers.ts';
import { isPlain } from './convert.ts';
import { followDrawing, type CanvasGroup } from './drawing.ts';
import { fakeCanvas, makeElement } from './element.ts';
import { MEMBERS, type Inside, type Method } from './members.ts';
import { RULES, type Call } from './rules.ts';
import { writeAsOne, type Screen } from './screen.ts';
import { STYLES, trackState } from './state.ts';
import { createParsers } from './styles.ts';
import type { FakeContext, WatchedContext } from './types.ts';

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
