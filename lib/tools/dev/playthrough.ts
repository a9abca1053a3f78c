import type { SizedContext } from '../../canvas/size.ts';
import type { Host } from '../../host.ts';
import { createLife } from '../../life.ts';
import { keepContext } from '../../link.ts';
import { createLoop } from '../../loop.ts';
import type { Scene } from '../../scene.ts';
import { toolOf } from '../../tool.ts';
import { unwatchBack } from '../../ui/menu/back.ts';
import { hideElements, setReadOnly } from '../../ui/page/layer.ts';
import type { Tape } from '../tape/format.ts';
import { addPlayer, type Player } from '../tape/player.ts';
import { addRecorder } from '../tape/recorder.ts';
import { addTool } from '../tape/tools.ts';
import { addBlame, namesOn } from './crash.ts';
import type { FreshShared } from './fresh-shared.ts';
import { addLiveInput, type Resumption } from './live-input.ts';
import type { Loads } from './loads.ts';
import { addLostMoves } from './lost-moves.ts';
import { keepLocalsOn, localsOn } from './panel/locals.ts';
import type { Branch } from './panel/values.ts';
import { freshSeed } from './record.ts';
import type { FastForward } from './seek/fast-forward.ts';
import { copyOf } from './snapshot.ts';
import type { Crash, Notify } from './state.ts';

/** What lasts as long as the page does, through any number of playthroughs. */
export interface Surroundings {
  readonly host: Host;
  readonly factory: () => Scene;
  readonly shared: FreshShared;
  readonly omit: readonly string[];
  readonly fastForward: FastForward;
  readonly notify: Notify;
  /** Runs before each frame of live input. If it throws, the game crashes. */
  readonly beforeFrame: () => void;
}

export type Playthrough = ReturnType<typeof createPlaythrough>;

/** The game from its first frame on, in a loop of its own. To go back in time is to start another. */
export function createPlaythrough(
  { host, factory, shared: freshShared, omit, fastForward, notify, beforeFrame }: Surroundings,
  loads: Loads,
  tape?: Tape,
) {
  const ctx: SizedContext = host.ctx;
  const shared = freshShared.renew();
  /** Whether the game's code is running at this moment. A plugin's own never counts. */
  let isBusy = false;
  let wasThrown = false;
  let crash: Crash | undefined;
  let endingTasks: Promise<string | void> | undefined;
  /** Set if the next live frame does not follow on from another. */
  let resumption: Resumption | undefined = tape && 'play';

  function onError(error: unknown): void {
    crash ??= {
      error,
      scene: blame(wasThrown),
      frame: recorder.frames(),
      stack: namesOn(recorder.stack),
      shared: copyOf(shared),
      locals: keepLocalsOn(recorder.stack),
    };
  }

  const unlink = keepContext(ctx);
  /** A loop that ends leaves the context as it found it, but the canvas keeps its size. */
  function onEnd(): void {
    const size = ctx._size;
    unlink();
    ctx._size = size;
  }

  const life = createLife(onError, onEnd);
  const loop = createLoop<unknown>(host, shared, life);
  addTool(loop, () => ({
    createPicture: fastForward.createPicture,
    task(task, begin) {
      if (!task.acts) return loads.run(task, begin, !player);
      // A score that is on its way still arrives if you look back meanwhile.
      task.signal = host.life.signal;
      return begin();
    },
  }));
  loads.rewind();

  let player = tape && addPlayer(loop, factory, tape);
  const recorder = player?.recorder ?? addRecorder(loop, factory, freshSeed(), { omit });
  const blame = addBlame(loop, recorder.stack);
  const watchMoves = addLostMoves(loop, recorder, notify);
  const resumeInput = addLiveInput(loop);
  toolOf(host).isReplaying = () => isBusy && !!player;

  // A replay has no real elements, as a field's would take the focus.
  hideElements(loop, !!player);

  function enter(call: () => void): void {
    if (life.signal.aborted) return;
    isBusy = true;
    freshShared.asGame(call);
    isBusy = false;
  }

  /** Runs the game's code. A throw in it is a crash. */
  function run(code: () => void): void {
    const action = (): void => {
      try {
        code();
      } catch (error) {
        wasThrown = true;
        throw error;
      }
    };
    enter(() => life.guard(action));
  }

  return {
    recorder,
    loads,
    /** Its tape's player, until it goes live. */
    player: (): Player | undefined => player,
    /** The names of the scenes, bottom first. After a crash, as they were at the throw. */
    stack: (): readonly string[] => crash?.stack ?? namesOn(recorder.stack),
    locals: (): Branch[] => crash?.locals ?? localsOn(recorder.stack),
    crash: (): Crash | undefined => crash,
    isOver: (): boolean => life.signal.aborted,
    start: (): void => run((player ?? recorder).start),
    run,
    /** Ends the tape's tasks that are due. Resolves to why, if a load's has failed that once worked. */
    endTasks: (): Promise<string | void> | undefined =>
      (endingTasks ??= player
        ?.endTasks()
        .catch((error: Error) => error.message)
        .finally(() => (endingTasks = undefined))),
    isEndingTasks: (): boolean => !!endingTasks,
    goLive(): void {
      if (!player) return;
      void player.goLive();
      player = undefined;
      hideElements(loop, false);
    },
    /** A game that stands still takes no typing and no Back. A text field keeps its focus, for when play goes on. */
    holdStill(isStill: boolean): void {
      if (isStill) {
        resumption = 'play';
        unwatchBack(loop);
      }
      setReadOnly(loop, isStill);
    },
    /** Plays one frame of live input. */
    play(dt: number, resumes = resumption): void {
      const wasOpen = recorder.end() === 'open';
      resumption = undefined;
      run(() => {
        beforeFrame();
        const came = host.poll(dt);
        const events = resumes ? resumeInput(came, resumes) : came;
        watchMoves(() => recorder.play(events, dt));
      });
      if (wasOpen && recorder.end() === 'full')
        notify('full', 'The tape is full. A seek or a reload reaches this point, and no further.');
    },
    /** Exits every scene. */
    end: (): void => (isBusy ? life.stop() : enter(life.stop)),
  };
}
