import { sizeOf } from '../canvas/size.ts';
import type { Area } from '../scene.ts';
import type { Drawn } from '../ui/controls.ts';
import { setAttribute, styler } from './elements.ts';

/** An invisible box that lies exactly over the game's picture, and holds its real elements. */
export interface Stage {
  readonly _element: HTMLElement;
  /** Moves it to where the picture now is. */
  readonly _follow: () => void;
  readonly _remove: () => void;
}

/** The CSS that keeps the page's own rules, such as `input { margin: 1em }`, off an element. */
export const PLAIN = 'all:unset;position:absolute;box-sizing:border-box;';

/** The box around a drawn area, in shares of the screen from 0 to 1. */
export function shareOf({ _transform, _canvas }: Drawn, { x, y, width, height }: Area): Area {
  const { a, b, c, d, e, f } = _transform;
  const across = Math.abs(a * width) + Math.abs(c * height);
  const down = Math.abs(b * width) + Math.abs(d * height);
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  return {
    x: (a * middleX + c * middleY + e - across / 2) / _canvas.width,
    y: (b * middleX + d * middleY + f - down / 2) / _canvas.height,
    width: across / _canvas.width,
    height: down / _canvas.height,
  };
}

/** The CSS that puts an element on a share of the stage. `--width` and `--height` are the stage's. */
export function placeAt({ x, y, width, height }: Area): string {
  return (
    `left:calc(${x}*var(--width));top:calc(${y}*var(--height));` +
    `width:calc(${width}*var(--width));height:calc(${height}*var(--height));`
  );
}

export function createStage(ctx: CanvasRenderingContext2D): Stage {
  const { canvas } = ctx;
  // One pixel, out of the page's flow. Where it lands, and how large, says how to reach the canvas from it.
  const anchor = document.createElement('div');
  const element = anchor.appendChild(document.createElement('div'));
  const [styleAnchor, styleStage] = [styler(anchor), styler(element)];

  function follow(): void {
    // Beside the canvas, so that it shares the canvas's shadow root, dialog or fullscreen element.
    if (anchor.parentNode !== canvas.parentNode) {
      anchor.remove();
      canvas.after(anchor);
    }
    setAttribute(anchor, 'slot', canvas.getAttribute('slot'));
    const style = getComputedStyle(canvas);
    styleAnchor(
      `${PLAIN}left:0;top:0;width:1px;height:1px;pointer-events:none;z-index:${style.zIndex};` +
        `visibility:${style.visibility};${style.position === 'fixed' ? 'position:fixed' : ''}`,
    );
    if (style.display === 'none') return styleStage('display:none');
    const from = anchor.getBoundingClientRect();
    const picture = pictureOf(ctx, style);
    // Rounded, as the last digits change when the page scrolls.
    const pixels = (length: number, scale: number): string =>
      `${Math.round((length / scale) * 8) / 8 || 0}px`;
    styleStage(
      `${PLAIN}overflow:clip;width:var(--width);height:var(--height);` +
        `left:${pixels(picture.x - from.x, from.width)};top:${pixels(picture.y - from.y, from.height)};` +
        `--width:${pixels(picture.width, from.width)};--height:${pixels(picture.height, from.height)}`,
    );
  }

  return { _element: element, _follow: follow, _remove: () => anchor.remove() };
}

/** Where the game's picture is in the window: inside the canvas's border, padding and bars. */
function pictureOf(ctx: CanvasRenderingContext2D, style: CSSStyleDeclaration): Area {
  const { canvas } = ctx;
  const box = canvas.getBoundingClientRect();
  const [scaleX, scaleY] = [box.width / canvas.offsetWidth, box.height / canvas.offsetHeight];
  const [left, top] = [parseFloat(style.paddingLeft), parseFloat(style.paddingTop)];
  const innerWidth = canvas.clientWidth - left - parseFloat(style.paddingRight);
  const innerHeight = canvas.clientHeight - top - parseFloat(style.paddingBottom);
  const size = sizeOf(ctx);
  const zoom =
    style.objectFit === 'contain' && Math.min(innerWidth / size.width, innerHeight / size.height);
  const width = zoom ? zoom * size.width : innerWidth;
  const height = zoom ? zoom * size.height : innerHeight;
  return {
    x: box.x + (canvas.clientLeft + left + (innerWidth - width) / 2) * scaleX,
    y: box.y + (canvas.clientTop + top + (innerHeight - height) / 2) * scaleY,
    width: width * scaleX,
    height: height * scaleY,
  };
}
