import type { Host } from '../host.ts';
import { MODIFIERS } from '../input/edges.ts';
import type { KeyCode } from '../scene.ts';
import { takeFocus } from './focus.ts';
import { listen } from './listen.ts';

/** Feeds the queue the keys that are meant for this game, and takes the focus for it. */
export function listenToKeys({ ctx: { canvas }, queue, life: { signal } }: Host): void {
  // The games on a page tell each other which was used last, each by its signal.
  let usedLast = signal;
  const tellOtherGames = () =>
    window.dispatchEvent(new CustomEvent('scenelet', { detail: signal }));
  listen(signal, window, 'scenelet', (event) => (usedLast = event.detail));
  listen(signal, canvas, 'focus', tellOtherGames);

  // A button or a link that the mouse gave the focus to has no use for the keys.
  let clicked: Element | null | undefined;
  const noteClick = (event: Event): void => {
    clicked = (event.composedPath()[0] as Element).closest?.(
      ':is(button,a,input,summary,[role=button]):not(:focus-visible)',
    );
  };
  // In the capture phase, as the page's own listener may stop the click from bubbling.
  listen(signal, window, 'click', noteClick, true);

  const hasKeys = (event: Event): unknown =>
    (canvas.getRootNode() as Document | ShadowRoot).activeElement === canvas ||
    ((document.activeElement === document.body || event.composedPath()[0] === clicked) &&
      (usedLast === signal || usedLast.aborted));

  const { userAgent } = window.navigator;
  const releaseKeys = (): void => queue.release((press) => press.key);

  // A context menu takes the releases. With Shift, Firefox opens its own without asking the page.
  listen(signal, window, 'contextmenu', (event) => event.defaultPrevented || releaseKeys());
  listen(signal, canvas, 'mousedown', (event) => {
    if (
      event.button === 2 &&
      event.shiftKey &&
      /Firefox/.test(userAgent) &&
      !document.pointerLockElement
    )
      releaseKeys();
  });

  // A system's shortcut may take a modifier's release, and Windows sends one for both Shift keys.
  const checkModifiers = (event: KeyboardEvent | MouseEvent): void =>
    queue.release(
      ({ key = '' }) => /^(Shift|Control|Alt|Meta)$/.test(key) && !event.getModifierState(key),
    );
  listen(signal, window, 'mousemove', checkModifiers);

  listen(signal, window, 'keydown', (event) => {
    const { code, key } = event as KeyboardEvent & { code: KeyCode };
    if (key === 'Tab') clicked = null;
    if (!hasKeys(event)) return;
    tellOtherGames();

    if (event.ctrlKey || event.metaKey || event.altKey) {
      // Scenes know a shortcut by its held modifier. One that went down elsewhere is not held here.
      if (!MODIFIERS.test([code, ...queue.holds.keys()].join())) return;
    } else if (/^(.$|Space|Arrow|Page|Home|End|Enter)/.test(key)) {
      // These scroll the page, start Firefox's Quick Find, or work the button that was clicked.
      event.preventDefault();
    }
    queue.emit({ type: event.repeat ? 'keyrepeat' : 'keydown', code, key });
    // On Linux, Chromium reports no release of any key while an accent waits for its letter.
    if (key === 'Dead' && /Linux.*WebKit/.test(userAgent)) releaseKeys();
  });

  // Wherever the focus has gone since: the queue drops the release of what is not down.
  listen(signal, window, 'keyup', (event) => {
    const { code, key } = event as KeyboardEvent & { code: KeyCode };
    // Else Firefox's menu bar takes the focus, and the releases that follow.
    if (key === 'Alt' && hasKeys(event)) event.preventDefault();
    // The system may keep the release of a key that went down after Meta. Apple's keep that of any key.
    let isLost = /Mac/.test(userAgent);
    if (key === 'Meta') {
      queue.release((press) => {
        isLost ||= press.key === key;
        return isLost && press.key;
      });
    }
    queue.emit({ type: 'keyup', code, key });
    checkModifiers(event);
  });

  takeFocus(canvas);
  tellOtherGames();
}
