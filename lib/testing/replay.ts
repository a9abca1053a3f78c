import type { Scene } from '../scene.ts';
import type { Tape } from '../tape/format.ts';
import { addPlayer, type Player } from '../tape/player.ts';
import { readTape } from '../tape/read.ts';
import { addTool, withSession } from '../tape/tools.ts';
import type { FakeContext } from './canvas/fake-context.ts';
import { createSimulation, type SimulateOptions, type Simulation } from './simulate.ts';

export interface ReplayOptions<S, C> extends Pick<SimulateOptions<S, C>, 'assets' | 'ctx'> {
  /** The live fields of `shared`, such as audio. The tape has the others. */
  shared?: Partial<S>;
}

/**
 * Plays a tape, or the JSON text of one, and gives the simulation at its end. It rejects with what
 * the game threw, or says on which frame the stack first differed from the recording.
 *
 * @example
 * const game = await replay(readFileSync('crash.tape.json', 'utf8'), title);
 */
export async function replay<S, C extends object = FakeContext>(
  source: Tape | string | object,
  factory: () => Scene<S>,
  options: ReplayOptions<NoInfer<S>, C> = {},
): Promise<Simulation<S, C>> {
  const tape = readTape(source);
  let player!: Player;
  let replaying = true;
  const tool = withSession<S>((session) => {
    player = addPlayer(session, factory, tape);
    addTool(session, (live) => ({
      _frame: (dt) => (replaying ? player.step() : live._frame?.(dt)),
    }));
  });
  const { game } = createSimulation<S, C>(() => {}, {
    ...options,
    shared: (options.shared ?? {}) as S,
    width: tape.width,
    height: tape.height,
    plugins: [tool],
  });

  const endTasks = (): Promise<void> =>
    player.endTasks().catch((cause: Error) => {
      throw new Error(`${cause.message}. Give it a stand-in in assets.`, { cause });
    });

  try {
    while (!player.finished()) {
      await endTasks();
      while (player.ready()) game.frame();
    }
    const difference = player.difference();
    if (difference) throw new Error(difference);
    await endTasks();
  } catch (error) {
    game.stop();
    throw error;
  }
  player.release();
  replaying = false;
  return game;
}
