import { sizeOf } from '../../../canvas/size.ts';
import type { GameEvent, Scene, Size } from '../../../scene.ts';
import type { Stack } from '../../../stack/types.ts';
import type { DrawnField } from '../../../ui/field/drawn.ts';
import { limit } from '../../../ui/field/limit.ts';
import { middleOf } from '../../fake-canvas/geometry.ts';
import type { ScreenText } from '../../fake-canvas/screen.ts';
import type { Tape } from '../../tape/format.ts';
import { TASK_SECONDS } from '../../tape/patience.ts';
import { addRecorder } from '../../tape/recorder.ts';
import { edgeOf } from '../events.ts';
import { createHeadless, type SimulateOptions } from '../headless.ts';
import { simulationOf, type Simulation } from '../simulate.ts';
import { freshCopy } from './stand-ins.ts';
import type { Step } from './steps.ts';

export interface TrialOptions<S, C> extends Size, Pick<SimulateOptions<S, C>, 'assets' | 'ctx'> {
  readonly factory: () => Scene<S>;
  readonly shared: () => S;
  readonly check?: (game: Simulation<S, C>) => unknown;
  readonly seconds: number;
  /** Called after each frame, with all the text that is on screen. */
  readonly watch?: (stack: Stack, texts: readonly ScreenText[]) => void;
}

/** What a player can know when choosing the next step. The texts and fields are the top scene's. */
export interface View extends Size {
  /** The top scene's stack entry. */
  readonly top: object | undefined;
  readonly stack: readonly string[];
  readonly texts: readonly ScreenText[];
  readonly fields: readonly DrawnField[];
}

export type Trial = Awaited<ReturnType<typeof runTrial>>;

/** Plays one recorded game, taking steps from `next` until it has none, or the game or the time ends. */
export async function runTrial<S, C>(
  { factory, shared, check, watch, seconds, width, height, assets, ctx }: TrialOptions<S, C>,
  seed: number,
  next: (view: View) => Step | undefined,
) {
  // This wipes the last game's picture.
  if (ctx) Object.assign((ctx as unknown as CanvasRenderingContext2D).canvas, { width, height });
  const options = { shared: shared(), width, height, assets: freshCopy(assets), ctx };
  const headless = createHeadless<S, C>(options, { mayAct: false });
  const { fps, scenes, tasks } = headless;
  const game = simulationOf(headless);
  const recorder = addRecorder(headless.loop, factory, seed);
  /** The steps that were taken, and what was in view before each. */
  const steps: Step[] = [];
  const views: View[] = [];
  let stuck: string[] = [];
  let failure: { error: unknown; tape: Tape } | undefined;

  const running = (): boolean => !game.ended && !stuck.length && recorder.frames() < seconds * fps;

  async function frame(dt: number, events: GameEvent[]): Promise<void> {
    // Tasks end between two frames, however long they take, so that a trial can be repeated.
    if (tasks.busy()) stuck = await tasks.finish(Date.now() + TASK_SECONDS * 1000);
    headless.step(dt, events);
    watch?.(recorder.stack, headless.ctx.screen.texts);
    const checking = check?.(game);
    if (checking instanceof Promise) await checking;
  }

  async function frames(count: number, ...events: GameEvent[]): Promise<void> {
    for (let i = 0; i < count && running(); i++) await frame(1 / fps, i ? [] : events);
  }

  /** It ends early if the scene changes, and then counts as the whole seconds that it took. */
  async function wait(most: number, { top }: View): Promise<void> {
    for (let count = 1; count <= most * fps && running() && top === scenes.top(); count++) {
      steps[steps.length - 1] = { kind: 'wait', seconds: Math.min(Math.ceil(count / fps), most) };
      await frames(1);
    }
  }

  async function take(step: Step, view: View): Promise<void> {
    let place = step.kind === 'tap' ? step.at : headless.mouse();
    // A shortened list of steps may name a text or a field that is no longer there.
    if (step.kind === 'click') {
      const { text } = step;
      const target = view.texts.findLast((each) => each.text === text);
      if (!target) return;
      place = middleOf(target.box);
    } else if (step.kind === 'fill') {
      const { label } = step;
      const field = view.fields.find((each) => each.label === label);
      if (!field) return;
      step = { ...step, value: limit(step.value, field.maxLength) };
    }
    steps.push(step);
    views.push(view);

    if (step.kind === 'wait') return wait(step.seconds, view);
    if (step.kind === 'send') return frames(2, freshCopy(step.event));
    if (step.kind === 'leave') {
      // As a tab is hidden, its game gets one last frame, in which no time passes.
      if (running()) await frame(0, [{ type: 'blur' }]);
      return frames(1);
    }
    if (step.kind === 'resize') return frames(2, { type: 'resize', ...step.size });
    if (step.kind === 'fill')
      return frames(2, { type: 'text', label: step.label, value: step.value });
    const code = 'code' in step ? step.code : 'Pointer';
    await frames(step.kind === 'hold' ? step.seconds * fps : 1, edgeOf(code, 'down', place));
    await frames(1, edgeOf(code, 'up', place));
  }

  /** Runs frames until the scene on top takes presses and has drawn, and returns what shows then. */
  async function look(): Promise<View> {
    let drawn: object | undefined;
    while (running() && (drawn !== scenes.top() || scenes.inTransition() || tasks.isLoading())) {
      drawn = scenes.top();
      await frames(1);
    }
    const [texts, fields] = [headless.topTexts(), headless.focus.fields()];
    return { top: scenes.top(), stack: game.stack, texts, fields, ...sizeOf(headless.ctx) };
  }

  try {
    headless.start(recorder.start, recorder.frame);
    watch?.(recorder.stack, []);
    if (running()) await frame(0, []);
    while (running()) {
      const view = await look();
      const step = running() && next(view);
      if (!step) break;
      await take(step, view);
    }
    game.stop();
  } catch (error) {
    failure = { error, tape: recorder.tape() };
    // Unlike `game.stop()`, this throws no exit hook's error. The first is the one to report.
    headless.loop.life.stop();
  }
  if (stuck.length && !failure)
    throw new Error(
      `explore() waited ${TASK_SECONDS} s for ${stuck.join(', ')}: give a stand-in in assets`,
    );
  const { refused } = tasks;
  return { steps, views, failure, frames: recorder.frames(), refused, hopeless: tasks.hopeless() };
}
