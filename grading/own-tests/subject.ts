// What a student's tests are run on.
import type { PublicAssignment } from '../assignment/assignment';
import type { Code } from '../run/code';
import type { Implementation } from './implementation';
import type { Subject } from './test-file';

export const exportsOf = (code: Code, file: string): string[] =>
  code
    .use(file, (exports: object) => Object.keys(exports))
    .value?.filter((name) => name !== '__esModule') ?? [];

export function subjectOf(
  { parts, ownTests }: PublicAssignment,
  tested: Subject['tested'],
  correct: Implementation[],
): Subject {
  const reloaded = parts.filter(({ reloads }) => reloads).map(({ file }) => file);
  return { file: ownTests!.file, tested, reloaded, correct };
}
