import type { Events, Next, Scene } from '../scene.ts';

/** A copy of the screen, kept on a canvas of its own. */
export type Picture = CanvasRenderingContext2D;

/** What the library may know about a scene. It is kept on the function, so there is no registry. */
export interface Traits<S> {
  /** The scene that a wrapper stands for. */
  base?: Scene<S>;
  /** Its name in tests and diagrams. */
  label?: string;
  /** Called when the scene has been put on a stack. */
  onEnter?(runner: Runner<S>, stay: Stay<S>): void;
  /** Draws the scene while it is covered. */
  redraw?: Scene<S>;
  /** Makes this a move: what the runner does when it is returned. */
  perform?(runner: Runner<S>): void;
  /** Throws, in the words of `call`, if this is a move that cannot start a stack or lie on one. */
  refuse?: (call: string) => void;
  /** What a move was given. */
  target?: Next<S>;
  /** Set on a transition: gives the same transition of another move. */
  animating?: (next: Scene<S>) => Scene<S>;
}

export type SceneWithTraits<S> = Scene<S> & Traits<S>;

/** One wrapper's part in one stay on the stack. */
export interface Lifecycle {
  enter?(): void;
  exit?(): void;
  pause?(): void;
  resume?(): void;

  /** Whether a load has yet to show its next scene or its failure. */
  loading?: () => boolean;
}

/** One stay of a scene on the stack. */
export interface Stay<S> {
  readonly scene: SceneWithTraits<S>;
  /** Outermost first, which is the order in which they exit. */
  lifecycles?: Lifecycle[];
  /** A nest's own runner, whose `shared` may be of any type. */
  inner?: Runner<unknown>;
  /** Called when the scene has left the stack. It never throws. */
  onExit?: () => void;
  /** What it left on the screen when it was last covered. */
  picture?: Picture;
  /** While the scene is covered: paints it for the scene above. */
  paint?: () => void;
  /** While the scene is covered: gives it its picture back, and resumes it. */
  uncover?: () => void;
}

/** What the runners of one game have in common. */
export interface Host {
  /** Once this is set, no scene enters or resumes. */
  stopping?: boolean;
  /** Ends the game with an error. The first one counts. */
  readonly fail: (error: unknown) => void;
  /** Canvases that no picture is using. */
  spares?: Picture[];
  /** Lets tests and tapes follow a load's task, or stand in for it. */
  track?: (name: string, begin: () => Promise<unknown>, signal: AbortSignal) => Promise<unknown>;
}

/** A stack of scenes. `run`, `simulate` and `nest` each drive one, and moves are made of its operations. */
export interface Runner<S> {
  readonly host: Host;
  readonly shared: S;
  /** Bottom first. */
  readonly stack: readonly Stay<S>[];
  /** By control, the stay that saw it go down. */
  readonly owners: Map<string, object>;
  ctx: CanvasRenderingContext2D;
  /** While a transition plays, it takes each frame in place of `step`. */
  transition?: (events: Events, dt: number) => void;
  /** The covered scene that is drawing at this moment, so that a test knows whose text is whose. */
  redrawing?: Stay<S>;
  /** For a nest's runner, the one that the nest is on. */
  outer?: Runner<S>;
  /** For a nest's runner: turns a scene that lies outside into the move that leaves for it. */
  divert?: (next: Scene<S>) => Scene<S>;
  /** What `quit` was given. */
  result?: Next<S>;
  /** Calls a scene, and takes back whatever it did to the context's state. */
  readonly call: (
    scene: Scene<S>,
    ctx: CanvasRenderingContext2D,
    events: Events,
    dt: number,
  ) => Next<S>;
  /** Calls the top scene, and follows what it returns. */
  readonly step: (events: Events, dt: number) => void;
  /** Acts as if the top scene had returned `next`. */
  readonly follow: (next: Next<S>) => void;
  /** Puts a scene on top of the stack. */
  readonly enter: (scene: Scene<S>) => void;
  /** Exits scenes, top first, until `depth` are left. */
  readonly unwind: (depth: number) => void;
}
