// A decision is one thing that staff have said about a student, in an adjustments file or on a marking sheet.
import { hashOf } from '../../support/hash';

/** A subject is the work that a decision was made about. */
export interface Subject {
  /** This is a hash of the student's files. */
  files: string;
  /** For an override, this is the tests' score that it replaces, such as "38.5 of 55". */
  testsGave?: string;
}

export interface Decision {
  /** The id is the same in every run, and tells this decision from the student's others. */
  id: string;
  student: string;
  /** A `withdrawal` does nothing but replace other decisions. */
  kind: 'accept' | 'points' | 'override' | 'mark' | 'comment' | 'withdrawal';
  part?: string;
  /** This is the number or the comment, as it was written. */
  text: string;
  reason: string;
  file: string;
  line: number;
  /** Only a row that the report saved has these. */
  saved?: Subject & { marker: string; replaces: string[]; confirms: string[] };
}

/** Gives each row of a hand-written file an id that lasts while the row says the same. */
export function withIds(rows: (Omit<Decision, 'id'> & { id?: string })[]): Decision[] {
  const repeats = new Map<string, number>();
  return rows.map((row) => {
    const content = JSON.stringify([row.kind, row.part, row.text, row.reason]);
    const key = `${row.student} ${content}`;
    repeats.set(key, (repeats.get(key) ?? 0) + 1);
    return { ...row, id: row.id ?? `h${hashOf(content + repeats.get(key)).slice(0, 12)}` };
  });
}

/**
 * Returns the decisions that no other has replaced. A saved row counts once, even if several files
 * have it.
 */
export function inForce(all: Decision[]): Decision[] {
  const replaced = new Set(all.flatMap(({ saved }) => saved?.replaces ?? []));
  const isRepeat = (one: Decision, index: number): boolean =>
    one.saved !== undefined &&
    all.slice(0, index).some(({ id, text }) => id === one.id && text === one.text);
  return all.filter(
    (one, index) => one.kind !== 'withdrawal' && !replaced.has(one.id) && !isRepeat(one, index),
  );
}

/** Returns a text such as "line 2 of marks.csv". */
export function placeOf({ file, line, saved }: Decision): string {
  const name = file.split(/[\\/]/).at(-1);
  return `line ${line} of ${name}${saved?.marker ? ` (${saved.marker})` : ''}`;
}
