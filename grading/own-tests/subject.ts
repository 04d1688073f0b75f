// Says what a student's test file is about, in the same way at home and on submission.
import type { PublicAssignment } from '../assignment/assignment';
import type { Outcomes } from '../results/outcome';
import type { Rubric } from '../results/rubric';
import type { Code } from '../run/code';
import type { Implementation } from './implementation';
import type { Subject } from './test-file';

/** This grades the part in which students write tests. */
export interface OwnTestsGrader extends Pick<Rubric, 'tests' | 'feedback'> {
  /** The staff's grader answers for these exports, by file. */
  tested?: Subject['tested'];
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
  const { file, testedFiles } = ownTests!;
  // An import that names no part is taken for the first file, so that has to be one under test.
  const first = Object.fromEntries(testedFiles.map((each) => [each, tested[each]]));
  return { file, tested: { ...first, ...tested }, reloaded, correct };
}
