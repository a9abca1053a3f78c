/**
 * Gets a canvas ready for input, and puts it in the page if it is `own`. Gives a function that
 * leaves the page as it was, or with the last picture still on it.
 */
export function openCanvas(
  canvas: HTMLCanvasElement,
  own: boolean,
  width: number,
  height: number,
): (keepPicture: boolean) => void {
  if (own) {
    canvas.className = 'scenelet';
    // In the page's flow, so that it hides nothing. 16px is a default body's margins.
    canvas.style.cssText = `display:block;margin:max(0px,50vh - ${height / 2}px) auto 0;max-width:100%;max-height:calc(100vh - 16px);outline:0`;
    (document.body ?? document.documentElement).append(canvas);
  }
  const before = ['style', 'tabindex'].map((name) => [name, canvas.getAttribute(name)] as const);
  canvas.width = width;
  canvas.height = height;
  canvas.tabIndex = 0;
  // Else a drag scrolls the page, and the browser takes the finger away from the game.
  canvas.style.touchAction = 'none';

  return (keepPicture) => {
    for (const [name, value] of before) {
      // Set even when it is to go, or Chromium writes a changed style back as an empty one.
      canvas.setAttribute(name, value ?? '');
      if (value === null) canvas.removeAttribute(name);
    }
    if (own && !keepPicture) canvas.remove();
  };
}
