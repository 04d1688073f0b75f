import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { fileNames } from './file-names';

const OUTPUTS = ['grades.csv', 'gradebook.csv', 'changes.csv', 'report.html'];
const EXTENSIONS = { results: '.json', feedback: '.txt' };
type Kind = keyof typeof EXTENSIONS;

/** What one run leaves for the next, beside the results. */
interface State {
  formatVersion: 1;
  /** How many runs have finished. */
  runs: number;
  /** These two files are relative to the output folder. */
  roster?: string;
  adjustments?: string;
  students: Known[];
}

interface Known {
  id: string;
  /** The name of their files, less the extension. */
  file: string;
  /** Every grade that a run has put in the gradebook for them. */
  exported: number[];
}

/** The output folder: each student's files, and what is remembered from run to run. */
export class OutFolder {
  /** Counts from 1. A run that was cut short keeps its number when it carries on. */
  readonly run: number;
  private readonly stateFile: string;
  private readonly state: State;
  private readonly students = new Map<string, Known>();

  /** Writes nothing yet, but refuses a folder in which the user's own files would be lost. */
  constructor(
    private readonly folder: string,
    inputs: (string | undefined)[],
  ) {
    const outputs = OUTPUTS.map((name) => path.resolve(folder, name));
    const taken = [path.resolve(folder), ...outputs];
    const input = inputs.find((file) => file !== undefined && taken.includes(path.resolve(file)));
    if (input !== undefined) {
      throw new UsageError(`The results would be written over ${input}. Choose another --out.`);
    }
    this.stateFile = path.join(folder, 'state.json');
    const stored = readStored<State>(this.stateFile);
    const foreign = [this.stateFile, ...outputs].find((file) => fs.existsSync(file));
    if (foreign !== undefined && !Array.isArray(stored?.students)) {
      throw new UsageError(
        `${foreign} is damaged or is not from "war class". Move it away, or choose another --out.`,
      );
    }
    this.state = stored ?? { formatVersion: 1, runs: 0, students: [] };
    this.run = this.state.runs + 1;
  }

  /** The file named now, or else last time, so that a forgotten flag loses nothing. */
  remembered(kind: 'roster' | 'adjustments', named?: string): string | undefined {
    if (named !== undefined) this.state[kind] = path.relative(this.folder, named);
    return named ?? (this.state[kind] && path.resolve(this.folder, this.state[kind]));
  }

  /** Starts a run. Returns the ids that have left the class, whose files move to `former/`. */
  begin(ids: string[]): string[] {
    const earlier = new Map(this.state.students.map((known) => [known.id, known]));
    for (const [id, file] of fileNames(ids)) {
      this.students.set(id, { id, file, exported: earlier.get(id)?.exported ?? [] });
    }
    for (const { id, file } of earlier.values()) {
      if (this.students.get(id)?.file !== file) this.retire(file);
    }
    this.save();
    return [...earlier.keys()].filter((id) => !this.students.has(id));
  }

  fileOf(kind: Kind, id: string): string {
    return path.join(this.folder, kind, (this.students.get(id) as Known).file + EXTENSIONS[kind]);
  }

  /** Leaves an unchanged file alone, so that its date tells whose feedback is new. */
  write(kind: Kind, id: string, text: string): void {
    const file = this.fileOf(kind, id);
    if (readText(file) !== text) writeAtomically(file, text);
  }

  hasExported(id: string, grade: number): boolean {
    return this.students.get(id)?.exported.includes(grade) ?? false;
  }

  finish(exported: ReadonlyMap<string, number> = new Map()): void {
    for (const [id, grade] of exported) {
      if (!this.hasExported(id, grade)) this.students.get(id)?.exported.push(grade);
    }
    this.state.runs = this.run;
    this.save();
  }

  private save(): void {
    const state: State = { ...this.state, students: [...this.students.values()] };
    writeAtomically(this.stateFile, `${JSON.stringify(state)}\n`);
  }

  private retire(file: string): void {
    for (const [kind, extension] of Object.entries(EXTENSIONS)) {
      const name = path.basename(file) + extension;
      const text = readText(path.join(this.folder, kind, name));
      if (text === undefined) continue;
      writeAtomically(path.join(this.folder, 'former', name), text);
      fs.rmSync(path.join(this.folder, kind, name));
    }
  }
}

/** Undefined for a file that is absent or damaged. */
export function readStored<T extends { formatVersion: 1 }>(file: string): T | undefined {
  let stored: { formatVersion?: unknown } | null;
  try {
    stored = JSON.parse(readText(file) ?? 'null');
  } catch {
    return undefined;
  }
  if (Number(stored?.formatVersion) > 1) {
    throw new UsageError(`${file} is from a later release. Update, or choose another --out.`);
  }
  return stored?.formatVersion === 1 ? (stored as T) : undefined;
}

function readText(file: string): string | undefined {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}
