// Merges an assignment's stated options with what its folder shows. The options win.
import type { ProgramPart } from '../feedback/part';
import { partIdOf } from '../run/test-files';
import type { AssignmentOptions, OwnTestsPart } from './assignment';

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

export function ownTestsFrom(
  file: string | undefined,
  ...layers: AssignmentOptions[]
): OwnTestsPart | undefined {
  if (file === undefined) return undefined;
  return Object.assign(
    { id: 'own-tests', title: 'Your own tests', file },
    ...layers.map(({ ownTests }) => ownTests),
  );
}

/** Finds the rules' ids, such as `B2`, in the first cells of the text's tables. */
export function rulesIn(text: string): string[] {
  return [...text.matchAll(/^\| *([A-Z]\d+) *\|/gm)].map(([, id]) => id);
}
