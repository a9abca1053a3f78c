import { stateOf } from '../state.ts';
import { setText, styler } from './page/elements.ts';
import { layerOf, type Layer, type Part } from './page/layer.ts';
import { PLAIN } from './page/stage.ts';
import { UNSEEN } from './page/unseen.ts';

/** The least time between two announcements, in seconds of the player's time, not the game's. */
const INTERVAL = 1;
/** How long a new element stays empty. A screen reader speaks only changes to one that it knows. */
const LEAD = 0.1;

/**
 * Gives a screen reader what a scene only draws. Call it on every frame. A frame's calls are joined
 * in order, and spoken when they change, at most once a second.
 *
 * @example
 * announce(ctx, `Game over. You scored ${score}.`);
 */
export function announce(ctx: CanvasRenderingContext2D, words: string | number): void {
  CHECK: if (!ctx?.canvas || (typeof words !== 'string' && typeof words !== 'number'))
    throw new TypeError(`announce() needs ctx and then a string, not ${String(words)}`);
  const layer = layerOf(ctx);
  if (layer) stateOf(layer.loop, 'announcer', () => createAnnouncer(layer))(`${words}`);
}

/** Returns a function that adds to this frame's words. */
function createAnnouncer({ loop, keep, onUpdate }: Layer): (words: string) => void {
  const now = (): number => performance.now() / 1000;
  const calls: string[] = [];
  let region: HTMLElement;
  let isNew = false;
  let quietUntil = 0;

  function createRegion(): Part {
    const element = document.createElement('div');
    const setStyle = styler(element);
    element.setAttribute('role', 'status');
    setStyle(`${PLAIN}${UNSEEN}width:100%;height:100%`);
    isNew = true;
    return { element, setStyle };
  }

  loop.onStep.push(() => calls.splice(0));
  onUpdate.push(() => {
    if (isNew) quietUntil = Math.max(quietUntil, now() + LEAD);
    isNew = false;
    const words = calls.filter(Boolean).join(' ');
    if (!words) setText(region, '');
    if (words === region.textContent || now() < quietUntil) return;
    setText(region, words);
    quietUntil = now() + INTERVAL;
  });
  return (words) => {
    if (!calls.length) region = keep('status', createRegion).element;
    calls.push(words);
  };
}
