// This file works out what must not reach students: which code, which names and which number.
import { transformSync } from 'esbuild';
import ts from 'typescript';
import type { StaffGrader } from '../grade/prepare';
import { isHidden, isTestFile } from '../run/test-files';
import { type Files, filesUnder, pickFiles } from '../support/tree';
import { passagesOf, tokensOf } from './passages';

export interface Secrets {
  /**
   * Each passage leads to its file. `shapes` match under any names, and `passages` word for word.
   */
  shapes: Map<number, string>;
  passages: Map<number, string>;
  /** A file that is too short to have a passage is matched by all of its tokens. */
  shortFiles: Map<string, string>;
  hiddenIds: string[];
  seed: number;
}

export interface Sources {
  starter: Files;
  solution: Files;
  tests: Files;
}

/** Fewer tokens than this can be a file that only passes on an import. */
const SHORTEST_FILE = 12;

const parse = (text: string): ts.SourceFile =>
  ts.createSourceFile('file.ts', text, ts.ScriptTarget.Latest, true);
const printer = ts.createPrinter({ removeComments: true });

/** Code could leak as it is written or as it is compiled, so this gives the tokens of both. */
function formsOf(text: string): string[][] {
  const source = parse(text);
  const printed = source.statements
    .filter((statement) => !ts.isImportDeclaration(statement))
    .map((statement) => printer.printNode(ts.EmitHint.Unspecified, statement, source))
    .join('\n');
  try {
    return [printed, transformSync(printed, { loader: 'ts' }).code].map(tokensOf);
  } catch {
    // Code with a syntax error has no compiled form.
    return [tokensOf(printed)];
  }
}

function nameOf(node: ts.Node): string | undefined {
  const named = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
  return ts.getNameOfDeclaration(named as ts.Declaration)?.getText();
}

/**
 * A skeleton rightly shares a declaration that the solution has under the same name. This blanks
 * the others, and any second one of a name, which could be the solution pasted in.
 */
function declaredInBoth(skeleton: string, solution: string): string {
  let text = skeleton;
  function compare(own: readonly ts.Node[], theirs: readonly ts.Node[]): void {
    const left = [...theirs];
    for (const node of own) {
      const index = left.findIndex(
        (each) => each.kind === node.kind && nameOf(each) === nameOf(node),
      );
      const [twin] = index < 0 ? [] : left.splice(index, 1);
      if (!twin) text = text.slice(0, node.pos).padEnd(node.end) + text.slice(node.end);
      else if (ts.isClassDeclaration(node)) compare(node.members, (twin as typeof node).members);
    }
  }
  compare(parse(skeleton).statements, parse(solution).statements);
  return text;
}

function passagesIn(secret: Files, open: string[], exact: boolean): Map<number, string> {
  const of = (text: string): number[] =>
    formsOf(text).flatMap((form) => passagesOf(form, { exact }));
  const shared = new Set(open.flatMap(of));
  return new Map(
    Object.entries(secret).flatMap(([file, text]) =>
      of(text).flatMap((passage) => (shared.has(passage) ? [] : [[passage, file] as const])),
    ),
  );
}

/** `parts` are the files that students write. */
export function secretCodeIn(
  { starter, solution, tests }: Sources,
  parts: string[],
): Omit<Secrets, 'hiddenIds' | 'seed'> {
  const isSame = (file: string): boolean =>
    file in starter && `${formsOf(starter[file])[0]}` === `${formsOf(solution[file])[0]}`;
  // A file that is alike in both folders is provided, unless the student is meant to write it.
  const unprovided = pickFiles(solution, (file) => parts.includes(file) || !isSame(file));
  const secret = pickFiles(
    { ...pickFiles(tests, isHidden), ...filesUnder('solution/', unprovided) },
    (file) => /\.[jt]s$/.test(file),
  );
  const programs = pickFiles(secret, (file) => !isTestFile(file));
  const skeletons = Object.keys(solution)
    .filter((file) => file in starter && /\.[jt]s$/.test(file) && !isTestFile(file))
    .filter((file) => !parts.includes(file) || !isSame(file))
    .map((file) => declaredInBoth(starter[file], solution[file]));
  // Tests look alike, and a hidden one may repeat lines of a visible one.
  const openTests = Object.values({
    ...pickFiles(tests, (file) => !isHidden(file) && isTestFile(file)),
    ...pickFiles(starter, isTestFile),
  });
  const shapes = passagesIn(programs, skeletons, false);
  const found = new Set(shapes.values());
  const shortFiles = Object.entries(pickFiles(programs, (file) => !found.has(file))).flatMap(
    ([file, text]) =>
      formsOf(text)
        .map((tokens) => tokens.filter((token) => token !== 'export'))
        .filter(({ length }) => length >= SHORTEST_FILE)
        .map((tokens) => [tokens.join(' '), file] as const),
  );
  return {
    shapes,
    passages: passagesIn(pickFiles(secret, isTestFile), openTests, true),
    shortFiles: new Map(shortFiles),
  };
}

export function secretsOf({ assignment, settings, suite, authored }: StaffGrader): Secrets {
  const solution = assignment.solutionFor(settings);
  const starter = assignment.starterFor({ ...settings, dropParts: [] });
  const inSolution = Object.values(solution).join('\n');
  return {
    ...secretCodeIn(
      { starter, solution, tests: suite.files },
      assignment.parts.map(({ file }) => file),
    ),
    // An id of one word is a common word, and one that the solution uses is the subject's own term.
    hiddenIds: authored.tests
      .filter(({ visibility }) => visibility === 'hidden')
      .map(({ id }) => id)
      .filter((id) => id.includes('-') && !inSolution.includes(id)),
    seed: suite.seed!,
  };
}
