/**
 * One screen of a game. It is called once a frame, and returns the next scene or nothing to stay.
 * `dt` is the time since the last frame, in seconds.
 *
 * @example
 * function title(): Scene {
 *   return (ctx, events) => {
 *     clear(ctx);
 *     text(ctx, 'Press any key', 400, 300);
 *     if (pressed(events)) return play();
 *   };
 * }
 */
export type Scene<S = unknown> = (
  ctx: CanvasRenderingContext2D,
  events: Events,
  dt: number,
  shared: S,
) => Next<S>;

/** What a scene returns: another scene, a move such as `push(x)`, or nothing to stay. */
export type Next<S = unknown> = Scene<S> | void;

/** What `run` takes besides `shared`. */
export interface Options<S = unknown> {
  /** Draw on this canvas, which keeps your CSS. Default: a new one, centered in the page. */
  canvas?: HTMLCanvasElement;
  /** The game's width, and the canvas's in pixels. Default: your canvas's, else 800. */
  width?: number;
  /** The game's height, and the canvas's in pixels. Default: your canvas's, else 600. */
  height?: number;
  /** The cap on `dt`, in seconds. Default: 0.1, or two frames of `fps` if that is longer. */
  maxDt?: number;
  /** A cap on the frames a second. Default: the display's rate. */
  fps?: number;
  plugins?: readonly Plugin<S>[];
}

/** The options `O` with `shared`, which is required when the scenes need fields of it. */
export type WithShared<S, O> = {} extends S
  ? [options?: O & { shared?: S }]
  : [options: O & { shared: S }];

/** A running game. */
export interface Game<S = unknown> {
  readonly canvas: HTMLCanvasElement;
  readonly shared: S;
  /** Resolves with `shared` on `quit()` or `stop()`, and rejects with whatever the game throws. */
  readonly done: Promise<S>;
  /** Ends the game. From a scene, hook or plugin it takes effect when that call returns. */
  readonly stop: () => void;
}

/**
 * One frame's input, as plain JSON. First comes what happened since the last frame, in order. Then
 * comes one event for each key or button that is still down, and for each pointer's position.
 */
export type Events = readonly GameEvent[];

export type GameEvent =
  | KeyEdge
  | PointerEdge
  | PadEdge
  | WheelTurn
  | Held
  | PointerPosition
  | Resize
  | TextChange
  | Activation
  | { readonly type: 'blur' }
  // oxlint-disable-next-line typescript/no-redundant-type-constituents -- until a game adds to it
  | { [T in keyof CustomEvents]: { readonly type: T } & CustomEvents[T] }[keyof CustomEvents];

/**
 * Your game's own events, which a plugin may `emit`. Add each type's name, with its fields.
 *
 * @example
 * declare module 'scenelet' {
 *   interface CustomEvents { chat: { line: string } }
 * }
 */
export interface CustomEvents {}

/** The game's size has changed, as it can under `fit({ expand: true })`. */
export interface Resize extends Size {
  readonly type: 'resize';
}

/** The player has changed the text in the `field` with this label. */
export interface TextChange {
  readonly type: 'text';
  readonly label: string;
  readonly value: string;
}

/** A screen reader has worked an item of a `menu`, which acts on this by itself. */
export interface Activation {
  readonly type: 'activate';
  /** The menu's title, or "Menu" if it has none. */
  readonly menu: string;
  /** The item's place in the list, from 0. The back arrow is -1. */
  readonly index: number;
  readonly label: string;
  /** 0 selects the item. -1 and 1 adjust it. */
  readonly step: -1 | 0 | 1;
}

/** A key, button or finger going down or up. */
export type Edge = KeyEdge | PointerEdge | PadEdge;

/** `code` is the physical key. `key` is the character that it types, or its name. */
export interface KeyEdge {
  readonly type: 'keydown' | 'keyup' | 'keyrepeat';
  readonly code: KeyCode;
  readonly key: string;
}

/** `id` is 0 for the mouse, and another number for a pen and for each finger. */
export interface PointerEdge extends Point {
  readonly type: 'pointerdown' | 'pointerup';
  readonly code: PointerCode;
  readonly id: number;
  /**
   * On a release, how far the pointer has moved since its press. A release that is no tap has
   * neither: a cancel, one that comes late, or one that is made up when the window loses the focus.
   */
  readonly dx?: number;
  readonly dy?: number;
}

/** `pad` is the pad's slot in `navigator.getGamepads()`. A lone pad is not always in slot 0. */
export interface PadEdge {
  readonly type: 'paddown' | 'padup';
  readonly code: PadCode;
  readonly pad: number;
}

/** How far the wheel turned, in pixels. */
export interface WheelTurn {
  readonly type: 'wheel';
  readonly dx: number;
  readonly dy: number;
}

/** Something that is down. `value` is 1, or from 0 to 1 for a stick or a trigger. */
export interface Held {
  readonly type: 'held';
  readonly code: Code;
  readonly value: number;
  readonly pad?: number;
}

/** Where the mouse is, or a pen or finger that is down. */
export interface PointerPosition extends Point {
  readonly type: 'pointer';
  readonly id: number;
  readonly down: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, from its top left corner. */
export interface Area extends Point, Size {}

/** What `withHooks` calls as a scene comes and goes. Every `enter` has exactly one `exit`. */
export interface Hooks<S = unknown> {
  /** The scene has joined the stack. `signal` aborts when it exits. */
  enter?(shared: S, signal: AbortSignal): void;
  /** The scene has left the stack, or the game has ended. */
  exit?(shared: S): void;
  /** Another scene has covered it. `signal` aborts when it resumes or exits. */
  pause?(shared: S, signal: AbortSignal): void;
  /** It is on top again. */
  resume?(shared: S): void;
}

/**
 * Sets something up before the first scene enters, and may return a function to call before each
 * frame, with its `dt`.
 *
 * @example
 * const clock: Plugin<{ frames: number }> = ({ shared }) => () => void shared.frames++;
 */
export type Plugin<S = unknown> = (game: PluginContext<S>) => ((dt: number) => void) | void;

export interface PluginContext<S = unknown> {
  readonly ctx: CanvasRenderingContext2D;
  readonly shared: S;
  /** Aborts when the game has ended, after the last exit hook. */
  readonly signal: AbortSignal;
  /** Whether the game has thrown. If so, its last frame is half done, and `shared` may be too. */
  readonly crashed: () => boolean;
  /** Adds an event to the coming frame. What goes down is held until it comes up. */
  readonly emit: (event: GameEvent) => void;
}

/** A key by its place on the keyboard, a mouse button, or a pad's button or stick direction. */
export type Code = KeyCode | PointerCode | PadCode;

/** `Pointer` is the main mouse button, a pen, or any finger. */
export type PointerCode = 'Pointer' | 'PointerMiddle' | 'PointerRight';

/** Named as on the standard pad: `PadA` is the bottom face button, `PadUp` is on the d-pad. */
export type PadCode =
  | `Pad${'A' | 'B' | 'X' | 'Y' | 'L1' | 'R1' | 'L2' | 'R2' | 'L3' | 'R3'}`
  | `Pad${'Back' | 'Start' | 'Home' | Direction}`
  | `${'Stick' | 'RightStick'}${Direction}`;

/** The values of `KeyboardEvent.code`. */
// prettier-ignore
export type KeyCode =
  | `Key${Letter}` | `Digit${Digit}` | `Arrow${Direction}`
  | `F${Exclude<Digit, 0> | `1${Digit}` | 20 | 21 | 22 | 23 | 24}`
  | `${'Shift' | 'Control' | 'Alt' | 'Meta' | 'Bracket'}${'Left' | 'Right'}`
  | `Numpad${Digit | 'Add' | 'Subtract' | 'Multiply' | 'Divide' | 'Decimal' | 'Comma' | 'Equal' | 'Enter'}`
  | 'Space' | 'Enter' | 'Escape' | 'Tab' | 'Backspace' | 'Delete' | 'Insert'
  | 'Home' | 'End' | 'PageUp' | 'PageDown'
  | 'Backquote' | 'Minus' | 'Equal' | 'Backslash' | 'Semicolon' | 'Quote' | 'Comma' | 'Period' | 'Slash'
  | 'CapsLock' | 'NumLock' | 'ScrollLock' | 'PrintScreen' | 'Pause' | 'ContextMenu' | 'Help'
  | 'IntlBackslash' | 'IntlRo' | 'IntlYen' | 'Convert' | 'NonConvert' | 'KanaMode' | 'Lang1' | 'Lang2';

type Direction = 'Up' | 'Down' | 'Left' | 'Right';
type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
// prettier-ignore
type Letter =
  | 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I' | 'J' | 'K' | 'L' | 'M'
  | 'N' | 'O' | 'P' | 'Q' | 'R' | 'S' | 'T' | 'U' | 'V' | 'W' | 'X' | 'Y' | 'Z';
