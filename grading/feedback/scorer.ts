// This runs edited copies on cases, and counts which cases each one mends and which it breaks.
import { toDoOf } from '../run/explain';
import { isAlike } from '../run/replay';
import { failureOf } from '../run/run-tests';
import { asGraded } from '../run/runner';
import type { Answer, Limits } from '../sandbox/protocol';
import { isStop } from '../sandbox/remote/message';
import { type Case, type Evidence, expectedCalls, firstDifference } from './evidence';
import { limitsFor, type Mutant, Trials } from './trials';

/** A test itself is run this often at most, to judge an edit where its recording cannot. */
const MAX_TEST_RUNS = 20;
/**
 * An edit can mend a few cases by chance, so it has to mend this many more than twice what it
 * breaks.
 */
const CONVINCING = 3;

export interface Candidate extends Mutant {
  /** It has been tried on this many of the search's list of cases. */
  tried: number;
  /** It still gets this many cases wrong. */
  misses: number;
  /** It turns this many wrong cases right. */
  mended: number;
  /** It turns this many right cases wrong. */
  broken: number;
  /** It gets the case right that the search started from. */
  mendsTarget?: boolean;
}

export function candidateOf(mutant: Mutant): Candidate {
  return { ...mutant, tried: 0, misses: 0, mended: 0, broken: 0 };
}

export const isFlawless = ({ misses, mendsTarget }: Candidate): boolean =>
  misses === 0 && !!mendsTarget;
export const isConvincing = ({ mended, broken }: Candidate): boolean =>
  mended >= CONVINCING + 2 * broken;

type Pair = [Candidate, Case];

const textOf = (answers: Answer[]): string => answers.map(({ message }) => message).join('\n');

export class Scorer {
  private readonly trials = new Trials();
  private readonly limitsOf: (each: Case) => Limits;
  private readonly wrong: Set<Case>;
  /** This says whether a test passes, by the answers that it was given. */
  private readonly verdicts = new Map<string, boolean>();
  private mayAcceptOtherAnswers = false;

  constructor(private readonly evidence: Evidence) {
    this.limitsOf = limitsFor(evidence);
    this.wrong = new Set(evidence.wrong);
  }

  get wasCutShort(): boolean {
    return this.trials.wasCutShort;
  }

  async score(pairs: Pair[], results = this.run(pairs)): Promise<void> {
    for (const [index, [candidate, asked]] of pairs.entries()) {
      const answers = results[index];
      if (answers && (await this.isRight(candidate, asked, answers))) {
        candidate.mended += Number(this.wrong.has(asked));
      } else if (!answers || !this.isToDo(candidate, answers)) {
        candidate.misses++;
        candidate.broken += Number(!this.wrong.has(asked));
      }
    }
  }

  async scoreOnTarget(candidates: Candidate[], target: Case): Promise<void> {
    const pairs = candidates.map((candidate): Pair => [candidate, target]);
    const results = this.run(pairs);
    // The test may accept other answers than the solution's, which only a run of it can show.
    this.mayAcceptOtherAnswers =
      target.test.sessions?.length === 1 &&
      !this.expectsExactly(target) &&
      !results.some((answers) => answers && this.isAsRecorded(target, answers));
    await this.score(pairs, results);
    for (const candidate of candidates) candidate.mendsTarget = candidate.mended > 0;
  }

  /** A test that failed with "Expected:" and the solution's own answer takes no other. */
  private expectsExactly({ test, session, differsAt }: Case): boolean {
    const { summary = '' } = this.evidence.failed.find(({ id }) => id === test.id)?.feedback ?? {};
    const call = expectedCalls(session).findLast(({ sentAt }) => sentAt <= differsAt!);
    return (
      summary.includes(`\nExpected: ${call?.answer}\nReceived: `) && !summary.includes('precision')
    );
  }

  private run(pairs: Pair[]): (Answer[] | undefined)[] {
    const trials = pairs.map(([mutant, asked]) => ({
      mutant,
      session: asked.session,
      limits: this.limitsOf(asked),
    }));
    return this.trials
      .run(trials)
      .map((answers) => answers?.map((answer) => asGraded(answer, this.evidence.part)));
  }

  private async isRight(mutant: Mutant, asked: Case, answers: Answer[]): Promise<boolean> {
    // A replay goes no further than an answer that is not the solution's, even one that the test ignores.
    const isUnfinished =
      answers.length < asked.session.answers.length && this.isAsRecorded(asked, answers);
    const needsTest = this.mayAcceptOtherAnswers || asked.differsAt === undefined || isUnfinished;
    return this.wrong.has(asked) && needsTest && !this.evidence.unusable
      ? this.passesTest(mutant, asked, answers)
      : this.isAsRecorded(asked, answers);
  }

  /** An edit is not to blame for reaching code that is still to be written. */
  private isToDo({ code }: Mutant, answers: Answer[]): boolean {
    const fault = answers.find((answer) => answer.fault)?.fault;
    return !!fault && toDoOf(fault, code.environment.placeholders) !== undefined;
  }

  /** Where a test passed on other answers than the solution's, those are right too. */
  private isAsRecorded(asked: Case, answers: Answer[]): boolean {
    const isAsBefore = (): boolean =>
      answers.length === asked.answers.length &&
      answers.every(({ message }, at) => isAlike(message, asked.answers[at].message));
    return (
      firstDifference(asked.session, answers) === undefined ||
      (!this.wrong.has(asked) && isAsBefore())
    );
  }

  private async passesTest(
    { code, switches }: Mutant,
    asked: Case,
    answers: Answer[],
  ): Promise<boolean> {
    const text = textOf(answers);
    if (text === asked.session.answers.join('\n')) return true;
    if (text === textOf(asked.answers) || isStop(answers.at(-1)!.message)) return false;
    const key = `${asked.session.key} ${text}`;
    if (!this.verdicts.has(key) && this.verdicts.size < MAX_TEST_RUNS) {
      const { suite, tests, part } = this.evidence;
      const opening = { switches, limits: this.limitsOf(asked) };
      const runner = code.newRunner(part.file, { hasNoSecondTry: true, opening });
      this.verdicts.set(key, !(await failureOf(suite, asked.test, tests, code, runner, false)));
    }
    return this.verdicts.get(key) ?? false;
  }
}
