// Says what a student's test file is about, in the same way at home and on submission.
import type { PublicAssignment } from '../assignment/assignment';
import type { Outcomes } from '../results/outcome';
import type { Rubric } from '../results/rubric';
import type { Code } from '../run/code';
import type { Recording } from '../run/recording';
import { sessionsOf } from '../run/run-tests';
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

export function exportsUsedIn({ tests }: Recording, file: string): string[] {
  const start = `{"op":"export","values":[${JSON.stringify(file)},`;
  const asked = sessionsOf(tests).flatMap(({ sent }) =>
    sent.filter((text) => text.startsWith(start)),
  );
  return [...new Set(asked)].map((text) => JSON.parse(text).values[1]);
}

export function subjectOf(
  { parts, ownTests }: PublicAssignment,
  tested: Subject['tested'],
  correct: Implementation[],
): Subject {
  const reloaded = parts.filter(({ reloads }) => reloads).map(({ file }) => file);
  return { file: ownTests!.file, tested, reloaded, correct };
}
