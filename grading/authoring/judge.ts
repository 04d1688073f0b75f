import { SWOLLEN, TOO_SLOW } from '../run/explain';
import { Failure } from '../run/suite';
import type { Attempt, Job, StudentCode } from '../run/student-code';
import type { Diagnosis } from '../results/result';
import {
  type Case,
  type Exercise,
  NEVER_ENDS,
  NO_EXPORT,
  type Observation,
  type Oracle,
  THROWS,
} from './exercise';
import { isRunaway } from '../sandbox/protocol';
import { indent } from '../support/indent';

const LARGE_PROBE = 100;
/** How often code may copy all of its input. More means that something grows without end. */
const COPIES = 3000;

/** What the tests saw of one student, for the diagnosis to start from. */
export interface Findings<Probe> {
  failures: Case<Probe>[];
  /** Mistakes that a test saw directly. */
  seen: Diagnosis[];
  /** How many of its answers took too much copying. */
  swollen: number;
}

/** Asks the student's code about probes, and fails a test with the right feedback. */
export class Judge<Probe> {
  private readonly findings = new WeakMap<StudentCode, Findings<Probe>>();

  constructor(
    readonly exercise: Exercise<Probe>,
    readonly oracle: Oracle<Probe>,
  ) {}

  findingsOf(student: StudentCode): Findings<Probe> {
    if (!this.findings.has(student))
      this.findings.set(student, { failures: [], seen: [], swollen: 0 });
    return this.findings.get(student)!;
  }

  /** One attempt for each probe, up to the first that had to be stopped. */
  async ask(student: StudentCode, probes: Probe[], probing = false): Promise<Attempt[]> {
    const { target, job, exported } = this.exercise;
    const limited = (probe: Probe): Job =>
      this.isLarge(probe) ? job(probe) : { ...job(probe), items: this.mostItemsFor(probe) };
    const attempts = await student.call(target, probes.map(probing ? limited : job), probing);
    const swollen = attempts.filter((attempt, index) => this.isSwollen(attempt, probes[index]));
    this.findingsOf(student).swollen += swollen.length;
    if (attempts[0]?.value !== NO_EXPORT) return attempts;
    const summary = `${target.file} does not export ${exported}. Check the names, and the keywords in front of them.`;
    return [{ problem: { kind: 'file', summary, cause: summary } }];
  }

  /** Makes asking about these probes quicker, and changes no answer. */
  async runAhead(student: StudentCode, probes: Probe[]): Promise<void> {
    await student.runAhead?.(this.exercise.target, probes.map(this.exercise.job));
  }

  isRight(attempt: Attempt, { probe, expected }: Case<Probe>): boolean {
    return !attempt.problem && this.exercise.read(attempt.value, probe) === expected;
  }

  /** In the words that an oracle would use. */
  answerOf({ value, problem }: Attempt, probe: Probe): string {
    if (!problem) return this.exercise.read(value, probe);
    if (problem.kind === 'threw') return THROWS;
    return ['steps', 'recursion'].includes(problem.kind) ? NEVER_ENDS : problem.summary;
  }

  /** Code that is not written yet says nothing either way, nor does a run that was given up. */
  observe(asked: Case<Probe>, attempt: Attempt): Observation<Probe>[] {
    const { problem } = attempt;
    if (problem?.notStarted || problem?.cause === SWOLLEN) return [];
    return [{ ...asked, got: this.answerOf(attempt, asked.probe), problem }];
  }

  /** Fails on the smallest case that the code gets wrong. */
  async expectRight(student: StudentCode, cases: Case<Probe>[]): Promise<void> {
    const sorted = smallestFirst(this.exercise, cases);
    for (let next = 0; next < sorted.length;) {
      // Slow cases go one by one, so that code which is wrong on one is spared the rest.
      const small = sorted.slice(next).filter(({ probe }) => !this.isLarge(probe));
      const batch =
        small.length > 0 && this.findingsOf(student).swollen === 0 ? small : [sorted[next]];
      const attempts = await this.ask(
        student,
        batch.map(({ probe }) => probe),
      );
      const wrong = attempts.findIndex((attempt, index) => !this.isRight(attempt, batch[index]));
      if (wrong >= 0) this.fail(student, batch[wrong], attempts[wrong]);
      next += batch.length;
    }
  }

  isLarge(probe: Probe): boolean {
    return this.exercise.size(probe) > LARGE_PROBE;
  }

  /** Feedback gives up on a run that copies more array items than this. */
  mostItemsFor(probe: Probe): number {
    return COPIES * Math.ceil(this.exercise.size(probe) + 5);
  }

  private isSwollen({ items, problem }: Attempt, probe: Probe): boolean {
    return !problem && items !== undefined && items > this.mostItemsFor(probe);
  }

  fail(student: StudentCode, failed: Case<Probe>, { value, problem, output }: Attempt): never {
    if (problem?.kind === 'file' || problem?.notStarted) throw new Failure({ ...problem, output });
    if (!isRunaway(problem)) student.noteWrongAnswer?.(this.exercise.target);
    if (problem?.cause !== TOO_SLOW) this.findingsOf(student).failures.push(failed);
    const { probe, expected } = failed;
    const got = problem ? problem.summary : `Got ${this.exercise.read(value, probe)}.`;
    const table = this.oracle.explain(probe)?.table;
    const detail = [
      table && `${this.exercise.words.trace}:\n${indent(table)}`,
      this.exercise.testFor(probe, expected),
    ];
    throw new Failure({
      ...problem,
      summary: `${this.exercise.words.input} ${this.exercise.show(probe)}\nExpected ${expected}.\n${got}`,
      detail: detail.filter(Boolean).join('\n\n'),
      output,
    });
  }
}

export function smallestFirst<Probe>(
  exercise: Exercise<Probe>,
  cases: Case<Probe>[],
): Case<Probe>[] {
  return [...cases].sort((one, other) => exercise.size(one.probe) - exercise.size(other.probe));
}
