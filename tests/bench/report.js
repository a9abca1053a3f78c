export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A median, with the least and the most. */
export function spread(values, digits = 0) {
  const show = (value) =>
    value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return `${show(median(values))} (${show(Math.min(...values))} to ${show(Math.max(...values))})`;
}

export function printTable(heads, rows) {
  for (const cells of [heads, heads.map(() => '---'), ...rows])
    console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
