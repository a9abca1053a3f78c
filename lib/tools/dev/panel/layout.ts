/** How the developer left the panel. */
interface Layout {
  readonly isOpen: boolean;
  /** From 0 at the left or the top of the window, to 1 at the right or the bottom. */
  readonly x: number;
  readonly y: number;
  /** The paths of the branches that were toggled: a scene's starts open, and any other closed. */
  readonly branches: readonly string[];
}

/** Keeps the layout across reloads. Where storage is blocked or full, it lasts as long as the page. */
export function openLayout(canvasId: string) {
  const key = `scenelet-panel ${location.pathname}#${canvasId}`;
  let layout: Layout = { isOpen: false, x: 1, y: 1, branches: [] };
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? '{}') as Layout;
    const isInWindow = [kept.x, kept.y].every((share) => share >= 0 && share <= 1);
    if (isInWindow && Array.isArray(kept.branches)) layout = kept;
  } catch {
    // The first layout will do.
  }

  function keep(changes: Partial<Layout>): void {
    Object.assign(layout, changes);
    try {
      sessionStorage.setItem(key, JSON.stringify(layout));
    } catch {
      // `dev` has a notice of its own for storage that does not work.
    }
  }
  return { layout, keep };
}
