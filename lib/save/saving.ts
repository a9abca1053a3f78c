// The plugin: whether a game may save, and what it does about each problem.
import { equal, get, rethrow, type Fields } from '../data/data.ts';
import { createHost, type Host } from '../host.ts';
import { createLife } from '../life.ts';
import { hostOf } from '../link.ts';
import type { Plugin } from '../scene.ts';
import { stateOf } from '../state.ts';
import { ask } from './ask.ts';
import type { SaveProblem } from './errors.ts';
import type { OpenSave } from './open-save.ts';
import type { PersistOptions } from './options.ts';
import { schedule } from './schedule.ts';
import { mergeOtherTabs, type Merges } from './tabs.ts';
import { saveToolOf } from './tool.ts';

/** The player is told once something has gone unwritten for this many seconds of play. */
const GRACE = 5;

export function createSaving(
  save: OpenSave,
  options: PersistOptions,
  reload: () => void,
): Plugin<Fields> {
  const { name, shared, keys, file, reports } = save;
  // These outlast a game, as the plugin may start again.
  /** Why saving has ended for good, if it has. */
  let stopped: SaveProblem | undefined;
  /** Whether this tab had something unsaved at that time. */
  let losesProgress = false;
  /** Whether `shared` must not be played on again. */
  let isSpent = false;
  const answered = new Set<SaveProblem>();

  function stop(problem: SaveProblem): void {
    stopped = problem;
    const reason = problem === 'elsewhere' ? 'another tab has the save' : 'the save did not load';
    reports.add(problem, `${reason}, so nothing is saved`, file.unreadable()?.cause);
  }

  /** Shows each notice once. That of the storage stands for all of a game's saves. */
  function tell(host: Host, problem: SaveProblem): void {
    const told = stateOf(host, 'told', () => new Set<unknown>());
    const topic = problem === 'storage' ? problem : save;
    if (told.has(topic) || answered.has(problem)) return;
    told.add(topic);
    async function continueHere(): Promise<void> {
      isSpent = true;
      await file.claim(keys);
      if (!host.life.signal.aborted) reload();
    }
    const onAnswer = problem === 'elsewhere' ? continueHere : () => answered.add(problem);
    ask(host, options.notice, problem, losesProgress, onAnswer);
  }

  /** Returns the merged fields' new values. */
  function saveAmongTabs(merges: Merges, mayWrite: boolean): Fields {
    const last = file.data();
    const wasRejected = file.isRejected();
    // If the other tab's save has dropped a write of this one, this is from before that write.
    const base = file.read();
    const values = mergeOtherTabs(save, base, merges);
    if (!values) {
      losesProgress =
        wasRejected || keys.some((key) => !equal(shared[key], get(base ?? last, key)));
      stop('elsewhere');
      return {};
    }
    Object.assign(shared, values);
    if (mayWrite) file.write(shared);
    return values;
  }

  if (file.unreadable()) stop('unreadable');

  return ({ ctx, shared: given, signal, crashed }) => {
    // A test may start a plugin by itself, with no game.
    const host = hostOf(ctx) ?? createHost(ctx, createLife(rethrow), given);
    const tool = saveToolOf(host);
    if ((tool.shared?.() ?? given) !== shared)
      throw new TypeError(
        `persist("${name}") needs the game to run on the shared that it returned`,
      );
    if (isSpent || file.isImported())
      throw new Error(`Call persist("${name}") again after a crash or a reload`);
    // The first look merges nothing, as factories have already read `shared`.
    let merges: Merges | undefined;

    function usual(mayWrite: boolean): void {
      if (file.isImported()) return;
      const isFirst = !merges;
      if (!stopped)
        for (const [key, value] of Object.entries(saveAmongTabs(merges ?? {}, mayWrite)))
          tool.edited?.([{ path: [key], value }]);
      merges = (options.merge ?? {}) as Merges;
      if (stopped) tell(host, stopped);
      else if (isFirst ? file.isBlocked() : file.wait(0) >= GRACE) tell(host, 'storage');
    }

    const saver = tool.saving?.(save, usual) ?? usual;
    reports.open();
    // The frame that threw is half done: the gold may be spent, and the sword not yet given.
    const countFrame = schedule(host, signal, (mayWrite) => saver(mayWrite && !crashed()));
    signal.addEventListener('abort', () => (isSpent ||= crashed()));
    return (dt) => {
      file.wait(dt);
      countFrame(dt);
    };
  };
}
