// The prototype of every fake context: its methods, its styles and its texts.
import { sizeOf } from '../../canvas/size.ts';
import { illegalInvocation, isPlain } from './convert.ts';
import { RULES, type Call, type Rule } from './rules.ts';
import { STYLE_NAMES, type StateTracker } from './state.ts';
import type { Parse } from './styles.ts';
import type { DrawnText, WatchedContext } from './types.ts';

export type Method = (...args: unknown[]) => unknown;

/** What the shared methods and styles need of one context. */
export interface Inside {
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
export const MEMBERS = Object.create(Object.prototype, {
  ...Object.fromEntries(Object.entries(RULES).map(methodOf)),
  ...Object.fromEntries(STYLE_NAMES.map(styleOf)),
  texts: { get: texts },
  drawnTexts: { get: drawnTexts },
}) as object;
