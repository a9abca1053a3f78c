/** Refuses a size, rate or duration that is not above 0. Each value is given under its own name. */
export function checkPositive(call: string, values: Record<string, number>): void {
  for (const name in values) {
    // Negated so that NaN fails too.
    if (!(Number(values[name]) > 0)) {
      throw new RangeError(`${call} needs ${name} above 0, not ${values[name]}`);
    }
  }
}
