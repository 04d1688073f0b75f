// Reads the three folders of an assignment, and tells its skeletons from its provided files.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { isTestFile } from '../run/test-files';
import { importedFrom, importsOf, isRelative, resolveImport } from '../submission/imports';
import { decode } from '../support/decode';
import { UsageError } from '../support/errors';
import { type Files, pickFiles, readTree } from '../support/tree';

export interface AssignmentFiles {
  starter: Files;
  solution: Files;
  /** The keys are paths from the assignment's folder. */
  tests: Files;
  /**
   * The student writes these files of `starter/`, and the tests import them from `solution/`. Each
   * comes after those that it imports.
   */
  skeletons: string[];
  provided: Files;
  /** This is the test file in `starter/`, if there is one. */
  ownTests?: string;
}

const FOLDERS = ['starter', 'solution', 'tests'];

export const isAssignmentFolder = (folder: string): boolean =>
  FOLDERS.every((name) => existsSync(path.join(folder, name)));

/** Leaves out pictures and other files that are not text. */
function textsIn(folder: string, prefix = ''): Files {
  const entries = Object.entries(readTree(folder, prefix)).flatMap(([name, bytes]) => {
    const text = decode(bytes)?.text.replace(/\r\n?/g, '\n');
    return text === undefined ? [] : [[name, text]];
  });
  return Object.fromEntries(entries);
}

const isCode = (name: string): boolean => /\.([jt]s|json)$/.test(name);

/** A file reaches all that its imports reach and itself too, so it sorts after them. */
function inOrderOfImports(names: string[], versions: Files[]): string[] {
  const joined = Object.fromEntries(
    versions
      .flatMap(Object.keys)
      .map((name) => [name, versions.map((files) => files[name] ?? '').join('\n')]),
  );
  const reach = (name: string): number =>
    importedFrom([name], joined).filter((each) => names.includes(each)).length;
  return names.toSorted().sort((one, other) => reach(one) - reach(other));
}

export function readAssignmentFiles(folder: string): AssignmentFiles {
  const absent = FOLDERS.filter((name) => !existsSync(path.join(folder, name)));
  if (absent.length > 0) {
    throw new UsageError(
      `${folder} is not an assignment: it has no ${absent.join('/ or ')}/ folder. "war new NAME" makes one to start from.`,
    );
  }
  const [starter, solution] = ['starter', 'solution'].map((name) =>
    textsIn(path.join(folder, name)),
  );
  const tests = pickFiles(textsIn(path.join(folder, 'tests'), 'tests/'), isCode);

  const isInSolution = (target: string): boolean =>
    target.startsWith('solution/') && Object.hasOwn(solution, target.slice('solution/'.length));
  const imported = Object.entries(tests).flatMap(([file, text]) =>
    importsOf(text)
      .filter(isRelative)
      .flatMap(
        (specifier) =>
          resolveImport(file, specifier, isInSolution)?.slice('solution/'.length) ?? [],
      ),
  );
  const written = Object.keys(starter).filter(
    (name) => Object.hasOwn(solution, name) && !isTestFile(name),
  );
  // A file that is the same in both folders leaves the student nothing to write.
  const skeletons = inOrderOfImports(
    written.filter((name) => imported.includes(name) && starter[name] !== solution[name]),
    [starter, solution],
  );
  const provided = pickFiles(
    starter,
    (name) => isCode(name) && !skeletons.includes(name) && !isTestFile(name),
  );
  const ownTests = Object.keys(starter).filter(isTestFile).sort();
  if (ownTests.length > 1) {
    throw new UsageError(
      `starter/ has several test files (${ownTests.join(', ')}), and students' tests are graded from one. Join them, or move the others to tests/.`,
    );
  }
  return {
    starter,
    solution: pickFiles(solution, isCode),
    tests,
    skeletons,
    provided,
    ownTests: ownTests[0],
  };
}
