// This class offers all that feedback can learn from, or do to, the text of a student's program.
import type ts from 'typescript';
import { bounded } from '../compile/bounded';
import { parse } from '../compile/syntax';
import { checkerFor, withTypes } from '../compile/type-check';
import type { ChangedPlace, Location } from '../results/result';
import type { Files } from '../support/tree';
import { apply, changedPlaces, type Edit, showPlaces } from './edit';
import { type Mutation, mutations } from './mutations';
import { Names } from './names';
import { crashSlips, topLevelSlips } from './slips/crashes';
import { exportSlips, helperExportSlips } from './slips/exports';
import { foreignSyntax } from './slips/foreign-syntax';
import { syntaxSlips } from './slips/syntax-errors';
import { smallEdits } from './small-edits';
import { choosesLine, switched } from './switched';
import { Types } from './types';
import { type Place, watched } from './watched';

/**
 * This is several times the longest honest program. Past it, a program gets no lines and no repair.
 */
const MAX_CHARACTERS = 40_000;

export class Inspection {
  /** Some work on the text was given up, because it took too long or the text is too long. */
  wasCutShort = false;
  private parsed: ts.SourceFile[] | undefined;
  private types: Types | undefined;
  private watchedProgram: { files: Files; places: Place[] } | undefined;

  /** `files` are the program's own, with no other part's among them. */
  constructor(
    private readonly files: Files,
    private readonly takingMethods: string[] = [],
    private readonly provided: Files = {},
  ) {}

  /**
   * This gives the program as it notes its own steps, and the line of each place that the notes
   * name.
   */
  watched(): { files: Files; places: Place[] } {
    if (this.watchedProgram) return this.watchedProgram;
    const places: Place[] = [];
    const files = this.each((source) => [[source.fileName, watched(source, places)]]);
    return (this.watchedProgram = { files: Object.fromEntries(files), places });
  }

  /** With no list of the lines that `ran`, all are taken to have. */
  smallEdits(ran?: Location[], expected = ''): Edit[] {
    return this.eachWithTypes((names) => {
      const own = ran?.filter(({ file }) => file === names.source.fileName);
      const lines = new Set(own?.map(({ line }) => line));
      return ran && lines.size === 0
        ? []
        : smallEdits(names, (line) => !ran || lines.has(line), expected);
    });
  }

  /** This gives the edits that would put a mistake into correct code. */
  mutations(): Mutation[] {
    return this.each(mutations);
  }

  /** A habit of another language is mended first, even if the file has other syntax errors too. */
  syntaxEdits({ file, line }: Location): Edit[] {
    return this.each(({ fileName, text }) => {
      if (fileName !== file) return [];
      const [habit] = foreignSyntax(file, text);
      return habit ? [habit] : syntaxSlips(file, text, line);
    });
  }

  /** This gives the edits for an exception at this place that the text alone explains. */
  crashEdits({ file, line }: Location): Edit[] {
    return this.eachWithTypes((names) =>
      names.source.fileName === file ? crashSlips(names, line) : [],
    );
  }

  /** This gives the same for exceptions that the code may catch itself, and so hide. */
  caughtCrashEdits(): Edit[] {
    const catches = Object.values(this.files).some((text) => /\bcatch\b/.test(text));
    return catches ? this.eachWithTypes((names) => crashSlips(names)) : [];
  }

  /** `stack` holds the places that were running when the import of a file threw. */
  topLevelEdits(stack: Location[]): Edit[] {
    return this.eachWithTypes((names) =>
      topLevelSlips(
        names,
        stack.filter(({ file }) => file === names.source.fileName).map(({ line }) => line),
      ),
    );
  }

  exportEdits(file: string, missing: string[][], asked: string[]): Edit[] {
    return this.each((source) =>
      source.fileName === file ? exportSlips(source, missing, asked) : [],
    );
  }

  helperExportEdits(): Edit[] {
    const hasHelpers = Object.keys(this.files).length > 1;
    return hasHelpers ? this.each((source) => helperExportSlips(source, this.sources())) : [];
  }

  /**
   * This gives one program that holds the edits, and the trial that turns on each one that it could
   * hold.
   */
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

  /**
   * This gives the edits but for those to blame for a syntax error in the program that holds them.
   */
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
    return showPlaces(this.changedPlaces(edit));
  }

  private sources(): ts.SourceFile[] {
    return (this.parsed ??= Object.entries(this.files).map(([file, text]) => parse(file, text)));
  }

  private within<T>(bounds: typeof withTypes, work: (isAnotherTry: boolean) => T[]): T[] {
    const isTooLong = Object.values(this.files).join('').length > MAX_CHARACTERS;
    const found = isTooLong ? undefined : bounds(work);
    this.wasCutShort ||= !found;
    return found ?? [];
  }

  private each<T>(look: (source: ts.SourceFile) => T[]): T[] {
    return this.within(bounded as typeof withTypes, () => this.sources().flatMap(look));
  }

  private eachWithTypes<T>(look: (names: Names) => T[]): T[] {
    return this.within(withTypes, (isAnotherTry) => {
      // A try that was interrupted may have left the trees half bound.
      if (isAnotherTry) [this.parsed, this.types] = [undefined, undefined];
      const types = (this.types ??= new Types(checkerFor(this.sources(), this.provided)));
      return this.sources().flatMap((source) =>
        look(new Names(source, this.takingMethods, types, this.provided)),
      );
    });
  }
}
