type Method = (this: unknown, ...args: unknown[]) => unknown;

// prettier-ignore
const PAINTERS = [
  'clearRect', 'drawImage', 'fill', 'fillRect', 'fillText', 'putImageData', 'stroke', 'strokeRect', 'strokeText',
];

/** Keeps a frame's drawing from a context, while the game gets true answers from it. */
export interface Sketch {
  /** Call before each frame that is not to be painted. */
  readonly begin: () => void;
  /** Lets the context paint again. */
  readonly end: () => void;
}

/**
 * Nothing is painted. Other calls wait in a list, which is dropped with the frame, since the next
 * starts from the default state anyway. Only if the game asks something, as with `measureText`, are
 * they made first. `onPaint` hears of each call that would have painted.
 */
export function createSketch(
  ctx: CanvasRenderingContext2D,
  onPaint: (name: string, args: unknown[]) => void,
): Sketch {
  const real = Object.getPrototypeOf(ctx) as object;
  const standIn = Object.create(real) as CanvasRenderingContext2D;
  let waiting: [Method, unknown[]][] | undefined;
  /** A runner gives a context a `save` and a `restore` of its own, which hide any prototype's. */
  let own: Pick<CanvasRenderingContext2D, 'save' | 'restore'> | undefined;

  const postponed =
    (method: Method): Method =>
    (...args) =>
      void (waiting ? waiting.push([method, args]) : method.apply(ctx, args));

  const answering =
    (method: Method): Method =>
    (...args) => {
      for (const [each, values] of waiting ?? []) each.apply(ctx, values);
      waiting = undefined;
      return method.apply(ctx, args);
    };

  for (const name of Object.keys(real)) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(real, name) as Record<
      string,
      Method | undefined
    >;
    if (get && set)
      Object.defineProperty(standIn, name, { get: answering(get), set: postponed(set) });
    else if (PAINTERS.includes(name))
      Reflect.set(standIn, name, (...args: unknown[]) => onPaint(name, args));
    else if (value && !name.startsWith('create'))
      Reflect.set(standIn, name, (/^(get|is|measure)/.test(name) ? answering : postponed)(value));
  }

  const savingOf = (source: CanvasRenderingContext2D): NonNullable<typeof own> => ({
    save: Reflect.get(source, 'save'),
    restore: Reflect.get(source, 'restore'),
  });

  return {
    begin() {
      waiting = [];
      if (own) return;
      own = savingOf(ctx);
      Object.setPrototypeOf(Object.assign(ctx, savingOf(standIn)), standIn);
    },
    end() {
      if (own) Object.setPrototypeOf(Object.assign(ctx, own), real);
      own = undefined;
    },
  };
}
