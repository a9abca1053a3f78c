import type { Area } from '../../scene.ts';

/** The height, in rows, of the strip for an arrow above and below a list that scrolls. */
const STRIP = 0.6;

/** Where a menu's parts lie. No text is measured, so it is the same in every browser and test. */
export interface MenuLayout {
  /** A row's height, which is the unit of everything else. */
  readonly unit: number;
  /** How many rows show at once. */
  readonly rows: number;
  /** Whether some items do not show. */
  readonly scrolls: boolean;
  readonly panel: Area;
  /** How far a long title may raise the top of the panel. */
  readonly headroom: number;
  /** A cell, counted from the first that shows. In a list, a cell is a whole row. */
  readonly cell: (index: number) => Area;
  readonly title: Area;
  /** The arrows, each under the name of its command. */
  readonly back: Area;
  readonly up: Area;
  readonly down: Area;
}

/** How many of `total` rows show in a `room` that is so many rows high, once it has its margins. */
function rowsIn(room: number, total: number): number {
  const rows = total > room ? Math.floor(room - 2 * STRIP) : total;
  if (rows > 1) return rows;
  // The margins give way before a list comes down to one row.
  return total > 1 && room >= 1 ? (total <= room + 0.4 ? total : 2) : 1;
}

export function layOut(
  area: Area,
  count: number,
  columns: number,
  headed: boolean,
  unit = Math.max(20, Math.min(area.width / 8, area.height / 11)),
): MenuLayout {
  const head = headed ? 1.3 : 0;
  const room = area.height / unit - head - 1;
  const rows = rowsIn(room, Math.ceil(count / columns));
  const scrolls = count > rows * columns;
  // What is left above the rows, and below them, goes to an arrow first and then to the padding.
  const spare = rows > 1 ? Math.max((room + 1 - rows) / 2, 0.3) : 1;
  const strip = scrolls || room < 1 ? Math.min(spare, STRIP) : 0;
  const padding = Math.min(spare - strip, 0.3);
  const width = Math.min(area.width - unit / 2, Math.max(9, 3 * columns) * unit);
  const height = (head + rows + 2 * strip + 2 * padding) * unit;
  const x = area.x + (area.width - width) / 2;
  const y = area.y + (area.height - height) / 2;

  const band = (top: number, units: number): Area => ({
    x: x + 0.3 * unit,
    y: y + (padding + top) * unit,
    width: width - 0.6 * unit,
    height: units * unit,
  });
  const title = band(0, head);
  const cellWidth = title.width / columns;
  return {
    unit,
    rows,
    scrolls,
    panel: { x, y, width, height },
    headroom: Math.max(y - area.y, 0),
    title,
    cell: (index) => ({
      ...band(head + strip + Math.floor(index / columns), 1),
      x: title.x + (index % columns) * cellWidth,
      width: cellWidth,
    }),
    back: { ...title, width: unit },
    up: band(head, strip),
    down: band(head + strip + rows, strip),
  };
}

/** Where the arrow lies at the left or the right end of a row. */
export function endOf(row: Area, step: -1 | 1, unit: number): Area {
  return { ...row, x: step < 0 ? row.x : row.x + row.width - unit, width: unit };
}
