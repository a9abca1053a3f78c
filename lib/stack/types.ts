// The stack's own types, which refer to each other.
import type { Picture } from '../canvas/picture.ts';
import type { Gate } from '../input/gate.ts';
import type { Loop } from '../loop.ts';
import type { Area, Events, Next, Scene } from '../scene.ts';
import type { SizeNews } from './resizes.ts';

/** A stack of scenes. A game has one, and so has each nest. Moves are made of its operations. */
export interface Stack<S = unknown> {
  readonly loop: Loop;
  readonly shared: S;
  readonly gate: Gate;
  readonly place: Place;
  /** Bottom first. */
  readonly entries: readonly StackEntry<S>[];
  /** While one plays, it takes each frame in place of `runTop`. */
  transition?: Transition;
  readonly afterimage: Afterimage<S>;
  /** Runs one frame. */
  readonly step: (events: Events, dt: number) => void;
  /** Acts as if the top scene had returned `next`. */
  readonly follow: (next: Next<S>) => void;
  /** Whether there is nothing left to run. */
  readonly isOver: () => boolean;
  /** Paints what the top scene covers, calls it, and follows what it returns. */
  readonly runTop: (events: Events, dt: number) => void;
  /** Puts back the picture that this stack's frame starts from, before anything else draws. */
  readonly prepare: () => void;
  /** Puts a scene on top. If a stack around this one has it, this one quits for it. */
  readonly enter: (scene: Scene<S>) => void;
  /** Pauses the top scene, and keeps its picture for the scene that is about to cover it. */
  readonly cover: () => void;
  /** Exits scenes, top first, until `depth` are left. */
  readonly unwind: (depth: number) => void;
  /** Exits every scene, and hands `next` to the stack's place. */
  readonly quit: (next: Next<S>) => void;
}

/** Where a stack lies. A game's own has only a context, and a nest's lies inside a scene. */
export interface Place {
  readonly ctx: CanvasRenderingContext2D;
  /** The part of the canvas that it is clipped to, in the canvas's own pixels. */
  readonly area?: Area;
  readonly scope?: Scope;
  /** Whether `scene` is the nest itself, or lies beneath it. */
  readonly liesOutside?: (scene: Scene) => boolean;
  readonly onQuit?: (next: Next<never>) => void;
}

export interface Transition {
  readonly step: (events: Events, dt: number) => void;
  /** What the new scene has drawn, with no effect on it. */
  readonly picture: Picture;
}

/** The picture of an overlay that has popped, which shows until the next one can draw. */
export interface Afterimage<S> {
  /** Has the stack follow what its top scene returned, and shows the picture if this frame popped or pushed. */
  readonly follow: (next: Next<S>) => void;
  /** Takes the picture, just before a pop. */
  readonly keep: () => void;
  /** Just before a push: takes over the pictures of the nests that it covers, and extends its own. */
  readonly beforeCover: () => void;
  /** Has this frame end with the picture too, here and in the stacks around this one. */
  readonly extend: () => void;
  /** Shows a nest's picture for a stack around it to keep, and then takes it off the screen. */
  readonly handOver: (keepOutside: () => void) => void;
  /** Puts the true picture back. If the last frame did not hide that, the afterimage is over. */
  readonly prepare: () => void;
  /** Gives its canvases back. */
  readonly drop: () => void;
}

/** A scene's time on a stack, or inside a scene that calls it. Hooks last as long as their scope. */
export interface Scope<S = unknown> {
  readonly scene: SceneWithTraits<S>;
  /** The stack entry that it is, or that it lies in. */
  readonly entry: StackEntry<S>;
  readonly shared: S;
  /** Last to enter first, which is the order in which they pause and exit. */
  readonly lifecycles: Lifecycle[];
  /** How often it has been uncovered. A called scene can watch this, where a hook would keep it alive. */
  resumes: number;
  /** Set by a script that has run to its end. */
  isDone?: boolean;
}

export interface StackEntry<S = unknown> extends Scope<S> {
  readonly stack: Stack<S>;
  /** The stacks of the nests in this scene. */
  readonly nests: Set<Stack>;
  /** What it left on the screen when it was last covered. */
  picture?: Picture;
  readonly withSizeNews: SizeNews;
}

/** The hooks that one helper runs while its scene is in a scope. */
export interface Lifecycle {
  enter?(): void;
  exit?(): void;
  pause?(): void;
  resume?(): void;
}

/**
 * What the library knows about a scene or a move. It is kept on the function, so there is no registry.
 * The underscores keep these names apart from the game's own.
 */
export interface Traits<S> {
  /** Its name in tests and diagrams. */
  _label?: string;
  /** Returns its state, for tools alone. */
  _locals?: () => object;
  /** On all that needs a stack: returns the game's, which it makes the first time. */
  _stackOf?: (loop: Loop<S>) => Stack<S>;

  /** On a wrapper: the scene that it stands for. */
  _inner?: SceneWithTraits<S>;
  /** Starts the scene's lifecycles. */
  _enter?(scope: Scope<S>): void;
  /** Draws the scene while it is covered. */
  _redraw?: Scene<S>;
  /** Returns the events that it has been given, but has yet to act on. */
  _waiting?: () => Events;
  /** Whether it is built anew each time that it enters, so that to start again it must exit first. */
  _isRebuilt?: boolean;

  /** On a move: what the stack does when it is returned. */
  _perform?(stack: Stack<S>): void;
  /** What a move was given. */
  _target?: Next<S>;
  /** On a transition: returns the same transition of another move. */
  _animate?: (next: Scene<S>) => Scene<S>;
}

export type SceneWithTraits<S = unknown> = Scene<S> & Traits<S>;
