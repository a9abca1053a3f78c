import { MATRIX_ALIASES, tagged, toMatrix } from './convert.ts';
import { multiply, rotation, type Matrix } from './geometry.ts';

/** Returns the 2D fields of a `DOMMatrix`, which Node lacks, and its commonest methods. */
export function toDomMatrix(start: Matrix): object {
  const times = (by: unknown): object => toDomMatrix(multiply(matrix, toMatrix(by, 'multiply')));
  const matrix: Matrix = Object.assign(tagged('DOMMatrix', fieldsOf(start)), {
    inverse: () => toDomMatrix(invert(matrix)),
    invertSelf: () => Object.assign(matrix, fieldsOf(invert(matrix))),
    multiply: times,
    translate: (x = 0, y = 0) => times({ e: x, f: y }),
    scale: (x = 1, y = x) => times({ a: x, d: y }),
    rotate: (degrees = 0) => times(rotation((degrees * Math.PI) / 180)),
    transformPoint: ({ x = 0, y = 0, z = 0, w = 1 } = {}) => ({
      x: matrix.a * x + matrix.c * y + matrix.e * w,
      y: matrix.b * x + matrix.d * y + matrix.f * w,
      z,
      w,
    }),
  });
  for (const [name, alias] of MATRIX_ALIASES)
    Object.defineProperty(matrix, alias, { get: () => matrix[name], enumerable: true });
  return matrix;
}

function fieldsOf({ a, b, c, d, e, f }: Matrix): Matrix & Record<string, unknown> {
  const isIdentity = a === 1 && d === 1 && [b, c, e, f].every((field) => field === 0);
  return { a, b, c, d, e, f, is2D: true, isIdentity };
}

/** A matrix that flattens everything has no inverse, and then each field is NaN. */
function invert({ a, b, c, d, e, f }: Matrix): Matrix {
  const area = a * d - b * c || NaN;
  return {
    a: d / area,
    b: (0 - b) / area,
    c: (0 - c) / area,
    d: a / area,
    e: (c * f - d * e) / area,
    f: (b * e - a * f) / area,
  };
}
