// Cards come, go and push each other aside. So a click may land on a button that it was not aimed at,
// as the second of a double click does.

/** The usual limit for a double click. */
const SETTLE_MILLISECONDS = 500;

/**
 * Keeps a button in `cards` from taking clicks just after it has appeared or moved. Returns a function
 * to call after each change to the `panel`.
 */
export function guardClicks(panel: HTMLElement, cards: HTMLElement, signal: AbortSignal) {
  const known = new WeakMap<Element, { place: string; timer: ReturnType<typeof setTimeout> }>();

  function notePlaces(): void {
    for (const button of cards.querySelectorAll('button')) {
      const { x, y } = button.getBoundingClientRect();
      const place = [x, y].map(Math.round).join();
      const before = known.get(button);
      if (before?.place === place) continue;
      clearTimeout(before?.timer);
      button.classList.add('settling');
      const timer = setTimeout(() => button.classList.remove('settling'), SETTLE_MILLISECONDS);
      known.set(button, { place, timer });
    }
  }

  function onClick(event: MouseEvent): void {
    // A key's click has a `detail` of 0, and goes to the focus wherever that is.
    if (event.detail && (event.target as Element).matches('.settling')) event.stopPropagation();
  }

  cards.addEventListener('click', onClick, true);
  panel.addEventListener('click', notePlaces);
  // A card may also grow or show later, as a crash's does when its source has been found.
  const observer = new ResizeObserver(notePlaces);
  observer.observe(cards);
  signal.addEventListener('abort', () => observer.disconnect());
  return notePlaces;
}
