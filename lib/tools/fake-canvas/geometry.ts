/** A 2D transform, with the fields of a `DOMMatrix`. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

/** An upright rectangle, in the canvas's own pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

export function rotation(radians: number): Matrix {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { a: cos, b: sin, c: -sin, d: cos, e: 0, f: 0 };
}

/** `m`, and then within it another transform, as `ctx.transform` does. */
export function multiply(m: Matrix, { a, b, c, d, e, f }: Matrix): Matrix {
  return {
    a: m.a * a + m.c * b,
    b: m.b * a + m.d * b,
    c: m.a * c + m.c * d,
    d: m.b * c + m.d * d,
    e: m.a * e + m.c * f + m.e,
    f: m.b * e + m.d * f + m.f,
  };
}

/** The smallest box around a rectangle that is drawn under `m`. */
export function boxOf(m: Matrix, x: number, y: number, width: number, height: number): Box {
  const middleX = m.a * (x + width / 2) + m.c * (y + height / 2) + m.e;
  const middleY = m.b * (x + width / 2) + m.d * (y + height / 2) + m.f;
  const reachX = (Math.abs(m.a * width) + Math.abs(m.c * height)) / 2;
  const reachY = (Math.abs(m.b * width) + Math.abs(m.d * height)) / 2;
  return {
    left: middleX - reachX,
    top: middleY - reachY,
    right: middleX + reachX,
    bottom: middleY + reachY,
  };
}

export function intersect(one: Box, other: Box = one): Box {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

/** The smallest box around both. */
export function surround(one: Box, other: Box): Box {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

export function isEmpty(box: Box): boolean {
  return !(box.left < box.right && box.top < box.bottom);
}

export function middleOf({ left, top, right, bottom }: Box): { x: number; y: number } {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}
