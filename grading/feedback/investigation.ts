// This works out once what is needed of a failing part, for its lead and its first repair.
import { type Location, showLocation } from '../results/result';
import { addPoints } from '../results/rubric';
import { showCalls } from '../run/calls';
import type { Problem } from '../run/explain';
import { rankEdits, type Search, searchEdits } from './edit-search';
import { type Case, type Evidence, expectedCalls, type FailedTest, problemOf } from './evidence';
import { obstacleIn } from './obstacles';
import type { Pointer, Story } from './part';
import { linesOnlyIn, type Run, runUpToDifference } from './watching';

export interface Investigation {
  evidence: Evidence;
  story: Story;
  /** The search is about what keeps the file from running, so its edits need no other proof. */
  isObstacle?: boolean;
  search: Search;
}

const MAX_UNUSUAL_LINES = 2;
const NO_SEARCH: Search = { candidates: [], wasCutShort: false };

/**
 * One slip that costs this share of the points may be anywhere. A cheaper one is mostly near where
 * it shows.
 */
const MUCH = 0.25;

function failsMuch({ tests, failed }: Evidence): boolean {
  const [all, lost] = [tests, failed].map((some) => addPoints(some.map(({ points }) => points)));
  return lost > MUCH * all;
}

/**
 * This gives the first wrong case of the first test that has one, since tests come in the order of
 * the work.
 */
export function firstWrong({ failed, wrong }: Evidence): Case | undefined {
  const sessions = failed.flatMap((test) => test.sessions ?? []);
  const bySession = new Map(wrong.map((each) => [each.session, each]));
  return sessions.map((session) => bySession.get(session)).find(Boolean) ?? wrong[0];
}

function linesIn({ code }: Evidence, shown: Case, run: Run | undefined): Pointer[] {
  // The code may throw where the solution does, but with another kind of error or message.
  const thrown = shown.answers.findLast(
    ({ fault, message }, at) => fault && message !== shown.session.answers[at],
  );
  const problem =
    shown.differsAt === undefined ? thrown && code.problemIn(thrown) : problemOf(code, shown);
  if (problem?.location) {
    const remark =
      problem.kind !== 'threw' ? 'Your code was stopped here.' : 'The exception was thrown here.';
    return [{ ...problem.location, remark }];
  }
  if (!run?.returned || shown.differsAt === undefined) return [];
  const { file, line, value } = run.returned;
  const answer = value === null ? '' : ` ${JSON.stringify(value).slice(0, 60)}`;
  return [{ file, line, remark: `The answer${answer} came from this line.` }];
}

/** A long list of lines that only the wrong case ran would say nothing. */
function withUnusualLines(lines: Pointer[], unusual: Location[]): Pointer[] {
  const isFew = new Set(unusual.map(showLocation)).size <= MAX_UNUSUAL_LINES;
  if (!isFew) return lines;
  const remark =
    'This line runs in this example, but not in the ones that we tried and you get right.';
  return [...unusual.map(({ file, line }) => ({ file, line, remark })), ...lines];
}

/** A test's own words are always true, even where it accepts several answers. */
function storyOf(evidence: Evidence, shown: Case | undefined): Story {
  const { failed, wrong, right, code } = evidence;
  const test = failed.find(({ id }) => id === shown?.test.id) ?? failed[0];
  const progress = [...wrong, ...right].reduce(
    (sum, { answers, differsAt }) => sum + (differsAt ?? answers.length),
    0,
  );
  const problem = shown && problemOf(code, shown);
  const calls = shown
    ? expectedCalls(shown.session).filter(({ sentAt }) => sentAt <= shown.differsAt!)
    : [];
  const isUnexpected = problem?.location && !calls.at(-1)?.threw;
  if (test && (!isUnexpected || test.feedback.cause === problem.cause)) {
    const { summary, detail } = test.feedback;
    return {
      rules: test.rules,
      shown,
      message: summary,
      example: summary,
      tryIt: detail,
      progress,
    };
  }
  // The test fails at an earlier check than the case that is shown, or is still to do.
  const message = `${showCalls(calls)}\n${problem?.summary ?? `Expected: ${calls.at(-1)?.answer}`}`;
  return { rules: shown!.test.rules, shown, message, example: message, progress };
}

/** Code that cannot run breaks no rule of the assignment, and has no first difference. */
function storyOfObstacle(evidence: Evidence, shown: Case | undefined): Story {
  const { failed, unusable, missing } = evidence;
  const isAboutFile = ({ feedback }: FailedTest): boolean => (feedback as Problem).kind === 'file';
  const lack = missing.length > 0 ? failed.find(isAboutFile)?.feedback : undefined;
  const problem = lack ?? unusable;
  if (!problem)
    return { ...storyOf(evidence, shown), rules: [], title: 'an exception', progress: undefined };
  const lines = problem.location && [{ ...problem.location, remark: '' }];
  return {
    rules: [],
    title: lack ? 'a missing export' : 'why the file does not run',
    message: problem.summary,
    lines,
  };
}

/**
 * This gives nothing if all that is wrong is that some code is not written yet. A repair needs
 * `isThorough`.
 */
export async function investigate(
  evidence: Evidence,
  isThorough = failsMuch(evidence),
): Promise<Investigation | undefined> {
  const { part, failed, unusable, inspection } = evidence;
  const obstacle = obstacleIn(evidence);
  if (obstacle || unusable) {
    const search = obstacle ? await rankEdits(evidence, obstacle.mutants) : NO_SEARCH;
    return {
      evidence,
      story: storyOfObstacle(evidence, obstacle?.shown),
      search,
      isObstacle: true,
    };
  }

  const told = part.explain?.(evidence);
  if (!told && failed.length === 0) return undefined;
  // The assignment's own measure of progress cannot be compared with the general one.
  const story = told ?? {
    ...storyOf(evidence, firstWrong(evidence)),
    ...(part.explain && { progress: undefined }),
  };
  const { shown, wrong = evidence.wrong } = story;
  if (!shown || story.isToDo) return { evidence, story, search: NO_SEARCH };
  // The code may be right in plain Node, so no edit of it is a hint or a repair.
  if (problemOf(evidence.code, shown)?.kind === 'unavailable')
    return {
      evidence,
      story: { ...story, lines: linesIn(evidence, shown, undefined) },
      search: NO_SEARCH,
    };
  const run = runUpToDifference(evidence, shown);
  const unusual = run?.returned && !story.lines ? linesOnlyIn(run, evidence) : [];
  const lines = story.lines ?? withUnusualLines(linesIn(evidence, shown, run), unusual);
  const edits = inspection.smallEdits(run?.ran, shown.session.answers[shown.differsAt ?? -1]);
  const suspects = [...lines, ...unusual, ...(story.suspects ?? [])];
  const isLocated = (story.lines?.length || unusual.length > 0) && !story.needsFullSearch;
  const search = await searchEdits(
    { ...evidence, wrong },
    shown,
    edits,
    suspects,
    isThorough || !isLocated,
  );
  return { evidence, story: { ...story, lines }, search };
}
