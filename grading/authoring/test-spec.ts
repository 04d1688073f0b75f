import type { GradedTest } from '../run/suite';
import type { StudentCode } from '../run/student-code';
import type { Visibility } from '../results/rubric';
import { memoize } from '../support/memoize';
import type { Case } from './exercise';
import { type Judge, smallestFirst } from './judge';

/** A graded test as its author writes it. Its part and visibility come from the file it is in. */
export interface TestSpec<Probe> {
  id: string;
  name: string;
  rules: string[];
  points: number;
  /** They must not all expect one answer, or a constant would earn the points. */
  cases: Case<Probe>[];
  /** Anything more to check once the cases pass, such as a property. */
  also?: (student: StudentCode, judge: Judge<Probe>) => Promise<void>;
}

export function toGradedTests<Probe>(
  specs: TestSpec<Probe>[],
  visibility: Visibility,
  judge: Judge<Probe>,
): GradedTest[] {
  const probes = smallestFirst(judge.exercise, casesOf(specs)).map(({ probe }) => probe);
  const runAhead = memoize((student: StudentCode) => judge.runAhead(student, probes));
  return specs.map(({ cases, also, ...stated }) => ({
    ...stated,
    part: judge.exercise.part,
    visibility,
    async body(student) {
      await runAhead(student);
      await judge.expectRight(student, cases);
      await also?.(student, judge);
    },
  }));
}

export function casesOf<Probe>(specs: TestSpec<Probe>[]): Case<Probe>[] {
  return specs.flatMap((spec) => spec.cases);
}
