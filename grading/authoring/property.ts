import fc from 'fast-check';
import { TOO_SLOW } from '../run/explain';
import type { StudentCode } from '../run/student-code';
import type { Judge } from './judge';

/** Shrinking stops after this many tries, or this many that run away or swell, which is slow. */
const MAX_SHRINK_TRIES = 120;
const MAX_SHRINK_RUNAWAYS = 3;
const TRIES_FOR_A_LARGE_ONE = 30;
const FIRST_BATCH = 40;

export interface PropertySpec<Value, Probe> {
  arbitrary: fc.Arbitrary<Value>;
  seed: number;
  runs: number;
  /** What `check` will ask about a value. They are sent in batches, which is much faster. */
  probes(value: Value): Probe[];
  /** Throws a `Failure` unless the property holds. */
  check(value: Value, student: StudentCode, judge: Judge<Probe>): Promise<void>;
}

/** A fast-check property over the student's code. A failure is reported as shrunk. */
export function property<Value, Probe>(
  spec: PropertySpec<Value, Probe>,
): (student: StudentCode, judge: Judge<Probe>) => Promise<void> {
  const { arbitrary, seed, runs, probes, check } = spec;
  let examples: [Value][] | undefined;

  return async (student, judge) => {
    // Drawn once for all students, and tried from small to large.
    examples ??= fc
      .sample(arbitrary, { seed, numRuns: runs })
      .map((value) => ({ value, size: judge.exercise.size(probes(value)[0]) }))
      .sort((one, other) => one.size - other.size)
      .map(({ value }) => [value]);

    let seen = 0;
    let asked = 0;
    // Batches grow, so that code which fails on a small example is spared the large ones.
    const askAhead = async (): Promise<void> => {
      if (seen++ < asked) return;
      const from = asked;
      asked = FIRST_BATCH + 4 * from;
      const batch = examples!.slice(from, asked).flatMap(([value]) => probes(value));
      await judge.runAhead(student, batch);
    };

    let tries = 0;
    let runaways = 0;
    let graderError: unknown;
    let hasFailed = false;
    const holds = async (value: Value): Promise<void> => {
      if (hasFailed) tries += judge.isLarge(probes(value)[0]) ? TRIES_FOR_A_LARGE_ONE : 1;
      if (hasFailed && (tries > MAX_SHRINK_TRIES || runaways >= MAX_SHRINK_RUNAWAYS)) return;
      const { swollen } = judge.findingsOf(student);
      const isShrinking = hasFailed;
      try {
        if (!hasFailed) await askAhead();
        await check(value, student, judge);
      } catch (error) {
        const { feedback } = error as { feedback?: { cause?: string } };
        if (!feedback) graderError ??= error;
        if (feedback?.cause === 'steps') runaways++;
        if (feedback?.cause === 'resources' || feedback?.cause === TOO_SLOW) runaways = Infinity;
        hasFailed = true;
        throw error;
      } finally {
        if (isShrinking) runaways += judge.findingsOf(student).swollen - swollen;
      }
    };
    const outcome = await fc.check(fc.asyncProperty(arbitrary, holds), {
      seed,
      examples,
      numRuns: runs,
    });
    // Never fast-check's own report, which would show the seed.
    if (outcome.failed) throw graderError ?? outcome.errorInstance;
  };
}
