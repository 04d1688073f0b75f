import type { StaffProgram } from '../../assignment/assignment';
import type { StaffGrader } from '../../grade/prepare';
import type { Outcomes } from '../../results/outcome';
import { addPoints } from '../../results/rubric';
import { runTests } from '../../run/run-tests';

/** A cap counts toward this mark, but no repair does, so no feedback has to be worked out. */
export async function verdictsOn(
  grader: StaffGrader,
  id: string,
  program: StaffProgram,
): Promise<{ mark: number; outcomes: Outcomes }> {
  const part = grader.assignment.parts.find((each) => each.id === id)!;
  const tests = grader.recording.tests.filter((test) => test.part === id);
  const code = grader.codeOf(program);
  const outcomes = await runTests(grader.suite, tests, code, part.file, { isBrief: true });
  const passed = tests.filter((test) => outcomes[test.id]?.status === 'passed');
  const [earned, all] = [passed, tests].map((some) => addPoints(some.map(({ points }) => points)));
  const cap = earned < all ? part.cap?.(code, grader) : undefined;
  return { mark: Math.min(earned, all * (cap?.share ?? 1)), outcomes };
}

export async function markOf(...work: Parameters<typeof verdictsOn>): Promise<number> {
  return (await verdictsOn(...work)).mark;
}
