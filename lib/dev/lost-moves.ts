import type { SceneWithTraits, Traits } from '../flow/types.ts';

type Perform = NonNullable<Traits<unknown>['perform']>;

/**
 * Notices the moves that a game makes, until `signal` aborts. Gives a function that says which was
 * made last, if none has been performed since it was last asked.
 *
 * A move is a function that is given a `perform`. A setter that all functions inherit sees that
 * happen, so the library itself needs no code for it.
 */
export function watchMoves(signal: AbortSignal): () => string | undefined {
  let made: string | undefined;
  let performed = false;

  // oxlint-disable-next-line no-extend-native -- only in `dev`, and only while its game runs
  Object.defineProperty(Function.prototype, 'perform', {
    configurable: true,
    set(this: SceneWithTraits<unknown>, perform: Perform) {
      const isMove = typeof this.label === 'string';
      if (isMove) made = this.label;
      const watched: Perform = (runner) => {
        performed = true;
        perform(runner);
      };
      Object.defineProperty(this, 'perform', {
        value: isMove ? watched : perform,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
  });
  signal.addEventListener('abort', () => Reflect.deleteProperty(Function.prototype, 'perform'));

  return () => {
    const lost = performed ? undefined : made;
    made = undefined;
    performed = false;
    return lost;
  };
}
