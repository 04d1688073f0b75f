// Merges an assignment's stated options with what its folder shows. The options win.
import type { ProgramPart } from '../feedback/part';
import { partIdOf } from '../run/test-files';
import { importedFrom } from '../submission/imports';
import type { AssignmentOptions, OwnTestsPart } from './assignment';
import type { AssignmentFiles } from './folder';

export const OPTIONS_FILE = 'tests/assignment.ts';
export const SECRET_OPTIONS_FILE = 'tests/secret/assignment.ts';

export function partsFrom(skeletons: string[], ...layers: AssignmentOptions[]): ProgramPart[] {
  const stated = layers.flatMap(({ parts = [] }) => parts);
  return [...new Set([...stated.map(({ file }) => file), ...skeletons])].map((file) =>
    Object.assign(
      { id: partIdOf(file), title: partIdOf(file), file },
      ...stated.filter((part) => part.file === file),
    ),
  );
}

/**
 * A test file is about the parts that it imports, itself or through helpers, in the starter or the
 * solution. One that imports no part is about them all.
 */
function filesTestedBy(
  testFile: string,
  { starter, solution }: AssignmentFiles,
  partFiles: string[],
): string[] {
  // The parts are blanked, since what they import in turn is not under test.
  const blanks = Object.fromEntries(partFiles.map((file) => [file, '']));
  const imported = [starter, solution].flatMap((files) =>
    importedFrom([testFile], { ...files, ...blanks }),
  );
  const tested = partFiles.filter((file) => imported.includes(file));
  return tested.length > 0 ? tested : partFiles;
}

export function ownTestsFrom(
  files: AssignmentFiles,
  parts: ProgramPart[],
  ...layers: AssignmentOptions[]
): OwnTestsPart | undefined {
  if (files.ownTests === undefined) return undefined;
  const part: Omit<OwnTestsPart, 'testedFiles'> = Object.assign(
    { id: 'own-tests', title: 'Your own tests', file: files.ownTests },
    ...layers.map(({ ownTests }) => ownTests),
  );
  const partFiles = parts.map(({ file }) => file);
  return {
    ...part,
    testedFiles: part.tested
      ? Object.keys(part.tested)
      : filesTestedBy(part.file, files, partFiles),
  };
}

/** Finds the rules' ids, such as `B2`, in the first cells of the text's tables. */
export function rulesIn(text: string): string[] {
  return [...text.matchAll(/^\| *([A-Z]\d+) *\|/gm)].map(([, id]) => id);
}
