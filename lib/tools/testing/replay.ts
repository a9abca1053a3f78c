import type { Scene } from '../../scene.ts';
import { toolOf } from '../../tool.ts';
import type { FakeContext } from '../fake-canvas/types.ts';
import type { Drift } from '../tape/drift.ts';
import type { Tape } from '../tape/format.ts';
import { addPlayer } from '../tape/player.ts';
import { readTape } from '../tape/read.ts';
import { checkCameToCrash, checkReplayable, compareCrash, explain } from './crash-test.ts';
import { createHeadless, type SimulateOptions } from './headless.ts';
import { simulationOf, type Simulation } from './simulate.ts';

/** What `replay` takes besides the tape and the factory. */
export interface ReplayOptions<S, C> extends Pick<SimulateOptions<S, C>, 'assets' | 'ctx'> {
  /**
   * The fields of `shared` that the tape lacks: those that are not JSON, such as audio, and the
   * omitted ones.
   */
  shared?: Partial<S>;
  /**
   * For a crash's tape: accepts drift from this frame on, when your fix is what changed the game. The
   * error that `replay` rejects with gives the number.
   */
  driftFrom?: number;
}

/** A simulation at the end of a tape. */
export interface Replay<S = unknown, C = FakeContext> extends Simulation<S, C> {
  /** The first thing that differed from the recording, and its frame to within a second. */
  readonly drift: Drift | undefined;
}

/**
 * Plays a recorded game again, with no browser, and returns the simulation at its end. `source` is
 * a tape, or its JSON as text or bytes. `factory` is the one that the game started with.
 *
 * It rejects if the game throws, or if its scenes differ from the recording's. For a crash's tape it
 * also rejects at any drift, as the replay may then have missed the bug.
 *
 * @example
 * const game = await replay(readFileSync('crash.tape.json', 'utf8'), title);
 */
export async function replay<S, C extends object = FakeContext>(
  source: Tape | string | object,
  factory: () => Scene<S>,
  options: ReplayOptions<NoInfer<S>, C> = {},
): Promise<Replay<S, C>> {
  const tape = readTape(source);
  const { assets, ctx, shared = {}, driftFrom = Infinity } = options;
  if (!(typeof driftFrom === 'number' && driftFrom >= 0))
    throw new RangeError(`replay() needs a frame's number for driftFrom, not ${driftFrom}`);
  const { width, height } = tape;
  const headless = createHeadless<S, C>({ assets, ctx, shared: shared as S, width, height });
  const player = addPlayer(headless.loop, factory, tape, { hasFonts: false });
  let replaying = true;
  toolOf(headless.loop.host).isReplaying = () => replaying;
  const game = simulationOf(headless);
  const { recorder } = player;

  function play(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw compareCrash(tape, error, recorder.frames(), player.drifts());
    }
  }

  const endTasks = (): Promise<void> =>
    player.endTasks().catch((cause: Error) => {
      throw new Error(`${cause.message}. Give it a stand-in in assets.`, { cause });
    });

  try {
    play(() =>
      headless.start(player.start, (dt) => (replaying ? player.step() : recorder.frame(dt))),
    );
    while (!player.finished()) {
      await endTasks();
      while (player.ready()) play(game.frame);
    }
    const difference = player.difference();
    if (difference)
      throw new Error(
        `${difference}.${explain(player.drifts())} If the game has changed on purpose, this tape no longer fits it: record another.`,
      );
    checkReplayable(tape);
    checkCameToCrash(tape, player.drifts(), !recorder.isChecking(), driftFrom);
    await endTasks();
  } catch (error) {
    game.stop();
    throw error;
  }
  await player.goLive();
  replaying = false;
  const [first] = player.drifts();
  return Object.assign(game, { drift: first && { frame: first.frame, field: first.field } });
}
