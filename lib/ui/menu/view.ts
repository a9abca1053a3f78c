import type { Area } from '../../scene.ts';
import { ACCENT, fillBox, label, opaque, PANEL, widthOf, type Look } from '../theme.ts';
import { endOf, type MenuLayout } from './layout.ts';
import { drawTitle, wrapTitle, type Title } from './title.ts';

/** One item of a menu, as `drawRow` gets it in this frame. */
export interface MenuRow {
  /** Its place in the whole list, from 0. */
  readonly index: number;
  /** The item's text. */
  readonly label: string;
  /** Where to draw the row, or in a grid the cell. */
  readonly area: Area;
  /** Whether the selection is on this row. */
  readonly selected: boolean;
  /** Whether the player cannot choose this item. */
  readonly disabled: boolean;
  /** Whether the item has `adjust`. */
  readonly adjustable: boolean;
}

/** Returns a function that calls `make` only if the `inputs` differ from the last ones. */
function createMemo<T>(): (inputs: unknown[], make: () => T) => T {
  let key: string;
  let value: T;
  return (inputs, make) => {
    const last = key;
    key = inputs.join('\n');
    return key === last ? value : (value = make());
  };
}

/** Returns the function that draws one menu. `shown` are those of its `rows` that are in sight. */
export function createView() {
  const lastTitle = createMemo<Title>();
  const lastWidest = createMemo<string | undefined>();

  return (
    ctx: CanvasRenderingContext2D,
    layout: MenuLayout,
    options: Look & { title?: string; back?: unknown; columns?: number },
    shown: readonly MenuRow[],
    rows: readonly MenuRow[],
    drawOwnRow?: (row: MenuRow) => void,
  ): void => {
    const {
      title,
      back,
      columns = 1,
      font,
      color = 'white',
      background = PANEL,
      accent = ACCENT,
    } = options;
    const { unit, panel } = layout;
    const first = shown[0]?.index ?? 0;

    /** An arrowhead in the middle of `area`, pointing along `dx, dy`. */
    const arrow = ({ x, y, width, height }: Area, dx: number, dy: number, fill: string): void => {
      const [size, middleX, middleY] = [unit / 7, x + width / 2, y + height / 2];
      const corner = (along: number, across: number): void =>
        ctx.lineTo(middleX + along * dx + across * dy, middleY + along * dy + across * dx);
      ctx.fillStyle = fill;
      ctx.beginPath();
      corner(0.7 * size, 0);
      corner(-0.7 * size, size);
      corner(-0.7 * size, -size);
      ctx.fill();
    };

    const { width, height } = layout.title;
    const maxWidth = Math.max(width - 2 * unit, width / 2);
    const room = height + layout.headroom;
    const style = { font, color: accent, bold: true, maxWidth };
    const measure = (line: string): number => widthOf(ctx, line, style);
    // The title's width changes when a web font arrives.
    const wrapped =
      title &&
      lastTitle([title, measure(title), maxWidth, room, height], () =>
        wrapTitle(`${title}`, measure, maxWidth, room, height / 2),
      );
    const rise = wrapped ? Math.max(wrapped.height - height, 0) : 0;
    const raised = (area: Area): Area => ({
      ...area,
      y: area.y - rise,
      height: area.height + rise,
    });

    fillBox(ctx, raised(panel), background, unit / 3);
    if (wrapped) drawTitle(ctx, `${title}`, wrapped, raised(layout.title), style);
    if (back) arrow(layout.back, -1, 0, color);
    if (first > 0) arrow(layout.up, 0, -1, color);
    if (first + shown.length < rows.length) arrow(layout.down, 0, 1, color);

    /** In a grid, the label that sets the font size of every cell, also of those out of sight. */
    const labels = columns > 1 && !drawOwnRow ? rows.map((row) => row.label) : [];
    const widest = lastWidest(labels, () => {
      const widths = labels.map((each) => widthOf(ctx, each, { font }));
      return labels[widths.indexOf(Math.max(...widths))];
    });

    const drawRow = ({ label: caption, area, selected, disabled, adjustable }: MenuRow): void => {
      const ink = selected && !disabled ? opaque(ctx, background) : color;
      if (disabled) ctx.globalAlpha *= 0.35;
      if (selected) fillBox(ctx, area, accent, unit / 5);
      label(ctx, caption, area, adjustable ? unit : unit / 4, { font, color: ink }, widest);
      if (adjustable)
        for (const step of [-1, 1] as const) arrow(endOf(area, step, unit), step, 0, ink);
    };

    for (const row of shown) {
      ctx.save();
      ctx.beginPath();
      (drawOwnRow ?? drawRow)(row);
      ctx.restore();
    }
  };
}
