import { appendFileSync } from 'node:fs';
import { formatAnnotations } from '../formats/annotations';
import { formatMarkdown } from '../formats/markdown';
import { exitCodeFor } from '../grade/choices';
import { type Grader, outcomesOf } from '../grade/grader';
import type { Outcomes } from '../results/outcome';
import type { Result } from '../results/result';
import { score, ungraded } from '../results/score';
import type { Submission } from '../submission/submission';
import { messageOf } from '../support/errors';
import { asJson } from '../support/json';
import { homeGrader, withOnlyPart } from './grader';
import { ownWork } from './project';
import { editedIn, testsOnDisk } from './tests-on-disk';
import { decidedLater, verdictOn } from './verdict';

interface PracticeOptions {
  part?: string;
  all?: boolean;
  json?: boolean;
  minScore?: number;
  github?: boolean;
}

/** `known` holds outcomes that are still true. A fault of the grader's still gives a result. */
export async function gradeAtHome(
  grader: Grader,
  work: Submission,
  known?: Outcomes,
): Promise<{ result: Result; outcomes: Outcomes }> {
  const edits = editedIn(grader.suite.files).map(
    (file) => `You have changed ${file}, and your version was run. Grading uses the original.`,
  );
  try {
    const outcomes = await outcomesOf(grader, work, known);
    const result = score(grader.rubric, outcomes, [...work.notes, ...edits]);
    return { result: { ...result, review: [] }, outcomes };
  } catch (error) {
    return { result: ungraded(grader.rubric, 'grader-error', messageOf(error)), outcomes: {} };
  }
}

export async function practice(options: PracticeOptions): Promise<number> {
  const { part, all, json, minScore, github } = options;
  const grader = withOnlyPart(homeGrader(testsOnDisk()), part);
  const { result } = await gradeAtHome(grader, await ownWork());
  process.stdout.write(
    json ? asJson(result) : verdictOn(result, { isOnePart: part !== undefined, all }),
  );
  if (github) {
    process.stdout.write(formatAnnotations(result));
    const summary = `${formatMarkdown(result, 'Practice score, on the visible points only')}\nThis is not your grade. ${decidedLater(result)}\n`;
    if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, summary);
  }
  return exitCodeFor(result, minScore);
}
