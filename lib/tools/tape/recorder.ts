import { sizeOf } from '../../canvas/size.ts';
import { checkScene } from '../../check.ts';
import type { Edit, Fields } from '../../data/data.ts';
import type { Loop } from '../../loop.ts';
import type { Events, Scene } from '../../scene.ts';
import { stackOf } from '../../stack/stack.ts';
import type { Stack } from '../../stack/types.ts';
import { toolOf } from '../../tool.ts';
import { createChecksumLog } from './checksum-log.ts';
import { checksumsOf } from './checksums.ts';
import { editsAsText } from './edits.ts';
import { toTapeCrash } from './failures.ts';
import { FORMAT, MAX_FRAMES, TICKS_A_SECOND } from './format.ts';
import type { Checksums, Tape, TapeEdits } from './format.ts';
import type { TapeCrash, TapeLines, TapeSize, TapeStack } from './format.ts';
import { createInputsWriter } from './inputs.ts';
import { entriesOf, topOf } from './inspect.ts';
import { scaleFor } from './kinds.ts';
import { addLineCounts, type LineLog } from './line-counts.ts';
import { createRandom, withRandom } from './random.ts';
import { createRoom } from './room.ts';
import { createSecrets } from './secrets.ts';
import { fieldsOf, packFields, restoreFields, type FirstFields } from './shared.ts';
import { addTaskRecorder } from './task-recorder.ts';
import { createTimesWriter } from './times.ts';

export type Recorder = ReturnType<typeof addRecorder>;

interface RecorderOptions {
  /** A tape's first fields, for the game to start with. */
  readonly first?: FirstFields;
  readonly omit?: readonly string[];
  /** False to take checksums as a tape of release 0.2 has them. */
  readonly rounded?: boolean;
  readonly replayedLines?: LineLog['replayed'];
  /** Hears why the recording has stopped, on the first frame that is not on the tape. */
  readonly onFull?: (reason: string) => void;
}

/** How a frame of a stored tape differs from one of today. */
export interface FrameRules {
  /** Runs a frame that is one of the tape's `oldRules`. */
  readonly underOldRules?: Loop['step'];
  /** Whether it is one of the tape's `oldFingers`. */
  readonly hasOldFingers?: boolean;
}

/** Runs a game so that it can be repeated, and keeps its tape. `loop` has no stack or frames yet. */
export function addRecorder<S>(
  loop: Loop<S>,
  factory: () => Scene<S>,
  seed: number,
  options: RecorderOptions = {},
) {
  const { first = { shared: '{}' }, omit = [], rounded = true, replayedLines, onFull } = options;
  const { life, host } = loop;
  const { ctx } = host;
  const shared = loop.shared as Fields;
  const allChecksums = (): Checksums => checksumsOf(fieldsOf(shared, omit), rounded);
  // The exit hooks that a stop runs are no part of the tape, so `shared` is looked at before the stack ends.
  life.beforeEnd.push(() => {
    if (life.hasFailed()) {
      secrets.look();
      const crash = toTapeCrash(life.errors[0], secrets.areKnown());
      error = hasFrameFailed ? crash : { ...crash, byPlugin: true };
    } else if (!isCutShort) finalChecksums ??= allChecksums();
  });
  const stack = stackOf(loop) as Stack;
  const room = createRoom();
  const times = createTimesWriter(room);
  const inputs = createInputsWriter(room);
  const randomCalls = createTimesWriter(room);
  const secrets = createSecrets(shared, omit, () => runs.loads);
  const checksumLog = createChecksumLog(room, shared, omit, rounded);
  const { checksums, locals, onLoaded } = checksumLog;
  const stacks: TapeStack[] = [];
  const sizes: TapeSize[] = [];
  const edits: TapeEdits[] = [];
  const lines: TapeLines[] = [];
  const counts = { length: 0, oldRules: 0, oldFingers: 0, checked: 0 };
  let opening = { ...sizeOf(ctx), ...first };
  /** The size that the last frame left, and the scale of positions at the last size on the tape. */
  let size = sizeOf(ctx);
  let scale = 1;
  /** How many frames have run, whether or not they are on the tape. */
  let frames = 0;
  let ticks = 0;
  let [started, inFrame, hasFrameFailed] = [false, false, false];
  let error: TapeCrash | undefined;
  /** How often the latest frame has called `Math.random`. */
  let calls = 0;
  let finalChecksums: Checksums | undefined;
  /** Whether a `stop()`, or an exit hook's error, has left the last frame unfinished. */
  let isCutShort = false;
  let lastTop: object | undefined;

  const runs = addTaskRecorder(loop, {
    seed,
    omit,
    room,
    frames: () => frames,
    onOmitted: secrets.onOmitted,
    onLoaded,
  });
  addLineCounts(loop, {
    frames: () => (inFrame && frames ? frames - 1 : frames),
    keep([frame, hash, count, place]) {
      secrets.look();
      if (secrets.isChecking())
        room.keep(lines, [frame, secrets.areKnown() ? 0 : hash, count, place]);
    },
    replayed: replayedLines,
  });

  /** The checksums of all fields after the last frame, if they are known. */
  function lastChecksums(): Checksums | undefined {
    if (!secrets.isChecking() || room.stopped() || inFrame) return undefined;
    return life.isEnding() ? finalChecksums : allChecksums();
  }

  /** The game's code runs only in here. Each frame has its own numbers, so an edit to one leaves the rest. */
  function seeded(action: () => void): void {
    const random = createRandom(seed, frames);
    calls = 0;
    inFrame = hasFrameFailed = true;
    try {
      withRandom(() => {
        calls++;
        return random();
      }, action);
      // An exit hook's error is not thrown.
      hasFrameFailed = life.hasFailed();
    } finally {
      inFrame = false;
      if (frames === counts.length) randomCalls.add(calls);
    }
    size = sizeOf(ctx);
    if (stack.isOver()) finalChecksums = allChecksums();
    isCutShort = life.isEnding() && !stack.isOver();
    if (isCutShort || topOf(stack) === lastTop) return;
    lastTop = topOf(stack);
    // Only names from `named`, as a bundler may change a function's own.
    const names = entriesOf(stack).map(({ scene }) => scene._label ?? 'anonymous');
    room.keep(stacks, [frames, ...names]);
  }

  /** Notes what has changed since the last frame. */
  function look(): void {
    secrets.look();
    const { width, height } = sizeOf(ctx);
    if (width !== size.width || height !== size.height) {
      room.keep(sizes, [frames, width, height]);
      scale = scaleFor(width);
    }
    if (!secrets.isChecking()) return;
    const second = Math.floor(ticks / TICKS_A_SECOND);
    checksumLog.look(frames, second, () => (secrets.areKnown() ? [] : entriesOf(stack)));
  }

  const write = (events: Events): Events | undefined => inputs.add(events, scale);

  /** Records one frame of the game, and runs it. */
  function play(
    events: Events,
    dt: number,
    { underOldRules, hasOldFingers }: FrameRules = {},
  ): void {
    if (life.isEnding()) return;
    if (frames >= MAX_FRAMES) room.stop(`it had reached ${MAX_FRAMES} frames`);
    if (!room.stopped()) look();
    const wasChecking = secrets.isChecking();
    const taped = room.stopped() ? undefined : secrets.hideFrom(write, events);
    const step = Math.round(dt * TICKS_A_SECOND);
    frames++;
    if (taped) {
      times.add(step);
      ticks += step;
      counts.length = frames;
      if (wasChecking) counts.checked = frames;
      if (underOldRules) counts.oldRules = frames;
      if (hasOldFingers) counts.oldFingers = frames;
    } else if (frames === counts.length + 1) onFull?.(room.stopped() as string);
    toolOf(loop).hasOldFingers = hasOldFingers;
    const run = underOldRules ?? loop.step;
    // The game gets the numbers that the tape has, not finer ones that a replay would lack.
    seeded(() => (taped ? run(taped, step / TICKS_A_SECOND) : run(events, dt)));
  }

  function start(): void {
    restoreFields(shared, first);
    opening = { ...sizeOf(ctx), ...packFields(shared, omit) };
    scale = scaleFor(opening.width);
    started = true;
    room.fits(opening);
    seeded(() => {
      const scene = factory();
      CHECK: checkScene("A factory's result", scene);
      stack.follow(scene as Scene);
    });
  }

  /** Notes what another tab's save has changed. */
  function edited(made: readonly Edit[]): void {
    const kept = made.filter(({ path }) => !omit.includes(path[0] as string));
    if (started && kept.length && !life.isEnding()) room.keep(edits, [frames, editsAsText(kept)]);
  }

  function end(): Tape['end'] {
    if (error) return frames > counts.length ? 'crash after full' : 'crash';
    return room.stopped() ? 'full' : 'open';
  }

  function tape(): Tape {
    const [stopped, last] = [room.stopped(), lastChecksums()];
    const head = { scenelet: 'tape' as const, format: FORMAT, seed, ...opening, omit, rounded };
    const ending = {
      end: end(),
      ...(error && { error }),
      ...(stopped && { stopped }),
      ...(last && { lastChecksums: last }),
    };
    const lists = { sizes, ...runs, edits, stacks, checksums, locals, lines };
    const packed = { randomCalls: randomCalls.blocks(), times: times.blocks(), ...inputs.parts() };
    return structuredClone({ ...head, ...ending, ...counts, ...lists, ...packed });
  }

  return {
    stack,
    stacks,
    checksums,
    locals,
    lastChecksums,
    randomCalls: () => calls,
    isChecking: secrets.isChecking,
    frames: () => frames,
    end,
    start,
    frame: (dt: number): void => play(host.poll(dt), dt),
    edited,
    play,
    tape,
  };
}
