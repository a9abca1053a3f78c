import type { Tape } from '../../tape/format.ts';
import type { Place } from '../bookmark.ts';
import { createLoads, type Loads } from '../loads.ts';
import { createPlaythrough, type Playthrough, type Surroundings } from '../playthrough.ts';
import type { Saves } from '../saves.ts';

export interface TapeInUse {
  /** None during live play, when the recorder has it. */
  tape?: Tape;
  readonly source: Place['source'];
  readonly loads: Loads;
}

export type Current = ReturnType<typeof createCurrent>;

/** Keeps the tape that is in use, and the playthrough that stands somewhere on it. */
export function createCurrent(surroundings: Surroundings, saves: Saves, place?: Place) {
  const { host, fastForward, notify } = surroundings;
  let inUse: TapeInUse = { source: 'own', loads: createLoads(), ...place };
  let game: Playthrough;

  const frames = (): number => game.recorder.frames();
  const tapeOf = ({ tape }: TapeInUse): Tape => tape ?? game.recorder.tape();

  function begin(): void {
    game = createPlaythrough(surroundings, inUse.loads, inUse.tape);
    fastForward.startOver(game.start);
  }

  function startOver(): void {
    const earlier = game.crash();
    game.end();
    // An exit hook's error must not stop a seek.
    if (game.crash() !== earlier) console.error(game.crash()?.error);
    begin();
  }

  return {
    /** There is none before `begin`. */
    game: (): Playthrough => game,
    inUse: (): TapeInUse => inUse,
    /** The whole tape, wherever on it the game stands. */
    tape: (): Tape => tapeOf(inUse),
    tapeOf,
    /** How many frames the game has run, and how many the tape has. */
    frames,
    length: (): number => inUse.tape?.length ?? frames(),
    /** Whether the tape grows with the game. */
    isLive: (): boolean => !inUse.tape,
    /** Whether the tape is the one from before the page reloaded. */
    isReloaded: (): boolean => inUse.tape === place?.tape,
    /** Changes tapes. The game stays as it is until it starts over. */
    use(next: TapeInUse): void {
      inUse = next;
    },
    begin,
    startOver,
    /** From here on the tape is only read, and nothing is saved. */
    leaveLive(): void {
      // The game's own code may have asked for a seek, and half a frame must not be saved.
      host.life.guard(() => saves.leaveLive(!game.crash()));
      inUse.tape = tapeOf(inUse);
    },
    /** Cuts the tape at this frame, and lets saving go on if the game agrees with the save. */
    goLive(): void {
      inUse.tape = undefined;
      game.goLive();
      notify('replay');
      saves.goLive();
    },
  };
}
