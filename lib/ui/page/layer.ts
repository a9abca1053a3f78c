// Controls are drawn, so nothing outside the canvas knows of them. Each also asks here, on every frame,
// for a real element. An element stays in the page until a frame does not ask for it.
import { listen } from '../../browser/listen.ts';
import { onSuspension } from '../../browser/suspend.ts';
import type { Loop } from '../../loop.ts';
import { stateOf } from '../../state.ts';
import { runningOn } from '../running.ts';
import { borrowAttribute } from './elements.ts';
import { createStage } from './stage.ts';

/** An element that stands for a control for as long as that is drawn. */
export interface Part {
  readonly element: HTMLElement;
  readonly setStyle: (css: string) => void;
  /** Called just before the element leaves the page. */
  readonly leave?: () => void;
}

export interface Layer {
  readonly loop: Loop;
  readonly stage: HTMLElement;
  /**
   * Returns the part that had this name in the last frame, or else a new one. A new element would
   * lose the caret, or a screen reader's place.
   */
  readonly keep: <P extends Part>(name: string, create: () => P, parent?: HTMLElement) => P;
  /** Each is called once the page is up to date. */
  readonly onUpdate: (() => void)[];
}

/** For a test or a replay, whose controls must not be in the page. */
export function hideElements<S>(loop: Loop<S>, isHidden: boolean): void {
  loop.states.hidden = isHidden;
}

/** Stops or allows typing in the game's text fields, which keep their focus. */
export function setReadOnly(loop: Loop, isReadOnly: boolean): void {
  const layer = loop.states.layer as Layer | undefined;
  for (const input of layer?.stage.querySelectorAll('input') ?? []) input.readOnly = isReadOnly;
}

/** Returns the layer of the game whose running scene is drawing on `ctx`, if that game is in a page. */
export function layerOf(ctx: CanvasRenderingContext2D): Layer | undefined {
  const loop = runningOn(ctx);
  if (loop && ctx.canvas.ownerDocument && !loop.states.hidden)
    return stateOf(loop, 'layer', () => openLayer(loop));
}

function openLayer(loop: Loop): Layer {
  const { host } = loop;
  const { signal } = loop.life;
  const { canvas } = host.ctx;
  const stage = createStage(host.ctx);
  const onUpdate: Layer['onUpdate'] = [];
  /** Every part in the page, and those of them that the latest frame asked for. */
  const kept = new Map<string, Part>();
  const shown = new Set<Part>();
  /** How often that frame asked for each name, as two controls may have the same. */
  const counts = new Map<string, number>();
  let isDue = false;

  function keep<P extends Part>(
    name: string,
    create: () => P,
    parent: HTMLElement = stage.element,
  ): P {
    const count = counts.get(name) ?? 0;
    const key = `${count} ${name}`;
    const part = kept.get(key) ?? create();
    // One that is in its place is never moved, as that would take its focus.
    if (part.element.parentNode !== parent) {
      const previous = [...shown].findLast(({ element }) => element.parentNode === parent);
      if (previous) previous.element.after(part.element);
      else parent.prepend(part.element);
    }
    counts.set(name, count + 1);
    kept.set(key, part);
    shown.add(part);
    return part as P;
  }

  function follow(): void {
    // Measuring can force a layout, so a scene with no controls is spared it.
    if (shown.size) stage.follow();
    else stage.remove();
  }

  function update(): void {
    isDue = false;
    // An inert field could not take the focus, so it waits for the frame after the suspension.
    if (signal.aborted || host.suspensions.size) return;
    for (const [key, part] of kept) {
      if (shown.has(part)) continue;
      part.leave?.();
      part.element.remove();
      kept.delete(key);
    }
    follow();
    for (const listener of onUpdate) listener();
  }

  /** The update follows the clock's frame, however many of the game's it holds. A paused game has none. */
  function beginFrame(): void {
    shown.clear();
    counts.clear();
    if (!isDue) queueMicrotask(update);
    isDue = true;
  }

  // A screen reader leaves the keys to an application.
  if (!canvas.hasAttribute('role')) borrowAttribute(canvas, 'role', signal)('application');
  if (!canvas.matches('[aria-label],[aria-labelledby],[title]'))
    borrowAttribute(canvas, 'aria-label', signal)(document.title || 'Game');
  listen(signal, window, 'resize', follow);
  onSuspension(host, signal, (isSuspended) => (stage.element.inert = isSuspended));
  signal.addEventListener('abort', stage.remove);
  loop.onStep.push(beginFrame);
  beginFrame();
  return { loop, stage: stage.element, keep, onUpdate };
}
