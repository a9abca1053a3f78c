/**
 * One screen of a game: a function that is called once for each frame. It draws on `ctx`, and
 * returns the next scene, or nothing to stay.
 *
 * `events` is the frame's input, and `dt` is the time since the last frame, in seconds. `shared` is
 * the object that every scene gets, and `S` lists the fields that this scene needs in it.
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
  /** The width of the game and of its canvas, in pixels. Default: your canvas's, else 800. */
  width?: number;
  /** The height of the game and of its canvas, in pixels. Default: your canvas's, else 600. */
  height?: number;
  /**
   * The most that `dt` can be, in seconds. Default: 0.1, or two frames of `fps` if that is longer.
   */
  maxDt?: number;
  /** The most frames to run in a second. Default: the display's rate. */
  fps?: number;
  /** What connects the game to things outside it, such as `[fit(), gamepads()]`. Default: none. */
  plugins?: readonly Plugin<S>[];
}

/** The options `O` with `shared`, which is required when the scenes need fields of it. */
export type WithShared<S, O> = {} extends S
  ? [
      options?: O & {
        /** The object that every scene gets. Default: `{}`. */
        shared?: S;
      },
    ]
  : [
      options: O & {
        /** The object that every scene gets. It must have each field that the scenes need. */
        shared: S;
      },
    ];

/** A running game, as `run` returns it. */
export interface Game<S = unknown> {
  /** The canvas that the game draws on. */
  readonly canvas: HTMLCanvasElement;
  /** The object that every scene gets. */
  readonly shared: S;
  /** Resolves with `shared` on `quit()` or `stop()`, and rejects with whatever the game throws. */
  readonly done: Promise<S>;
  /**
   * Ends the game. If a scene, a hook or a plugin calls it, the game ends when that function
   * returns.
   */
  readonly stop: () => void;
}

/**
 * One frame's input, as plain JSON. First comes what happened since the last frame, in order. Then
 * comes one event for each key or button that is still down, and for each pointer's position.
 */
export type Events = readonly GameEvent[];

/** One item of a scene's `events`. Its `type` says which kind it is. */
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
  | {
      /** The player is away, in another window or tab. This comes on every frame until they are back. */
      readonly type: 'blur';
    }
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
  /** The kind of event. */
  readonly type: 'resize';
}

/** The player has changed the text in the `field` with this label. */
export interface TextChange {
  /** The kind of event. */
  readonly type: 'text';
  /** The label that was passed to `field`. */
  readonly label: string;
  /** The whole text after the change. */
  readonly value: string;
}

/** A screen reader has activated an item of a `menu`. The menu acts on this by itself. */
export interface Activation {
  /** The kind of event. */
  readonly type: 'activate';
  /** The menu's title, or "Menu" if it has none. */
  readonly menu: string;
  /** The item's place in the list, from 0. The back arrow is -1. */
  readonly index: number;
  /** The item's text. */
  readonly label: string;
  /** 0 selects the item. -1 and 1 adjust it. */
  readonly step: -1 | 0 | 1;
}

/** A press or a release of a key, a button or a finger. */
export type Edge = KeyEdge | PointerEdge | PadEdge;

/** A key has gone down, come up, or repeated because it is held. */
export interface KeyEdge {
  /** Whether the key went down, came up or repeated. */
  readonly type: 'keydown' | 'keyup' | 'keyrepeat';
  /** The key's place on the keyboard, which is the same in every layout. */
  readonly code: KeyCode;
  /** The character that the key types, or else its name, such as `Enter`. */
  readonly key: string;
}

/** A mouse button, a pen or a finger has gone down or come up at `x, y`. */
export interface PointerEdge extends Point {
  /** Whether it went down or came up. */
  readonly type: 'pointerdown' | 'pointerup';
  /** Which button it is. A pen and a finger are `Pointer`. */
  readonly code: PointerCode;
  /** 0 for the mouse, and another number for a pen and for each finger. */
  readonly id: number;
  /**
   * On a release, how far the pointer has moved to the right since its press.
   *
   * A release that cannot be a tap has no `dx` or `dy`. That is a touch that the system cancelled,
   * a release while its scene was covered, or one because the window lost the focus.
   */
  readonly dx?: number;
  /**
   * On a release, how far the pointer has moved down since its press. It is there whenever `dx` is.
   */
  readonly dy?: number;
}

/** A gamepad's button or stick direction has gone down or come up. It needs `gamepads()`. */
export interface PadEdge {
  /** Whether it went down or came up. */
  readonly type: 'paddown' | 'padup';
  /** Which button or stick direction it is. */
  readonly code: PadCode;
  /** The pad's slot in `navigator.getGamepads()`. A lone pad is not always in slot 0. */
  readonly pad: number;
}

/** The mouse wheel has turned. It needs `wheel()`. */
export interface WheelTurn {
  /** The kind of event. */
  readonly type: 'wheel';
  /** How far it would scroll to the right, in pixels. */
  readonly dx: number;
  /** How far it would scroll down, in pixels. */
  readonly dy: number;
}

/** A key, a button or a finger is down. This comes on every frame until it is released. */
export interface Held {
  /** The kind of event. */
  readonly type: 'held';
  /** What is down. */
  readonly code: Code;
  /** How far it is pushed: 1, or from 0 to 1 for a stick or a trigger. */
  readonly value: number;
  /** For a gamepad, its slot in `navigator.getGamepads()`. */
  readonly pad?: number;
}

/** Where the mouse is, or a pen or finger that is down. */
export interface PointerPosition extends Point {
  /** The kind of event. */
  readonly type: 'pointer';
  /** 0 for the mouse, and another number for a pen and for each finger. */
  readonly id: number;
  /** Whether the main button, the pen or the finger is down. */
  readonly down: boolean;
}

/** A position, in game pixels from the top left corner of the screen. */
export interface Point {
  /** The distance from the left, in game pixels. */
  readonly x: number;
  /** The distance from the top, in game pixels. */
  readonly y: number;
}

/** A width and a height. */
export interface Size {
  /** The width, in game pixels. */
  readonly width: number;
  /** The height, in game pixels. */
  readonly height: number;
}

/** A rectangle. `x, y` is its top left corner. */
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
 * Connects a game to something outside it. It is called once, before the first scene enters. If it
 * returns a function, that is called before each frame, with the frame's `dt`.
 *
 * @example
 * const clock: Plugin<{ frames: number }> = ({ shared }) => () => void shared.frames++;
 */
export type Plugin<S = unknown> = (game: PluginContext<S>) => ((dt: number) => void) | void;

/** What a plugin gets from its game. */
export interface PluginContext<S = unknown> {
  /** The context that the scenes draw on. */
  readonly ctx: CanvasRenderingContext2D;
  /** The object that every scene gets. */
  readonly shared: S;
  /** Aborts when the game has ended, after the last exit hook. */
  readonly signal: AbortSignal;
  /**
   * Returns whether the game has thrown. If so, its last frame is half done, and `shared` may be
   * too.
   */
  readonly crashed: () => boolean;
  /**
   * Adds an event to the coming frame. After a press, the key counts as held until you emit its
   * release.
   */
  readonly emit: (event: GameEvent) => void;
}

/** A key by its place on the keyboard, a mouse button, or a pad's button or stick direction. */
export type Code = KeyCode | PointerCode | PadCode;

/** `Pointer` is the main mouse button, a pen, or any finger. */
export type PointerCode = 'Pointer' | 'PointerMiddle' | 'PointerRight';

/**
 * A gamepad's button or stick direction. `PadA` is the bottom face button, and `PadUp` is on the
 * d-pad.
 */
export type PadCode =
  | `Pad${'A' | 'B' | 'X' | 'Y' | 'L1' | 'R1' | 'L2' | 'R2' | 'L3' | 'R3'}`
  | `Pad${'Back' | 'Start' | 'Home' | Direction}`
  | `${'Stick' | 'RightStick'}${Direction}`;

/** A key by its place on the keyboard, as in `KeyboardEvent.code`: `KeyW`, `Space`, `ArrowUp`. */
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
