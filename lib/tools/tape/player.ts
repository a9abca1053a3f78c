import { createPicture, type Picture } from '../../canvas/picture.ts';
import { resize, sizeOf } from '../../canvas/size.ts';
import type { Fields } from '../../data/data.ts';
import type { Loop } from '../../loop.ts';
import type { Scene, Size } from '../../scene.ts';
import { toolOf } from '../../tool.ts';
import { createComparison } from './comparison.ts';
import type { Finding } from './drift.ts';
import { applyEdit, editsIn } from './edits.ts';
import { TICKS_A_SECOND } from './format.ts';
import type { Tape, TapeEdits, TapeLines } from './format.ts';
import { addOldRules } from './format-1.ts';
import { createDecoder, linesByFrame } from './inputs.ts';
import { scaleFor } from './kinds.ts';
import { readLineCounts } from './line-counts.ts';
import { addRecorder, type Recorder } from './recorder.ts';
import { addTaskPlayer } from './task-player.ts';
import { ticksIn } from './times.ts';

export type Player = ReturnType<typeof addPlayer>;

/**
 * Plays `tape` on a loop that has yet to start, and has its tasks end when they did then. In a
 * browser, which `hasFonts`, a paragraph that is not on the tape may be an edit's, and is measured.
 */
export function addPlayer<S>(
  loop: Loop<S>,
  factory: () => Scene<S>,
  tape: Tape,
  { hasFonts = true } = {},
) {
  const { ctx } = loop.host;
  const shared = loop.shared as Fields;
  const tasks = addTaskPlayer(loop, tape, () => recorder.frames());
  const first = { shared: tape.shared, sparse: tape.sparse };
  const { omit, rounded = false } = tape;
  const options = { first, omit, rounded, replayedLines };
  /** Records the replay, and whatever is played after `goLive`, which may follow any frame. */
  const recorder: Recorder = addRecorder(loop, factory, tape.seed, options);
  const underOldRules = tape.oldRules ? addOldRules(loop) : undefined;
  const decode = createDecoder(tape.kinds);
  const lines = linesByFrame(tape.inputs);
  const ticks = ticksIn(tape.times);
  const sizes = new Map(tape.sizes.map(([frame, width, height]) => [frame, { width, height }]));
  const comparison = createComparison(tape, recorder, shared);
  const { difference } = comparison;
  const countOf = readLineCounts(tape.lines ?? [], hasFonts);
  let playedEdits = 0;
  let scale = 1;
  let spare: Picture | undefined;
  let liveFrom = Infinity;

  function replayedLines(estimated: TapeLines, measured: number): number | undefined {
    const [frames, , estimate] = estimated;
    if (hasFonts) return frames < liveFrom ? (countOf(estimated) ?? measured) : undefined;
    return tape.lines ? (countOf(estimated) ?? estimate) : measured;
  }

  function setSize(size: Size): void {
    scale = scaleFor(size.width);
    const { width, height } = sizeOf(ctx);
    if (width === size.width && height === size.height) return;
    spare ??= (toolOf(loop).createPicture ?? createPicture)(ctx);
    resize(ctx, spare, size);
  }

  function playEdits(frame: number): void {
    while (tape.edits[playedEdits]?.[0] === frame) {
      const edits = editsIn((tape.edits[playedEdits++] as TapeEdits)[1]);
      const refused = edits.find((edit) => !applyEdit(shared, edit));
      if (refused) comparison.onMisfit({ frame, field: String(refused.path[0]) });
      recorder.edited(refused ? edits.slice(0, edits.indexOf(refused)) : edits);
    }
  }

  function afterFrame(): void {
    // After the last one come the edits from before the tape was taken.
    if (recorder.frames() === tape.length) playEdits(tape.length);
    comparison.compareFrame();
  }

  function start(): void {
    setSize(tape);
    recorder.start();
    afterFrame();
  }

  function step(): void {
    const frame = recorder.frames();
    playEdits(frame);
    const size = sizes.get(frame);
    if (size) setSize(size);
    const events = decode(lines.next().value, scale);
    const dt = (ticks.next().value as number) / TICKS_A_SECOND;
    recorder.play(events, dt, {
      underOldRules: frame < tape.oldRules ? underOldRules : undefined,
      hasOldFingers: frame < (tape.oldFingers ?? tape.length),
    });
    afterFrame();
  }

  /** How the replay has drifted in the frames so far: the first drift of each kind, earliest first. */
  const drifts = (): Finding[] => comparison.findings(Math.min(recorder.frames(), liveFrom));

  const finished = (): boolean =>
    recorder.frames() >= tape.length || loop.life.isEnding() || !!difference();

  /** Whether the next frame can run now: there is one, and no task has to end before it. */
  const ready = (): boolean => !finished() && !tasks.isDue();

  function goLive(): Promise<void> {
    liveFrom = recorder.frames();
    return tasks.goLive();
  }

  return { ...tasks, recorder, start, ready, step, difference, drifts, finished, goLive };
}
