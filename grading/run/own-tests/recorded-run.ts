import {
  type Answer,
  isRunaway,
  type Reply,
  type TestPlan,
  type TestRun,
} from '../../sandbox/protocol';
import type { Answerer } from '../../sandbox/sandbox';
import type { Implementation } from '../student-code';

/** These bound the grader's own work, since it answers every call for every implementation. */
const MAX_CALLS = 100_000;
const MAX_ITEMS = 3_000_000;
const TOO_MUCH = `A file may make ${MAX_CALLS} calls, with ${MAX_ITEMS} array items in all.`;

/** What all the runs of one file have in common. */
export interface RunnableFile {
  run(tests: TestRun, subject: Answerer): Promise<Reply[]>;
  /** Once a test has said that it expects a wrong answer, what the others say may be guesses. */
  hasExpectedWrongly: boolean;
}

/** A run of some tests on a correct implementation, with every call and its answer on record. */
export class RecordedRun {
  /** The outcome of loading the file, and then of each test. */
  replies: Reply[] = [];
  private calls: { argument: unknown; answer: string; expected: number | null }[] = [];
  /** Two implementations that give a run the same answers are the same to it. */
  private readonly reruns = new Map<string, Reply[]>();
  private readonly wholeRuns = new WeakMap<Implementation, Reply[]>();

  private constructor(
    private readonly plan: TestPlan,
    private readonly file: RunnableFile,
  ) {}

  static async of(
    plan: TestPlan,
    correct: Implementation,
    file: RunnableFile,
  ): Promise<RecordedRun> {
    const recorded = new RecordedRun(plan, file);
    recorded.replies = await file.run({ plan, decisive: [], answers: [] }, () =>
      recorded.record(correct),
    );
    return recorded;
  }

  /** The outcomes on another implementation. Runs are repeatable, so equal answers need no rerun. */
  async repeatOn(other: Implementation): Promise<Reply[]> {
    if (!this.wholeRuns.has(other)) {
      const { answers, differs } = await this.compare(other);
      this.wholeRuns.set(other, differs ? await this.rerun(other, answers, []) : this.replies);
    }
    return this.wholeRuns.get(other)!;
  }

  hasRunWholeOn(other: Implementation): boolean {
    return this.wholeRuns.has(other);
  }

  private get hadRunaways(): boolean {
    return this.plan.reducedLimits.steps < this.plan.limits.steps;
  }

  get callCount(): number {
    return this.calls.length;
  }

  /** The positions of the calls that a test and its hooks made. */
  callsOf(test: number): number[] {
    const [from = 0, to = from] = [test, test + 1].map((index) => this.replies[index]?.calls);
    return Array.from({ length: to - from }, (_, offset) => from + offset);
  }

  lastCallOf(test: number): { argument: unknown; value: unknown } | undefined {
    const call = this.calls[this.callsOf(test).at(-1) ?? -1];
    return call && { argument: call.argument, value: JSON.parse(call.answer).value };
  }

  /** The positions of all the recorded calls that the other answers differently. */
  async differences(other: Implementation): Promise<Set<number>> {
    const answerTo = other();
    const differing = new Set<number>();
    for (const [index, { argument, answer }] of this.calls.entries()) {
      if (JSON.stringify(await answerTo(argument)) !== answer) differing.add(index);
    }
    return differing;
  }

  async notices(other: Implementation): Promise<boolean> {
    return (await this.compare(other)).differs;
  }

  /** Whether one of these tests, having passed here, fails on the wrong implementation. */
  async catches(wrong: Implementation, counted: number[]): Promise<boolean> {
    const passed = ({ value, fault }: Reply = {}): boolean => !!value && !fault;
    const decisive = counted.filter((index) => passed(this.replies[index + 1]));
    if (decisive.length === 0) return false;
    let replies = this.wholeRuns.get(wrong);
    if (!replies) {
      const { answers, differs } = await this.compare(wrong);
      if (!differs) return false;
      if (this.isSureToFail(answers, decisive)) return true;
      replies = await this.rerun(wrong, answers, decisive);
    }
    // Where a test was left out for never ending, not ending may be the file's way to guess.
    const counts = ({ fault }: Reply = {}): boolean =>
      !!fault && !(this.hadRunaways && isRunaway(fault));
    return decisive.some((index) => counts(replies[index + 1]));
  }

  /** Whether the last of these answers goes to one of these tests, which said that it expects another. */
  private isSureToFail(answers: string[], tests: number[]): boolean {
    const call = answers.length - 1;
    const { expected } = this.calls[call];
    const answer: Answer = JSON.parse(answers[call]);
    return (
      !this.file.hasExpectedWrongly &&
      expected !== null &&
      'value' in answer &&
      answer.value !== expected &&
      tests.some((test) => this.callsOf(test).includes(call))
    );
  }

  private record(correct: Implementation): ReturnType<Answerer> {
    const answerTo = correct();
    this.calls = [];
    let items = 0;
    return async ({ ask: argument, expected }): Promise<Answer> => {
      items += Array.isArray(argument) ? argument.length : 0;
      if (this.calls.length >= MAX_CALLS || items > MAX_ITEMS) return { refused: TOO_MUCH };
      const answer = await answerTo(argument);
      this.calls.push({ argument, answer: JSON.stringify(answer), expected });
      this.file.hasExpectedWrongly ||=
        expected !== null && !('value' in answer && answer.value === expected);
      return answer;
    };
  }

  /** The other's answers to the recorded calls, up to the first that is different. */
  private async compare(other: Implementation): Promise<{ answers: string[]; differs: boolean }> {
    const answerTo = other();
    const answers: string[] = [];
    for (const { argument, answer } of this.calls) {
      // Waiting costs more than most answers do.
      const given = answerTo(argument);
      answers.push(JSON.stringify('then' in given ? await given : given));
      if (answers.at(-1) !== answer) return { answers, differs: true };
    }
    return { answers, differs: false };
  }

  private async rerun(
    other: Implementation,
    answers: string[],
    decisive: number[],
  ): Promise<Reply[]> {
    // All answers but the last are the recorded ones.
    const key = `${answers.length} ${answers.at(-1)} ${decisive.length}`;
    let askedMore = false;
    const replies =
      this.reruns.get(key) ??
      (await this.file.run({ plan: this.plan, decisive, answers }, () => {
        const answerTo = other();
        let unseen = this.calls.slice(0, answers.length);
        return async ({ ask: argument }) => {
          askedMore = true;
          // An implementation with state has to see the calls that were answered in advance.
          for (const earlier of unseen) await answerTo(earlier.argument);
          unseen = [];
          return answerTo(argument);
        };
      }));
    if (!askedMore) this.reruns.set(key, replies);
    return replies;
  }
}
