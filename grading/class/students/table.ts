import fs from 'node:fs';
import { parse } from 'csv-parse/sync';
import { decode } from '../../support/decode';
import { MB } from '../../submission/limits';
import { messageOf, UsageError } from '../../support/errors';

const MAX_BYTES = 20 * MB;
const DELIMITERS = [',', ';', '\t', '|'];
/** The header must be among this many lines, since a title or a note may come first. */
const HEADER_WITHIN = 20;
/** This matches the first cell of a row that a spreadsheet or a pasted code block adds. */
const NO_DATA = /^(total:?|```\w*)$/i;

export interface Line {
  number: number;
  /** The cells are as written, and there are as many as the header has. */
  cells: string[];
}

export interface Table {
  file: string;
  header: string[];
  /** The keys are the header's cells in lower case, with letters and digits only. */
  keys: string[];
  lines: Line[];
  delimiter: string;
  /**
   * A UTF-8 copy of this file needs a byte order mark, for a spreadsheet to read it in the same
   * way.
   */
  needsBom: boolean;
}

/**
 * Reads a CSV file however a spreadsheet saved it. It tries each delimiter, and takes as the header
 * the row that `rate` scores highest. If no row scores, the error says that the file needs
 * `expected`.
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

/** Returns a cell's value, without the padding and the marks that keep it text in a spreadsheet. */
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

/**
 * Reads a number with either decimal mark. It refuses 1,000 and the like, where the comma could
 * mark thousands.
 */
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
