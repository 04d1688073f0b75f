// The recording shows which tests are skipped, and which do not run alike twice.
import { isDeepStrictEqual } from 'node:util';
import type { Verdict } from '../assignment/known-work';
import type { StaffGrader } from '../grade/prepare';
import { showLocation } from '../results/result';
import { record } from '../run/record';
import type { RecordedTest } from '../run/recording';
import { inUtc } from '../run/time-zone';
import { UsageError } from '../support/errors';

export function checkSkipped({ recording: { tests, skipped } }: StaffGrader): Verdict {
  return {
    claim: 'Every test runs',
    measured: `${tests.length} run, ${skipped.length} skipped`,
    faults: [],
    warnings: skipped.map(
      (test) =>
        `${showLocation(test)}: "${test.titles.join(' › ')}" is skipped, and earns nothing.`,
    ),
  };
}

const saidIn = (test: RecordedTest | undefined): unknown =>
  test?.sessions?.map(({ sent, answers }) => [sent, answers]);

export async function checkRepeatable(grader: StaffGrader): Promise<Verdict> {
  const { assignment, settings, suite, solution, recording, authored } = grader;
  const verdict = {
    claim: 'A second run is the same',
    measured: `${recording.tests.length} tests`,
  };
  const starter = assignment.starterFor({ ...settings, dropParts: [] });
  const partIds = authored.parts.map(({ id }) => id);
  try {
    const { tests } = await inUtc(() => record(suite, solution, starter, partIds));
    const again = ({ id }: RecordedTest): RecordedTest | undefined =>
      tests.find((each) => each.id === id);
    const lost = recording.tests.filter((test) => !again(test));
    const changed = recording.tests.filter(
      (test) => again(test) && !isDeepStrictEqual(saidIn(test), saidIn(again(test))),
    );
    return {
      ...verdict,
      faults: lost.map(
        (test) =>
          `${showLocation(test)}: "${test.name}" has another title on a second run. Give it a fixed one.`,
      ),
      warnings: changed.map(
        (test) =>
          `${showLocation(test)}: "${test.name}" makes other calls or gets other answers on a second run, ` +
          'so the same code may get different marks. Take its random values from fast-check or Math.random, which are seeded.',
      ),
    };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return {
      ...verdict,
      faults: [`The first run passed, and the second did not. ${error.message}`],
    };
  }
}
