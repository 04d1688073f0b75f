// Decides which of a test file's imports mean the code under test, however the student named it.
import { posix } from 'node:path';
import type { Testing } from '../../compile/program';
import type { Files } from '../../compile/resolve';
import { isRelative, relativeImports, resolveImport } from '../../submission/imports';
import { plainName } from '../../submission/names';
import type { OwnTestsSpec } from '../student-code';

export function subjectFiles({ file: tests, subject }: OwnTestsSpec, files: Files): Testing {
  const isNamedLikeIt = (path: string): boolean =>
    plainName(`${posix.basename(path).replace(/\.[jt]s$/, '')}.ts`) === plainName(subject.file);
  const declares = new RegExp(`\\b(class|const|namespace)\\s+${subject.owner}\\b`);
  const couldBeIt = (file: string): boolean =>
    file !== tests &&
    (isNamedLikeIt(file) || (declares.test(files[file]) && files[file].includes(subject.method)));

  // Beside the graded file itself, one that differs from it is the student's model of the rules.
  const graded = Object.keys(files).find(
    (file) => file.toLowerCase() === subject.file.toLowerCase(),
  );
  const usesGraded = graded !== undefined && reachedFrom(tests, files).has(graded);
  const itsParts = usesGraded ? reachedFrom(graded, files) : undefined;
  const isModel = (file: string): boolean =>
    !!itsParts && !itsParts.has(file) && files[file].trim() !== files[graded!].trim();

  return {
    isSubject: (specifier, file) =>
      file === undefined
        ? isRelative(specifier) || isNamedLikeIt(specifier)
        : couldBeIt(file) && !isModel(file),
  };
}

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
