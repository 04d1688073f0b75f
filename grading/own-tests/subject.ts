// What the grading of a student's tests has in common at home and on submission.
import type { PublicAssignment } from '../assignment/assignment';
import type { Outcomes } from '../results/outcome';
import type { Rubric } from '../results/rubric';
import type { Code } from '../run/code';
import type { Implementation } from './implementation';
import type { Subject } from './test-file';

/** The part in which students write tests, ready to be graded. */
export interface OwnTestsGrader extends Pick<Rubric, 'tests' | 'feedback'> {
  grade(code: Code, rubric: Rubric): Promise<Outcomes>;
}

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
