// A button measures its label on every frame. To answer that, a context must first catch up with the
// frame's styles, which makes a seek several times slower.
import { parseFont } from '../../fake-canvas/parse-font.ts';
import { fontOf, STYLE_NAMES, type StateTracker } from '../../fake-canvas/state.ts';
import type { PendingDrawing } from './pending-drawing.ts';

type Measure = (...args: unknown[]) => unknown;

const AFFECTS_TEXT = /^(direction|font|lang|text|.*Spacing)/;

/** Returns a `measure` that keeps its answers while drawing waits. None outlasts the task, as a font may then arrive. */
export function rememberMetrics(
  measure: Measure,
  tracker: StateTracker,
  pending: PendingDrawing,
): Measure {
  const indexes = STYLE_NAMES.flatMap((name, index) => (AFFECTS_TEXT.test(name) ? index : []));
  const known = new Map<string, unknown>();
  return (...args) => {
    if (!pending.isOpen || typeof args[0] !== 'string') return measure(...args);
    const key = [...indexes.map((index) => tracker.state.styles[index]), args[0]].join('\n');
    if (known.has(key)) return known.get(key);
    const metrics = measure(...args);
    // A context ignores a font that is none, so the key does not say which one it used.
    if (!parseFont(`${fontOf(tracker.state)}`)) return metrics;
    if (!known.size) queueMicrotask(() => known.clear());
    known.set(key, metrics);
    return metrics;
  };
}
