// These fit text to a screen.
import { stripVTControlCharacters } from 'node:util';

/** A line of a table or of code would lose its meaning if it were broken. */
const IS_LAID_OUT = /\S {2,}\S|^\s*(\S+ )?\| |[;{]$/;

export function cut(text: string, most: number): string {
  const lines = text.split('\n');
  return lines.length <= most + 1
    ? text
    : [...lines.slice(0, most), `… and ${lines.length - most} more lines`].join('\n');
}

/** A long example starts with its input and ends with what went wrong, so its middle goes first. */
export function withoutMiddle(text: string, most: number): string {
  const lines = text.split('\n');
  return lines.length <= most ? text : [lines[0], '  …', ...lines.slice(2 - most)].join('\n');
}

/** This counts the rows that a terminal needs for the text. */
export function heightOf(text: string, columns = Infinity): number {
  return stripVTControlCharacters(text)
    .split('\n')
    .reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / columns)), 0);
}

/** This breaks long sentences between words, and keeps their indentation. */
export function wrapped(text: string, columns = Infinity): string {
  return text.replace(/^( *)(.*)$/gm, (line, margin: string, words: string) => {
    const width = columns - margin.length;
    if (line.length <= columns || width < 20 || IS_LAID_OUT.test(line)) return line;
    const rows = words.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{1,${width}}`, 'g')) ?? [];
    return rows.map((row) => margin + row).join('\n');
  });
}
