// A student whose code is the model with chosen mistakes. It needs no sandbox, so it is quick.
import fc from 'fast-check';
import { PARTS } from '../../../tests/public/parts';
import {
  RULES as SIMPLE_RULES,
  type Rulebook as SimpleRulebook,
} from '../../../tests/secret/simple-war/model';
import { simpleWarStandIn, warStandIn } from '../../../tests/secret/stand-ins';
import { type Rulebook, RULES } from '../../../tests/secret/war/rulebook';
import { changesOf, type Mistake, singlesAndPairs } from '../../authoring/mistake';
import { gradeStandIn } from '../../check/grade-stand-in';
import type { Result } from '../../results/result';
import type { StudentCode } from '../../run/student-code';
import type { Suite } from '../../run/suite';

export function warStudent(mistakes: Mistake<Rulebook>[]): StudentCode {
  return warStandIn({ ...RULES, ...changesOf(mistakes) });
}

export function simpleWarStudent(mistakes: Mistake<SimpleRulebook>[]): StudentCode {
  return simpleWarStandIn({ ...SIMPLE_RULES, ...changesOf(mistakes) });
}

/** `checks` are those of one part. */
export function gradeModel(checks: Suite, student: StudentCode): Promise<Result> {
  return gradeStandIn(
    checks,
    PARTS.find(({ id }) => id === checks.tests[0].part)!,
    student,
  );
}

export interface Rates {
  /** Shares of the students with at least one right rule, and with any hint that has none. */
  right: number;
  wrong: number;
}

export function ratesOf(graded: { diagnosis: Result['diagnosis']; rules: string[] }[]): Rates {
  const share = (wanted: boolean): number =>
    graded.filter(({ diagnosis, rules }) =>
      diagnosis.some((hint) => hint.rules.some((rule) => rules.includes(rule)) === wanted),
    ).length / graded.length;
  return { right: share(true), wrong: share(false) };
}

export function randomPairs<Rules>(mistakes: Mistake<Rules>[], count: number): Mistake<Rules>[][] {
  const pairs = singlesAndPairs(mistakes).slice(mistakes.length);
  const index = fc.noBias(fc.nat(pairs.length - 1));
  return fc.sample(index, { seed: 90, numRuns: count }).map((each) => pairs[each]);
}
