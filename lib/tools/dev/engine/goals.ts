/** Where you asked to be. */
export interface Goal {
  readonly frame: number;
  readonly mode: 'playing' | 'paused' | 'watching';
}

export type Goals = ReturnType<typeof createGoals>;

/** Keeps the latest goal. Each change makes a new object, by which a seek knows of it. */
export function createGoals() {
  let latest: Goal = { frame: 0, mode: 'playing' };
  let missed: Goal | undefined;

  return {
    latest: (): Goal => latest,
    set(goal: Goal): void {
      latest = goal;
    },
    change(part: Partial<Goal>): void {
      latest = { ...latest, ...part };
    },
    /** A goal that a replay stopped short of. A reload tries it again, however you step meanwhile. */
    missed: (): Goal | undefined => missed,
    forgetMissed(): void {
      missed = undefined;
    },
    /** A replay has come to rest on `frame`. */
    arrive(frame: number): void {
      missed ??= latest;
      if (frame >= missed.frame) missed = undefined;
    },
  };
}
