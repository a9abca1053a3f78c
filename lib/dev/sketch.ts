type Method = (this: unknown, ...args: unknown[]) => unknown;

/** A call of a context's method, or of the setter of one of its styles. */
export interface Call {
  readonly name: string;
  readonly method: Method;
  readonly args: unknown[];
}

// prettier-ignore
const PAINTERS = new Set([
  'clearRect', 'drawImage', 'fill', 'fillRect', 'fillText', 'putImageData', 'stroke', 'strokeRect', 'strokeText',
]);

/** Keeps a frame's drawing from a context, while the game gets true answers from it. */
export interface Sketch {
  /** Call before each frame that is not to be painted. Gives the list that its calls will go in. */
  readonly begin: () => readonly Call[];
  /** Lets the context paint again. */
  readonly end: () => void;
}

/**
 * Calls are only listed. If the game asks something, as with `measureText`, those that change the
 * state are made after all. A frame starts from the default state, so its list stands on its own.
 */
export function createSketch(ctx: CanvasRenderingContext2D): Sketch {
  const real = Object.getPrototypeOf(ctx) as object;
  const standIn = Object.create(real) as CanvasRenderingContext2D;
  let calls: Call[] = [];
  let asked = false;
  /** A runner gives a context a `save` and a `restore` of its own, which hide any prototype's. */
  let own: Pick<CanvasRenderingContext2D, 'save' | 'restore'> | undefined;

  const listing =
    (name: string, method: Method): Method =>
    (...args) => {
      calls.push({ name, method, args });
      if (asked && !PAINTERS.has(name)) method.apply(ctx, args);
    };

  const answering =
    (method: Method): Method =>
    (...args) => {
      if (!asked)
        makeCalls(
          ctx,
          calls.filter(({ name }) => !PAINTERS.has(name)),
        );
      asked = true;
      return method.apply(ctx, args);
    };

  for (const name of Object.keys(real)) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(real, name) as Record<
      string,
      Method | undefined
    >;
    if (get && set)
      Object.defineProperty(standIn, name, { get: answering(get), set: listing(name, set) });
    else if (value && /^(get|is|measure)/.test(name)) Reflect.set(standIn, name, answering(value));
    else if (value && !name.startsWith('create')) Reflect.set(standIn, name, listing(name, value));
  }

  const savingOf = (source: CanvasRenderingContext2D): NonNullable<typeof own> => ({
    save: Reflect.get(source, 'save'),
    restore: Reflect.get(source, 'restore'),
  });

  return {
    begin() {
      if (!own) {
        own = savingOf(ctx);
        Object.setPrototypeOf(Object.assign(ctx, savingOf(standIn)), standIn);
      }
      asked = false;
      return (calls = []);
    },
    end() {
      if (own) Object.setPrototypeOf(Object.assign(ctx, own), real);
      own = undefined;
    },
  };
}

export function makeCalls(ctx: CanvasRenderingContext2D, calls: readonly Call[]): void {
  for (const { method, args } of calls) method.apply(ctx, args);
}
