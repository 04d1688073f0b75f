// Applies a course's settings to the points. No test has to be run again for any of it.
import { UsageError } from '../support/errors';
import { nearest } from '../support/nearest';
import { addPoints, type Part, type Rubric, type RubricTest, spread } from './rubric';
import type { Settings } from './settings';

/** These settings change only how outcomes are scored. */
export const POLICY_KEYS = ['points', 'dropTests', 'creditTests', 'repairKeeps'] as const;

export type Policy = Pick<Settings, (typeof POLICY_KEYS)[number] | 'dropParts'>;

export function applyPolicy(rubric: Rubric, policy: Policy): Rubric {
  const { dropParts, dropTests = [], creditTests = [], points = {}, repairKeeps } = policy;
  checkIds(rubric, policy);
  const parts = rubric.parts.filter(({ id }) => !dropParts.includes(id));
  const tests = parts
    .flatMap((part) => {
      const kept = rubric.tests.filter(
        (test) => test.part === part.id && !dropTests.includes(test.id),
      );
      return reweight(part, kept, points);
    })
    .map((test) => (creditTests.includes(test.id) ? { ...test, isCredited: true } : test));
  const totalOf = ({ id }: Part, among: RubricTest[]): number =>
    addPoints(among.filter(({ part }) => part === id).map((test) => test.points));
  return {
    ...rubric,
    // A part whose tests are as their author left them keeps its stated total, for `war check`.
    parts: parts.map((part) => ({
      ...part,
      points: addPoints([part.points, totalOf(part, tests), -totalOf(part, rubric.tests)]),
    })),
    tests,
    feedback: rubric.feedback.filter(({ part }) => !dropParts.includes(part)),
    repairKeeps,
  };
}

/**
 * A test keeps any points that the settings give it, and the other tests share what is left of the
 * part's.
 */
function reweight(part: Part, tests: RubricTest[], points: Record<string, number>): RubricTest[] {
  const isSet = ({ id }: { id: string }): boolean => Object.hasOwn(points, id);
  const set = tests.map((test) => (isSet(test) ? { ...test, points: points[test.id] } : test));
  if (!isSet(part)) return set;

  const fixed = addPoints(set.filter(isSet).map((test) => test.points));
  const left = addPoints([points[part.id], -fixed]);
  const others = tests.filter((test) => !isSet(test));
  if (left < 0 || (left > 0 && others.length === 0)) {
    throw new UsageError(
      `Correct "points" in the settings: ${part.id} has ${points[part.id]}, ` +
        `but the points that are set for its tests add up to ${fixed}.`,
    );
  }
  const shares = spread(
    left,
    others.map((test) => test.points),
  );
  return set.map((test) =>
    isSet(test) ? test : { ...test, points: shares[others.indexOf(test)] },
  );
}

function checkIds(rubric: Rubric, policy: Policy): void {
  const { dropParts, dropTests = [], creditTests = [], points = {} } = policy;
  const [parts, tests] = [rubric.parts, rubric.tests].map((all) => all.map(({ id }) => id));
  if (dropParts.some((id) => !parts.includes(id)) || parts.every((id) => dropParts.includes(id))) {
    throw new UsageError(
      `Correct "dropParts" in the settings: it can hold some, but not all, of ${parts.join(', ')}.`,
    );
  }
  const expectAmong = (key: string, ids: string[], known: string[]): void => {
    const unknown = ids.find((id) => !known.includes(id));
    if (unknown === undefined) return;
    throw new UsageError(
      `Correct "${key}" in the settings: no test has the id "${unknown}". ` +
        `The nearest are ${nearest(unknown, known).join(', ')}, and "war tests" lists them all.`,
    );
  };
  expectAmong('points', Object.keys(points), [...parts, ...tests]);
  expectAmong('dropTests', dropTests, tests);
  expectAmong('creditTests', creditTests, tests);
  const both = dropTests.find((id) => creditTests.includes(id));
  if (both) {
    throw new UsageError(`The settings both drop and credit ${both}. Take it out of one list.`);
  }
}
