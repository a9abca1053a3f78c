/**
 * Gets a canvas ready for input, and puts it in the page if it is `own`. Returns a function that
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
  const before = ['style', 'tabindex', 'width', 'height'].map(
    (name) => [name, canvas.getAttribute(name)] as const,
  );
  const { cssText } = canvas.style;
  canvas.width = width;
  canvas.height = height;
  canvas.tabIndex = 0;
  // Else a drag scrolls the page, and on iOS a long press offers to copy the picture.
  canvas.style.cssText += ';touch-action:none;-webkit-touch-callout:none;-webkit-user-select:none';
  // Forced colors leave the picture alone, so they must leave the background that shows through it too.
  canvas.style.forcedColorAdjust = 'none';

  return (keepPicture) => {
    // A change of size would wipe the picture.
    for (const [name, value] of keepPicture ? before.slice(0, 2) : before) {
      if (canvas.getAttribute(name) === value) continue;
      if (value === null) canvas.removeAttribute(name);
      // A page's security policy may forbid the `style` attribute, but never the property.
      else if (name === 'style') canvas.style.cssText = cssText;
      else canvas.setAttribute(name, value);
    }
    if (own && !keepPicture) canvas.remove();
  };
}
