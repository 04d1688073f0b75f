// All that feedback can learn from, or do to, the text of a student's program.
import type ts from 'typescript';
import { bounded } from '../compile/bounded';
import type { ChangedPlace, Location } from '../results/result';
import type { Files } from '../support/tree';
import { apply, changedPlaces, type Edit, showEdit } from './edit';
import { type Mutation, mutations } from './mutations';
import { Names } from './names';
import { changedArgument, lastingState, type Pointer } from './side-effects';
import { exportSlips } from './slips/declarations';
import { syntaxSlips } from './slips/syntax-errors';
import { smallEdits } from './small-edits';
import { choosesLine, switched } from './switched';
import { parse } from '../compile/syntax';
import { watched } from './watched';

/** Several times the longest honest program. Past it, a program gets no lines and no repair. */
const MAX_CHARACTERS = 40_000;

export class Inspection {
  private parsed: ts.SourceFile[] | undefined;

  /** `files` are the program's own, with no other part's among them. */
  constructor(
    private readonly files: Files,
    private readonly takingMethods: string[] = [],
  ) {}

  get isTooLong(): boolean {
    return Object.values(this.files).join('').length > MAX_CHARACTERS;
  }

  /** The program as it notes its own steps, and the line of each place that the notes name. */
  watched(): { files: Files; places: Location[] } {
    const places: Location[] = [];
    const files = this.each((source) => [[source.fileName, watched(source, places)]]);
    return { files: Object.fromEntries(files), places };
  }

  /** With no list of the lines that `ran`, all are taken to have. */
  smallEdits(ran?: Location[]): Edit[] {
    return this.each((source) => {
      const lines = new Set(
        ran?.filter(({ file }) => file === source.fileName).map(({ line }) => line),
      );
      return ran && lines.size === 0
        ? []
        : smallEdits(this.namesIn(source), (line) => !ran || lines.has(line));
    });
  }

  /** The edits that would put a mistake into correct code. */
  mutations(): Mutation[] {
    return this.each(mutations);
  }

  syntaxEdits({ file, line }: Location): Edit[] {
    return this.each((source) =>
      source.fileName === file ? syntaxSlips(file, source.text, line) : [],
    );
  }

  exportEdits(file: string, owner: string, method?: string): Edit[] {
    return this.each((source) =>
      source.fileName === file ? [...exportSlips(source, owner, method)] : [],
    );
  }

  /** One program that holds the edits, and the trial that turns on each one that it could hold. */
  switched(edits: Edit[]): { files: Files; trials: Map<Edit, object> } {
    const trials = new Map<Edit, object>();
    let nextId = 0;
    const files = this.each((source) => {
      const own = edits.filter(({ file }) => file === source.fileName);
      if (own.every(({ patches }) => patches.some(({ node }) => !node))) return [];
      const program = switched(source, own, nextId);
      nextId = program.nextId;
      program.trials.forEach((trial, position) => trial && trials.set(own[position], trial));
      return [[source.fileName, program.text]];
    });
    return { files: Object.fromEntries(files), trials };
  }

  /** The edits but for those to blame for a syntax error in the program that holds them. */
  without(
    edits: Edit[],
    { files, trials }: ReturnType<Inspection['switched']>,
    error: Location,
  ): Edit[] {
    const isToBlame = choosesLine(files[error.file] ?? '', error.line);
    const remarks = edits
      .filter((edit) => isToBlame(trials.get(edit) ?? {}))
      .map(({ remark }) => remark);
    return edits.filter(({ remark }) => !remarks.includes(remark));
  }

  apply(edit: Edit): Files {
    return apply(this.files, edit);
  }

  changedPlaces(edit: Edit): ChangedPlace[] {
    return changedPlaces(this.files, edit);
  }

  show(edit: Edit): string {
    return showEdit(this.files, edit);
  }

  /** `entry` matches the name of the function in which a call starts. */
  lastingState(entry: RegExp): Pointer[] {
    return this.each((source) => lastingState(this.namesIn(source), entry));
  }

  changedArgument(entry: RegExp): Pointer[] {
    return this.each((source) => changedArgument(this.namesIn(source), entry));
  }

  private namesIn(source: ts.SourceFile): Names {
    return new Names(source, this.takingMethods);
  }

  private each<T>(look: (source: ts.SourceFile) => T[]): T[] {
    const all = Object.entries(this.files);
    if (this.isTooLong) return [];
    return (
      bounded(() => (this.parsed ??= all.map(([file, text]) => parse(file, text))).flatMap(look)) ??
      []
    );
  }
}
