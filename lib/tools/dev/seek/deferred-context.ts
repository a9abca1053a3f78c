import { onlyOn } from '../../fake-canvas/convert.ts';
import { watchGradient, type Gradients } from '../../fake-canvas/cover.ts';
import { STYLE_NAMES, trackState } from '../../fake-canvas/state.ts';
import type { CoverTest } from './covers.ts';
import { before } from './intercept.ts';
import { rememberMetrics } from './text-metrics.ts';
import type { Member, PendingDrawing, Surface } from './pending-drawing.ts';

type Method = (...args: unknown[]) => unknown;

const PAINTS = /^(clearRect|draw.*|fill.*|stroke.*|putImageData)$/;
const BUILDS_PATH = /^(.*Path|.*To|arc|ellipse|rect|roundRect)$/;
const ASKS = /^(get|is|measure)/;

/** Where a method's radius is. A negative one throws, and must do so on its own frame. */
const RADIUS_AT: Record<string, number[]> = {
  arc: [2],
  arcTo: [4],
  ellipse: [2, 3],
  roundRect: [4],
};

/** A clip may have any shape, so no part of the canvas is sure to be inside it. */
const NOWHERE = { left: 0, top: 0, right: 0, bottom: 0 };

/** Until `signal` aborts, `ctx` adds its calls to `pending` while that is open. It still answers truly. */
export function deferContext(
  ctx: CanvasRenderingContext2D,
  pending: PendingDrawing,
  coverTests: Record<string, CoverTest>,
  gradients: Gradients,
  signal: AbortSignal,
): void {
  const { canvas } = ctx;
  const real = Object.getPrototypeOf(ctx) as CanvasRenderingContext2D;
  const layer = Object.create(real, { canvas: { value: canvas } }) as Record<string, Method>;
  const tracker = trackState();
  const surface: Surface = {
    frames: new Set(),
    rewind() {
      for (; depth; depth--) real.restore.call(ctx);
      real.beginPath.call(ctx);
    },
    isBalanced: () => !tracker.saved.length,
  };
  const follow = {
    ...tracker.methods,
    clip: () => (tracker.state.clip = NOWHERE),
  } as unknown as Record<string, Method | undefined>;
  /** The images that will be the same later. */
  const steady = new WeakSet<object>();
  /** The gradients and patterns that have been used. */
  const filled = new WeakSet<object>();
  let size: { width: number; height: number } | undefined;
  /** How many saves are open on the real context. */
  let depth = 0;

  /** Whether a change of state can wait. One outside every save would last beyond its frame. */
  function stateCanWait(): boolean {
    if (pending.isOpen && !tracker.saved.length) pending.paint();
    return pending.isOpen;
  }

  function memberOf(name: string): Member {
    const deeper = name === 'save' ? 1 : name === 'restore' ? -1 : 0;
    return {
      paints: PAINTS.test(name),
      needs: (Reflect.get(real, name) as Method).length,
      call(args) {
        depth = Math.max(depth + deeper, 0);
        return (Reflect.get(real, name) as Method).apply(ctx, args);
      },
    };
  }

  /** Returns an argument as it is now. If it may change and cannot be copied, its call cannot wait. */
  function keep(value: object): object {
    if (steady.has(value)) return value;
    if (value instanceof Path2D) return new Path2D(value);
    if (Array.isArray(value) || value instanceof DOMMatrix) return structuredClone(value);
    const isLoaded = value instanceof HTMLImageElement && value.naturalWidth > 0;
    if (isLoaded || pending.surfaces.has(value)) steady.add(value);
    else pending.paint();
    return value;
  }

  /** Adds a call to the pending drawing, or makes it. `objectAt` is the one argument that may be an object. */
  function submit(member: Member, args: unknown[], objectAt = 0): void {
    // A call with too few arguments throws, and must do so on its own frame.
    if (args.length < (member.needs ?? 0)) pending.paint();
    const value = args[objectAt];
    if (typeof value === 'object' && pending.isOpen) args[objectAt] = keep(value as object);
    if (pending.isOpen) pending.add(member, args);
    else member.call(args);
  }

  function painting(name: string, member: Member): Method {
    const covers = coverTests[name];
    const copies = name === 'drawImage';
    return (...args) => {
      if (copies && typeof args[0] !== 'object') pending.paint();
      submit(member, args);
      if (!pending.isOpen) return;
      size ??= { width: canvas.width, height: canvas.height };
      const source = copies ? pending.surfaces.get(args[0]) : undefined;
      pending.mark(surface, !!covers?.(tracker.state, args, size), source);
    };
  }

  function methodOf(name: string): Method {
    const member = memberOf(name);
    if (member.paints) return painting(name, member);
    if (ASKS.test(name)) {
      const catchUp = name === 'getImageData' ? pending.paint : pending.applyState;
      const ask: Method = (...args) => {
        catchUp();
        return member.call(args);
      };
      return name === 'measureText' ? rememberMetrics(ask, tracker, pending) : ask;
    }
    if (name.startsWith('create'))
      return (...args) => watchStyle(name, member.call(args) as object);
    const radii = RADIUS_AT[name] ?? [];
    const followed = follow[name];
    const objectAt = name === 'roundRect' ? 4 : 0;
    const isState = name !== 'save' && !BUILDS_PATH.test(name);
    return (...args) => {
      if (isState) stateCanWait();
      for (const index of radii) if ((args[index] as number) < 0) pending.paint();
      submit(member, args, objectAt);
      followed?.(...args);
    };
  }

  /** A gradient or a pattern that changes must not change the drawing that waits with it. */
  function watchStyle(name: string, style: object): object {
    const change = name === 'createPattern' ? 'setTransform' : 'addColorStop';
    if (style) before(style, change, () => filled.has(style) && pending.paint());
    // A radial gradient may leave part of the canvas bare.
    return name === 'createLinearGradient'
      ? watchGradient(style as CanvasGradient, gradients)
      : style;
  }

  function styleOf(name: string, get: Method, set: Method): PropertyDescriptor {
    const index = (STYLE_NAMES as string[]).indexOf(name);
    const member: Member = { paints: false, call: (args) => set.apply(ctx, args) };
    return {
      get() {
        pending.applyState();
        return get.call(ctx);
      },
      set(value: unknown) {
        if (value && typeof value === 'object') filled.add(value);
        if (stateCanWait()) pending.add(member, [value]);
        else set.call(ctx, value);
        if (index >= 0) tracker.state.styles[index] = value;
      },
    };
  }

  for (const name of Object.keys(real)) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(real, name) as Partial<
      Record<string, Method>
    >;
    if (value) layer[name] = onlyOn(ctx, name, methodOf(name));
    else if (get && set) Object.defineProperty(layer, name, styleOf(name, get, set));
  }

  /** Setting a canvas's size wipes it and its state. */
  function resized(): void {
    pending.paint();
    tracker.methods.reset();
    size = undefined;
    depth = 0;
  }

  for (const name of ['width', 'height']) before(canvas, name, resized, signal);
  for (const name of ['toDataURL', 'toBlob']) before(canvas, name, pending.paint, signal);
  pending.surfaces.set(canvas, surface);
  Object.setPrototypeOf(ctx, layer);
  signal.addEventListener('abort', () => Object.setPrototypeOf(ctx, real));
}
