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

  // A button or a link that the mouse gave the focus to has no use for the keys.
  let clicked: Element | null | undefined;
  listen(signal, window, 'click', (event) => {
    clicked = (event.composedPath()[0] as Element).closest?.(
      ':is(button,a,input,summary):not(:focus-visible)',
    );
  });

  const hasKeys = (event: Event): unknown =>
    (canvas.getRootNode() as Document | ShadowRoot).activeElement === canvas ||
    ((document.activeElement === document.body || event.composedPath()[0] === clicked) &&
      (usedLast === signal || usedLast.aborted));

  // A modifier's release is lost if it comes while a menu of the browser's is open.
  const checkModifiers = (event: KeyboardEvent | MouseEvent): void =>
    queue._release(
      ({ key = '' }) => /^(Shift|Control|Alt|Meta)$/.test(key) && !event.getModifierState(key),
    );
  listen(signal, window, 'mousemove', checkModifiers);

  listen(signal, window, 'keydown', (event) => {
    const { code, key } = event as KeyboardEvent & { code: KeyCode };
    if (!hasKeys(event)) return;
    if (key === 'Tab') clicked = null;
    claim();

    if (event.ctrlKey || event.metaKey || event.altKey) {
      // Scenes know a shortcut by its held modifier. One that went down elsewhere is not held here.
      if (!MODIFIERS.test([code, ...queue._holds.keys()].join())) return;
    } else if (/^(.$|Space|Arrow|Page|Home|End|Enter)/.test(key)) {
      // These scroll the page, start Firefox's Quick Find, or work the button that was clicked.
      event.preventDefault();
    }
    queue._emit({ type: event.repeat ? 'keyrepeat' : 'keydown', code, key });
  });

  // Wherever the focus has gone since: the queue drops the release of what is not down.
  listen(signal, window, 'keyup', (event) => {
    const { code, key } = event as KeyboardEvent & { code: KeyCode };
    // Else Firefox's menu bar takes the focus, and the releases that follow.
    if (key === 'Alt' && hasKeys(event)) event.preventDefault();
    // The system may keep the release of a key that went down after Meta. Apple's keep that of any key.
    let lost = /Mac/.test(window.navigator.userAgent);
    if (key === 'Meta') queue._release((press) => press.key && (lost ||= press.key === key));
    queue._emit({ type: 'keyup', code, key });
    checkModifiers(event);
  });

  // From the outermost page that this one may look at, down through frames and shadow roots.
  let page: Document | ShadowRoot | null | undefined = document;
  for (let frame; (frame = (page as Document).defaultView?.frameElement);)
    page = frame.ownerDocument;
  let active: Element | null | undefined;
  while (page?.activeElement) {
    active = page.activeElement;
    page = active?.shadowRoot ?? (active as HTMLIFrameElement).contentDocument;
  }
  if (!active?.matches('input,textarea,[contenteditable]')) canvas.focus({ preventScroll: true });
  claim();
}
