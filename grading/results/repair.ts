import type { Outcomes } from './outcome';
import { addPoints, type Rubric } from './rubric';

export const repairCheckOf = (part: string): string => `${part}-repair`;

/** Whether a repair could raise a part's score, given which of its tests passed. */
export function couldRepairRaise(rubric: Rubric, part: string, outcomes: Outcomes): boolean {
  const tests = rubric.tests.filter((test) => test.part === part && !test.isCredited);
  const passed = tests.filter(({ id }) => outcomes[id]?.status === 'passed');
  const [own, most] = [passed, tests].map((all) => addPoints(all.map(({ points }) => points)));
  return own < (rubric.repairKeeps ?? 0) * most;
}

/** Whether outcomes from a run under another policy lack a search for a repair that now matters. */
export function needsAnotherRun(rubric: Rubric, outcomes: Outcomes): boolean {
  return rubric.parts.some(
    ({ id }) =>
      rubric.feedback.some((check) => check.id === repairCheckOf(id)) &&
      outcomes[repairCheckOf(id)]?.status !== 'failed' &&
      couldRepairRaise(rubric, id, outcomes),
  );
}
