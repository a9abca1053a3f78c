import type { Session } from '../core/types.ts';
import { MODIFIERS } from '../input/edges.ts';
import type { KeyCode } from '../scene.ts';
import { listen } from './listen.ts';

/** Feeds the queue the keys that are meant for this game, and takes the focus for it. */
export function listenToKeys<S>({
  _ctx: { canvas },
  _queue: queue,
  _signal: signal,
}: Session<S>): void {
  // The games on a page tell each other which was used last, each by its signal.
  let usedLast = signal;
  const claim = () => window.dispatchEvent(new CustomEvent('scenelet', { detail: signal }));
  listen(signal, window, 'scenelet', (event) => (usedLast = event.detail));
  listen(signal, canvas, 'focus', claim);

  listen(signal, window, 'keydown', (event) => {
    const focused = (canvas.getRootNode() as Document | ShadowRoot).activeElement === canvas;
    const unfocused = document.activeElement === document.body;
    if (!focused && !(unfocused && (usedLast === signal || usedLast.aborted))) return;
    claim();

    const code = event.code as KeyCode;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      // Scenes know a shortcut by its held modifier. One that went down elsewhere is not held here.
      if (!MODIFIERS.test([code, ...queue._holds.keys()].join())) return;
    } else if (/^(Space|Arrow|Page|Home|End)/.test(code)) event.preventDefault();
    queue._emit({ type: event.repeat ? 'keyrepeat' : 'keydown', code, key: event.key });
  });

  // Wherever the focus has gone since: the queue drops the release of what is not down.
  listen(signal, window, 'keyup', (event) => {
    queue._emit({ type: 'keyup', code: event.code as KeyCode, key: event.key });
    // macOS sends no keyup for other keys while Meta is down.
    if (event.key === 'Meta') queue._release((press) => 'key' in press);
  });

  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  if (!active?.matches('input,textarea,[contenteditable]')) canvas.focus({ preventScroll: true });
  claim();
}
