import type { TapeStack } from '../../tape/format.ts';
import type { DevState } from '../engine/index.ts';
import { clamp, element, onDrag } from './dom.ts';
import type { PartContext } from './types.ts';

/** The track is about this many bands wide, so any more would lie on top of each other. */
const MAX_BANDS = 160;

/** A finger that is meant to stay in place moves by up to this many pixels. */
const SLIP = 8;

const HINT =
  'Drag to go to any frame. Arrows step, Shift steps 60, and Page Up and Down go to a scene change.';

/** The same scenes have the same color, wherever they are on the tape. */
function hueOf([, ...names]: TapeStack): number {
  let hue = 200;
  for (const letter of names.join()) hue = (hue * 31 + letter.charCodeAt(0) * 47) % 359;
  return hue;
}

function describe({ changes }: DevState, frame: number): string {
  const names = changes.findLast(([start]) => start <= frame)?.slice(1) ?? [];
  return `Frame ${frame}${names.length ? `: ${names.join(' > ')}` : ''}`;
}

function frameForKey({ key, shiftKey }: KeyboardEvent, state: DevState): number | undefined {
  const { target, length, changes } = state;
  const stride = shiftKey ? 60 : 1;
  return {
    ArrowLeft: target - stride,
    ArrowDown: target - stride,
    ArrowRight: target + stride,
    ArrowUp: target + stride,
    PageDown: changes.findLast(([start]) => start < target)?.[0] ?? 0,
    PageUp: changes.find(([start]) => start > target)?.[0] ?? length,
    Home: 0,
    End: length,
  }[key];
}

/** A slider over the tape, with a band for each stretch between scene changes. */
export function createTimeline({ controls, onUpdate }: PartContext): HTMLElement {
  const track = element('div', { class: 'track' });
  const view = element('div', { id: 'timeline', role: 'slider', tabindex: '0' });
  view.append(track, element('div', { class: 'ahead' }), element('div', { class: 'thumb' }));
  view.ariaLabel = 'Timeline';
  view.ariaValueMin = '0';
  view.ariaDescription = HINT;

  function frameAt({ clientX }: PointerEvent): number {
    const { left, width } = track.getBoundingClientRect();
    return Math.round(clamp((clientX - left) / width) * controls.state().length);
  }

  function seek(frame: number): void {
    const { mode, target, length } = controls.state();
    const wanted = clamp(frame, length);
    if (wanted !== target || mode === 'playing' || mode === 'watching') void controls.seek(wanted);
  }

  function bandsOf({ changes, length }: DevState): HTMLElement[] {
    const shareOf = ([start]: TapeStack): number => start / (length || 1);
    const slots = new Map(
      changes.map((change) => [Math.floor(shareOf(change) * MAX_BANDS), change]),
    );
    return [...slots.values()].map((change) => {
      const band = element('i');
      band.style.left = `${100 * shareOf(change)}%`;
      band.style.setProperty('--hue', `${hueOf(change)}`);
      return band;
    });
  }

  onUpdate.push((state) => {
    const { target, length } = state;
    view.ariaValueMax = `${length}`;
    view.ariaValueNow = `${target}`;
    view.ariaValueText = describe(state, target);
    view.style.setProperty('--at', `${length ? (100 * target) / length : 100}%`);
    track.replaceChildren(...bandsOf(state));
  });
  onDrag(view, (start) => {
    // A finger may have come to scroll the page, so it seeks only once it goes sideways, or taps.
    let isSeeking = start.pointerType !== 'touch';
    return (event) => {
      const across = Math.abs(event.clientX - start.clientX);
      isSeeking ||= across > Math.max(SLIP, Math.abs(event.clientY - start.clientY));
      if (isSeeking || event.type === 'pointerup') seek(frameAt(event));
    };
  });
  view.addEventListener('pointermove', (event) => {
    view.title = `${describe(controls.state(), frameAt(event))}. Click or drag to pause there.`;
  });
  view.addEventListener('keydown', (event) => {
    const frame = frameForKey(event, controls.state());
    if (frame === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    seek(frame);
  });
  return view;
}
