const FIRST_ROWS = 7;
const LAST_ROWS = 4;

/** Lines up rows under their headings. A long table loses its middle, unless it is `whole`. */
export function table(headings: string[], rows: string[][], unit: string, whole = false): string {
  const hidden = whole ? 0 : rows.length - FIRST_ROWS - LAST_ROWS;
  const shown = hidden > 1 ? [...rows.slice(0, FIRST_ROWS), ...rows.slice(-LAST_ROWS)] : rows;
  const all = [headings, ...shown];
  const widths = headings.map((_, column) => Math.max(...all.map((row) => row[column].length)));
  const lines = all.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
  if (hidden > 1) lines.splice(FIRST_ROWS + 1, 0, `… ${hidden} more ${unit} …`);
  return lines.join('\n');
}
