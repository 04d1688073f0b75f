import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../../support/files';
import { asJson } from '../../support/json';
import type { Concern } from '../concern';
import type { Kept, Stored } from '../grade/stored';
import type { Student } from '../students/match';
import { changeClass, guardNewcomers, moveWithin } from './former';
import { realPathOf } from '../../support/paths';
import { guardContents } from './guards';
import { type Kind, LATER_OUTPUTS, pathFor, SPARE_STATE, STATE } from './layout';
import { type Loaded, loadState } from './load-state';
import type { Inputs } from './remembered';
import {
  emptyState,
  type KnownStudent,
  type Read,
  readBytes,
  readKept,
  readResult,
  readText,
  sealed,
  type State,
} from './stored-files';

const LOSSES = {
  results:
    'It was made again, without the history of their score. The last changes.csv, in damaged/, has that history.',
  kept: 'It held their files from earlier downloads. If this run lacks one of those downloads, run again and name them all.',
};

/** The output folder holds each student's files, and what is remembered from run to run. */
export class OutFolder {
  /** Runs count from 1. A run that was cut short keeps its number when it carries on. */
  readonly run: number;
  readonly state: State;
  readonly loaded: Loaded;
  /** These report stored files that were damaged. */
  readonly concerns: Concern[] = [];
  private readonly students = new Map<string, KnownStudent>();
  private forgotten = new Set<string>();

  /** Writes nothing yet, but refuses a folder in which the user's own files would be lost. */
  constructor(readonly folder: string) {
    this.loaded = loadState(folder);
    guardContents(folder, this.loaded.state?.written);
    this.state = this.loaded.state ?? emptyState();
    this.run = this.state.runs + 1;
  }

  pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  /**
   * The returned path is the same on every system, and stays right if the class is moved with its
   * inputs.
   */
  relative(file: string): string {
    return path.relative(realPathOf(this.folder), realPathOf(file)).replaceAll(path.sep, '/');
  }

  /** Starts a run. Returns those who have left the class, whose files move to `former/`. */
  begin(students: Student[], inputs: Inputs, forgotten: string[]): KnownStudent[] {
    const { state } = this;
    const { damage, isRebuilt } = this.loaded;
    if (!isRebuilt) guardNewcomers(this.folder, state, students);
    if (damage) this.setAside(damage.file, damage.message);
    const left = changeClass(this.folder, state, students);
    let next =
      1 + Math.max(-1, ...[...state.students, ...state.former].map(({ number = -1 }) => number));
    for (const known of state.students) {
      known.number ??= next++;
      this.students.set(known.id, known);
    }
    if (state.runs === 0) state.startedIn = this.relative('.');
    this.forgotten = new Set(forgotten);
    state.written = LATER_OUTPUTS;
    state.roster = inputs.roster && this.relative(inputs.roster);
    state.settings = inputs.settings && this.relative(inputs.settings);
    for (const list of ['adjustments', 'marks', 'compare'] as const) {
      state[list] = inputs[list].map((file) => this.relative(file));
    }
    this.saveState();
    return left;
  }

  /** Reads what earlier runs stored about a student. A damaged file is reported and set aside. */
  read(id: string): { result?: Stored; kept?: Kept; isForgotten: boolean } {
    const known = this.students.get(id)!;
    const result = this.check('results', id, readResult, !known.isNew);
    const isForgotten = this.forgotten.has(id);
    if (isForgotten) return { result, isForgotten };
    const kept = this.check('kept', id, readKept, result?.basis !== undefined && !known.lacksFiles);
    known.lacksFiles = kept ? undefined : true;
    return { result, kept, isForgotten };
  }

  /** The student's files are written first, so that no result is ever on disk without them. */
  save(result: Stored, kept?: Kept, earlier?: Kept): void {
    const { student } = result;
    const isSame =
      kept?.run === earlier?.run &&
      JSON.stringify(kept?.attempts) === JSON.stringify(earlier?.attempts);
    if (kept && !isSame) this.write('kept', student, sealed(kept));
    this.write('results', student, asJson(result));
    if (kept) this.students.get(student)!.lacksFiles = undefined;
    else fs.rmSync(this.fileOf('kept', student), { force: true });
  }

  /** Returns the student's entry in the state. Changes to it are saved when the run finishes. */
  known(id: string): KnownStudent {
    return this.students.get(id)!;
  }

  fileOf(kind: Kind, id: string): string {
    return this.pathOf(pathFor(kind, this.students.get(id)!.file));
  }

  /** Leaves an unchanged file alone, so that its date tells whose feedback is new. */
  write(kind: Kind, id: string, text: string): void {
    const file = this.fileOf(kind, id);
    const bytes = Buffer.from(text);
    if (!readBytes(file)?.equals(bytes)) writeAtomically(file, bytes);
  }

  /** Returns the grades that earlier runs put in the gradebook for a student, the latest last. */
  exported(id: string): number[] {
    return this.students.get(id)?.exported ?? [];
  }

  finish(exported: ReadonlyMap<string, number> = new Map()): void {
    for (const known of this.students.values()) {
      const grade = exported.get(known.id);
      if (grade !== undefined)
        known.exported = [...known.exported.filter((each) => each !== grade), grade];
      known.isNew = undefined;
    }
    this.state.runs = this.run;
    this.saveState();
  }

  private saveState(): void {
    const text = sealed(this.state);
    for (const name of [SPARE_STATE, STATE]) writeAtomically(this.pathOf(name), text);
  }

  private check<T extends { student: string }>(
    kind: keyof typeof LOSSES,
    id: string,
    read: (file: string) => Read<T>,
    isDue: boolean,
  ): T | undefined {
    const place = pathFor(kind, this.students.get(id)!.file);
    const stored = read(this.pathOf(place));
    if (typeof stored === 'object' && stored.student === id) return stored;
    if (stored || isDue)
      this.setAside(place, `${place} was ${stored ? 'damaged' : 'gone'}. ${LOSSES[kind]}`, id);
    return undefined;
  }

  /**
   * Moves a file to damaged/, with copies of the last run's tables, which may hold what the file
   * did.
   */
  private setAside(place: string, message: string, student?: string): void {
    const aside = (name: string): string => path.join('damaged', `run-${this.run}`, name);
    moveWithin(this.folder, place, aside(place));
    for (const name of ['grades.csv', 'changes.csv']) {
      const text = fs.existsSync(this.pathOf(aside(name)))
        ? undefined
        : readText(this.pathOf(name));
      if (text !== undefined) writeAtomically(this.pathOf(aside(name)), text);
    }
    this.concerns.push({ kind: 'damaged', student, message });
  }
}
