// Decides which of a test file's imports mean the code under test, however the student named it.
import { posix } from 'node:path';
import type { TestedBy } from '../compile/program';
import type { TestPlan } from '../sandbox/protocol';
import { isRelative, relativeImports, resolveImport } from '../submission/imports';
import { plainName } from '../submission/names';
import type { Files } from '../support/tree';

function reachedFrom(first: string, files: Files): Set<string> {
  const reached = new Set([first]);
  for (const from of reached) {
    for (const specifier of relativeImports(files[from])) {
      const file = resolveImport(from, specifier, (path) => Object.hasOwn(files, path));
      if (file !== undefined) reached.add(file);
    }
  }
  return reached;
}

const isNamedLike = (path: string, file: string): boolean =>
  plainName(`${posix.basename(path).replace(/\.[jt]s$/, '')}.ts`) === plainName(file);

/** `name` is an export, or a class and one of its methods. */
function declares(text: string, name: string): boolean {
  const [owner, method = ''] = name.replaceAll('$', '\\$').split('.');
  const declaration = new RegExp(`\\b(class|const|function|namespace)\\s+${owner}\\b`);
  return declaration.test(text) && text.includes(method);
}

export function testedBy(testFile: string, tested: TestPlan['tested'], files: Files): TestedBy {
  const graded = Object.keys(tested);
  const imported = reachedFrom(testFile, files);

  /**
   * Beside the graded file itself, one that differs from it is the student's model of the rules.
   */
  function isModel(file: string, of: string): boolean {
    const gradedFile = Object.keys(files).find((each) => each.toLowerCase() === of.toLowerCase());
    if (gradedFile === undefined || !imported.has(gradedFile)) return false;
    return (
      !reachedFrom(gradedFile, files).has(file) && files[file].trim() !== files[gradedFile].trim()
    );
  }

  return (specifier, file) => {
    const named = graded.find((each) => isNamedLike(file ?? specifier, each));
    if (file === undefined) return named ?? (isRelative(specifier) ? graded[0] : undefined);
    if (graded.includes(file)) return file;
    const meant =
      named ?? graded.find((each) => tested[each].some((name) => declares(files[file], name)));
    return file === testFile || meant === undefined || isModel(file, meant) ? undefined : meant;
  };
}
