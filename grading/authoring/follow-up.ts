// The checks that follow up a failing part: its leads, its repair, and any doubts for staff.
import { couldRepairRaise, repairCheckOf } from '../results/repair';
import type { Visibility } from '../results/rubric';
import { TOO_SLOW } from '../run/explain';
import type { StudentCode } from '../run/student-code';
import { Failure, type FeedbackCheck, type GradedTest, type RunSoFar } from '../run/suite';
import { memoize } from '../support/memoize';
import { chance, isAttempt, tableOfAnswers } from './doubts';
import type { Case } from './exercise';
import type { Judge } from './judge';
import { gather } from './leads/evidence';
import { investigate, type Investigation } from './leads/investigation';
import { type FailedTest, leadsFrom } from './leads/leads';
import { bestRepair } from './repair';

/** What may be drawn on at one visibility. The hidden level includes the visible one. */
export interface Level<Probe> {
  visibility: Visibility;
  judges: Judge<Probe>[];
  tests: GradedTest[];
  cases: Case<Probe>[];
}

/** Leaves out code that is not written yet, or is right but slow: neither has a line to look at. */
function failedIn({ outcomes }: RunSoFar, tests: GradedTest[]): FailedTest[] {
  return tests.flatMap((test) => {
    const outcome = outcomes[test.id];
    if (outcome?.status !== 'failed' || outcome.feedback.notStarted) return [];
    return outcome.feedback.cause === TOO_SLOW ? [] : [{ ...test, feedback: outcome.feedback }];
  });
}

export function followUpChecks<Probe>(levels: Level<Probe>[]): FeedbackCheck[] {
  const [judge] = levels[0].judges;
  const { exercise, oracle } = judge;
  const { part, target } = exercise;
  const known = memoize<StudentCode, Promise<Investigation<Probe>>[]>(() => []);
  let extra: Case<Probe>[] | undefined;

  async function start(
    student: StudentCode,
    run: RunSoFar,
    level: Level<Probe>,
  ): Promise<Investigation<Probe>> {
    const earlier = await known(student)[levels.indexOf(level) - 1];
    // The visible cases are smaller and plainer, so hidden ones are turned to only where they pass.
    if (earlier && earlier.evidence.wrong.length > 0) return earlier;
    const failures = level.judges.flatMap((each) => each.findingsOf(student).failures);
    const [{ problem }] = await judge.ask(student, [level.cases[0].probe], true);
    const unusable = problem?.kind === 'file' ? problem : undefined;
    // Where a test fails on no case, as over state that lasts, a case would tell another story.
    const cases =
      failures.length > 0 || unusable
        ? [...level.cases, ...(extra ??= exercise.extraCases?.(oracle) ?? [])]
        : [];
    const inspection = earlier?.evidence.inspection ?? run.inspect(target.file);
    return investigate(await gather(student, inspection, judge, cases, failures), unusable);
  }

  const check = (
    id: string,
    name: string,
    level: Level<Probe>,
    say: (
      found: () => Promise<Investigation<Probe>>,
      run: RunSoFar,
      student: StudentCode,
    ) => Promise<Omit<Failure['feedback'], 'summary'> | undefined>,
  ): FeedbackCheck => ({
    id,
    part,
    name,
    visibility: level.visibility,
    async body(student, run) {
      if (
        !run ||
        !Object.hasOwn(student.files, target.file) ||
        failedIn(run, level.tests).length === 0
      )
        return;
      const said = await say(
        () => (known(student)[levels.indexOf(level)] ??= start(student, run, level)),
        run,
        student,
      );
      if (said)
        throw new Failure({
          summary: said.leads?.[0].message ?? said.repair?.edit ?? 'See the result.',
          ...said,
        });
    },
  });

  const leads = levels.map((level) =>
    check(
      `${part}-${level.visibility}-leads`,
      'has no line to look at (no points)',
      level,
      async (found, run) => {
        const named = run.outcomes[`${part}-${level.visibility}-diagnosis`];
        const diagnosis = (named?.status === 'failed' && named.feedback.diagnosis) || [];
        return {
          leads: await leadsFrom(await found(), diagnosis, failedIn(run, level.tests), level.tests),
        };
      },
    ),
  );
  const [visible, hidden] = levels;
  if (!hidden) return leads;
  return [
    ...leads,
    check(repairCheckOf(part), 'needs no repair', hidden, async (found, run) =>
      couldRepairRaise(run.rubric, part, run.outcomes)
        ? {
            repair: await bestRepair(
              await found(),
              run.tests.filter((test) => test.part === part),
            ),
          }
        : undefined,
    ),
    check(
      `${part}-doubts`,
      'needs no second look (no points)',
      hidden,
      async (found, _, student) => {
        const { evidence, unusable } = await found();
        const review = unusable ? [] : await chance(evidence);
        if (!unusable && review.length === 0)
          review.push(...(await tableOfAnswers(evidence, visible.cases)));
        return {
          review,
          isAttempt: !unusable?.isHopeless && isAttempt(target.file, student.files[target.file]),
        };
      },
    ),
  ];
}
