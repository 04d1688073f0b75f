import fs from 'node:fs';
import path from 'node:path';
import { rename, writeAtomically } from '../../support/files';
import { asJson } from '../../support/json';
import type { Concern } from '../concern';
import type { Kept, Stored } from '../grade/stored';
import type { Named } from '../students/sheet';
import { fileNames } from './file-names';
import { guardContents, notOurs, realPathOf } from './guards';
import { type Kind, KINDS, LATER_OUTPUTS, placeOf, SPARE_STATE, STATE } from './layout';
import { type Loaded, loadState } from './load-state';
import type { Inputs } from './remembered';
import {
  DAMAGED,
  emptyState,
  type Known,
  readKept,
  readResult,
  readText,
  sealed,
  type State,
} from './stored-files';

/** The output folder: each student's files, and what is remembered from run to run. */
export class OutFolder {
  /** Counts from 1. A run that was cut short keeps its number when it carries on. */
  readonly run: number;
  readonly state: State;
  readonly loaded: Loaded;
  /** About stored files that were damaged. */
  readonly concerns: Concern[] = [];
  private readonly students = new Map<string, Known>();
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

  /** The same on every system, and wherever the class is moved with its inputs. */
  relative(file: string): string {
    return path.relative(realPathOf(this.folder), realPathOf(file)).replaceAll(path.sep, '/');
  }

  /** Starts a run. Returns those who have left the class, whose files move to `former/`. */
  begin(students: Named[], inputs: Inputs, forgotten: string[]): Known[] {
    const { state } = this;
    const current = new Map(state.students.map((known) => [known.id, known]));
    const former = new Map(state.former.map((known) => [known.id, known]));
    const files = fileNames(students.map(({ id }) => id));
    const taken = new Set(state.students.map(({ file }) => file.toLowerCase()));
    for (const { id, name, email } of students) {
      const file = files.get(id)!;
      const places = taken.has(file.toLowerCase()) || this.loaded.isRebuilt ? [] : KINDS;
      const own = places.map((kind) => this.pathOf(placeOf(kind, file))).find(fs.existsSync);
      if (own !== undefined && !former.has(id)) throw notOurs(own);
      const known = current.get(id) ?? former.get(id) ?? { exported: [], isNew: true };
      this.students.set(id, { ...known, id, file, name, email });
    }

    const { damage } = this.loaded;
    if (damage) this.setAside(damage.file, damage.message);
    const moved = state.students.filter(({ id, file }) => files.get(id) !== file);
    for (const known of moved) {
      this.move(known.file, known.file, true);
      former.set(known.id, known);
    }
    for (const [id, file] of files) {
      if (current.get(id)?.file === file) continue;
      // The first release did not list its former students.
      const old = former.get(id)?.file ?? file;
      const result = readResult(this.pathOf(placeOf('results', old, true)));
      if (typeof result === 'object' ? result.student === id : former.has(id))
        this.move(old, file, false);
      former.delete(id);
    }
    this.forgotten = new Set(forgotten);
    state.former = [...former.values()];
    state.written = LATER_OUTPUTS;
    state.roster = inputs.roster && this.relative(inputs.roster);
    for (const list of ['adjustments', 'marks', 'compare'] as const) {
      state[list] = inputs[list].map((file) => this.relative(file));
    }
    this.saveState();
    return moved.filter(({ id }) => !files.has(id));
  }

  /** What earlier runs stored of a student. A damaged file is named and set aside. */
  read(id: string): { result?: Stored; kept?: Kept; isForgotten: boolean } {
    const { file, isNew } = this.students.get(id)!;
    const own = <T extends { student: string }>(
      kind: Kind,
      read: (file: string) => T | typeof DAMAGED | undefined,
      isDue: boolean,
      loss: string,
    ): T | undefined => {
      const place = placeOf(kind, file);
      const stored = read(this.pathOf(place));
      if (typeof stored === 'object' && stored.student === id) return stored;
      if (stored || isDue)
        this.setAside(place, `${place} was ${stored ? 'damaged' : 'gone'}. ${loss}`, id);
      return undefined;
    };
    const result = own(
      'results',
      readResult,
      !isNew,
      'It was made again, without the history of their score, which damaged/ has in the last changes.csv.',
    );
    const isForgotten = this.forgotten.has(id);
    if (isForgotten) return { result, isForgotten };
    const isDue = result?.basis !== undefined && this.students.get(id)!.lacksFiles !== true;
    const kept = own(
      'kept',
      readKept,
      isDue,
      'It held their files from earlier downloads. If this run lacks one of those, run again with all of them.',
    );
    this.students.get(id)!.lacksFiles = kept ? undefined : true;
    return { result, kept, isForgotten };
  }

  /** The files first, so that no result is ever without them. */
  save(result: Stored, kept?: Kept): void {
    const { student } = result;
    if (kept) this.write('kept', student, sealed(kept));
    this.write('results', student, asJson(result));
    if (kept) this.students.get(student)!.lacksFiles = undefined;
    else fs.rmSync(this.fileOf('kept', student), { force: true });
  }

  fileOf(kind: Kind, id: string): string {
    return this.pathOf(placeOf(kind, this.students.get(id)!.file));
  }

  /** Leaves an unchanged file alone, so that its date tells whose feedback is new. */
  write(kind: Kind, id: string, text: string): void {
    const file = this.fileOf(kind, id);
    if (readText(file) !== text) writeAtomically(file, text);
  }

  /** The grades that earlier runs put in the gradebook for a student, the latest last. */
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

  /** Moves a file that may be absent, over any that is in its way. */
  shift(from: string, to: string): void {
    if (!fs.existsSync(this.pathOf(from))) return;
    fs.mkdirSync(path.dirname(this.pathOf(to)), { recursive: true });
    rename(this.pathOf(from), this.pathOf(to));
  }

  private saveState(): void {
    const text = sealed({ ...this.state, students: [...this.students.values()] });
    for (const name of [SPARE_STATE, STATE]) writeAtomically(this.pathOf(name), text);
  }

  private move(from: string, to: string, isLeaving: boolean): void {
    for (const kind of KINDS)
      this.shift(placeOf(kind, from, !isLeaving), placeOf(kind, to, isLeaving));
  }

  /** The last run's tables go with it, as they may hold what the file did. */
  private setAside(place: string, message: string, student?: string): void {
    const aside = (name: string): string => path.join('damaged', `run-${this.run}`, name);
    this.shift(place, aside(place));
    for (const name of ['grades.csv', 'changes.csv']) {
      const text = fs.existsSync(this.pathOf(aside(name)))
        ? undefined
        : readText(this.pathOf(name));
      if (text !== undefined) writeAtomically(this.pathOf(aside(name)), text);
    }
    this.concerns.push({ kind: 'damaged', student, message });
  }
}
