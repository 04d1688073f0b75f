import fs from 'node:fs';
import { parse } from 'csv-parse/sync';
import { decode } from '../../support/decode';
import { MB } from '../../submission/limits';
import { messageOf, UsageError } from '../../support/errors';

const MAX_BYTES = 20 * MB;
const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may be, under a title or a note. */
const HEADER_WITHIN = 20;
/** The first cell of a row that a spreadsheet or a pasted code block adds. */
const NO_DATA = /^(total:?|```\w*)$/i;

export interface Line {
  number: number;
  /** As written, and as many as the header has. */
  cells: string[];
}

export interface Table {
  file: string;
  header: string[];
  /** The header in lower case, letters and digits only. */
  keys: string[];
  lines: Line[];
  delimiter: string;
  /** Whether a spreadsheet needs a BOM to read a copy in UTF-8 as it read this. */
  needsBom: boolean;
}

/**
 * Reads a CSV file however a spreadsheet saved it. The header is the row, under the delimiter,
 * that `rate` scores highest. `expected` completes "it needs…" for a file in which none scores.
 */
export function readTable(file: string, rate: (keys: string[]) => number, expected: string): Table {
  const { text, needsBom } = readText(file);
  const headers = DELIMITERS.flatMap((delimiter) =>
    firstLines(text, delimiter).map((line, index) => {
      const keys = line.cells.map(keyOf);
      return { delimiter, index, keys, score: rate(keys), width: keys.filter(Boolean).length };
    }),
  );
  const [best] = headers
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.index - b.index || b.width - a.width);
  if (best === undefined) throw new UsageError(`${file} needs ${expected}. Add one and try again.`);

  let all: Line[];
  try {
    all = split(text, best.delimiter);
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${messageOf(error)}. Correct it and try again.`);
  }
  const [header, ...lines] = all.slice(best.index);
  const width = header.cells.length;
  for (const line of lines) {
    if (line.cells.slice(width).some(clean)) {
      const fault = 'has more cells than the header';
      throw lineError(file, line, `${fault}. Put quotes around a cell with "${best.delimiter}"`);
    }
    line.cells = Array.from({ length: width }, (_, i) => line.cells[i] ?? '');
  }
  const repeatsHeader = (line: Line): boolean => line.cells.every((c, i) => c === header.cells[i]);
  return {
    file,
    header: header.cells,
    keys: best.keys,
    lines: lines.filter((line) => !repeatsHeader(line) && !NO_DATA.test(clean(line.cells[0]))),
    delimiter: best.delimiter,
    needsBom,
  };
}

export function lineError(file: string, line: Line, fault: string): UsageError {
  return new UsageError(`Line ${line.number} of ${file} ${fault}, then try again.`);
}

/** A cell's value, without the padding and the marks that keep it text in a spreadsheet. */
export function clean(cell = ''): string {
  return cell
    .normalize('NFC')
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$|^'(?=[\d=+@-])/, '$1');
}

export function keyOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A number with either decimal mark. Three decimals could be thousands, as in 1,000. */
export function numberIn(cell: string): number | undefined {
  const text = clean(cell)
    .normalize('NFKC')
    .replace(/^[−–]/, '-')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/^([+-]) /, '$1');
  const isNumber = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(E[+-]\d\d?)?$/i.test(text);
  const isAmbiguous = /^[+-]?[1-9]\d{0,2},\d{3}$/.test(text);
  return isNumber && !isAmbiguous ? Number(text.replace(',', '.')) : undefined;
}

function readText(file: string): { text: string; needsBom: boolean } {
  let bytes: Buffer;
  try {
    if (fs.statSync(file).size > MAX_BYTES) throw new Error(`it is over ${MAX_BYTES / MB} MB`);
    bytes = fs.readFileSync(file);
  } catch (error) {
    throw new UsageError(`Cannot read ${file} (${messageOf(error)}). Name a CSV file.`);
  }
  const decoded = decode(bytes);
  if (decoded === undefined) {
    throw new UsageError(`${file} is not a CSV file. Save it from the spreadsheet as CSV.`);
  }
  const needsBom = bytes[0] === 0xef || decoded.encoding !== 'UTF-8';
  // Old programs end a file with Ctrl-Z.
  return { text: decoded.text.replace(/\cZ$/, ''), needsBom };
}

function firstLines(text: string, delimiter: string): Line[] {
  const lines: Line[] = [];
  try {
    split(text, delimiter, lines, HEADER_WITHIN);
  } catch {
    // The delimiter may be wrong. If it is right, reading the whole file reports the fault.
  }
  return lines;
}

function split(text: string, delimiter: string, lines: Line[] = [], limit = -1): Line[] {
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    to_line: limit,
    on_record(cells: string[], { lines: number }) {
      if (cells.some(clean)) lines.push({ number, cells });
      return null;
    },
  });
  return lines;
}
