// Writes the notes on a student's failing tests, both at home and on submission.
import type { Feedback } from '../results/outcome';
import { type Location, showLocation } from '../results/result';
import type { Call } from '../run/calls';
import { indent } from '../support/indent';
import { plural } from '../support/words';
import { LOADING } from './file-run';
import { explainFailure } from './explain-failure';
import type { OwnTest, TestFile } from './test-file';

export type TestNote = NonNullable<Feedback['notes']>[number];

export interface NoteOptions {
  /** The answers came from the solution. */
  isSecret: boolean;
  /**
   * So many tests are named, fewer get their reason, and fewer still the working of the right
   * result.
   */
  most: { named: number; explained: number; withWorking: number; workingLines: number };
  /** The heading completes the sentence that starts with the test's name. */
  heading(test: OwnTest): string;
  explainResult?(call: Call): string | undefined;
}

/** A note with a location is one that needs the student's attention. */
export const testNote = (message: string, location?: Location): TestNote => ({
  kind: 'own-tests',
  message,
  location,
});

export const topOf = ({ subject: { file } }: TestFile): Location => ({ file, line: 1 });

/** A name that may have been made out of the solution's results is not repeated. */
export function nameOf(file: TestFile, { name, position, loadFault }: OwnTest): string {
  const isWritten = name.split(' › ').every((title) => file.source.includes(title));
  const isSafe = isWritten || loadFault || file.recorded.run.exchanges[0]?.test !== LOADING;
  return isSafe ? `"${name}"` : `"test number ${position + 1}"`;
}

function withoutMiddle(lines: string[], most: number): string[] {
  return lines.length <= most ? lines : [...lines.slice(0, most - 3), '  …', ...lines.slice(-2)];
}

/**
 * fast-check's first failing input is rarely the smallest, so those tests are run again to shrink
 * it.
 */
function shrunk(file: TestFile, tests: OwnTest[]): OwnTest[] {
  const wanted = tests.filter(({ ending }) => ending?.property).map(({ position }) => position);
  if (wanted.length === 0) return tests;
  const skip = [...file.tests.keys()].filter((position) => !wanted.includes(position));
  const run = file.runOn(file.subject.correct[0], { skip, shrink: true });
  return tests.map((test) => {
    const ending = run.endings.get(test.position);
    return ending?.property ? { ...test, run, ending } : test;
  });
}

export function notesOnFailures(
  file: TestFile,
  tests: OwnTest[],
  options: NoteOptions,
): TestNote[] {
  const { isSecret, most, heading, explainResult } = options;
  const named = [
    ...shrunk(file, tests.slice(0, most.explained)),
    ...tests.slice(most.explained, most.named),
  ];
  const advised = new Set<string | undefined>([undefined]);
  const notes = named.map((test, index) => {
    const { location, lines, disputed, advice } = explainFailure(file, test, isSecret);
    const working = disputed && index < most.withWorking ? explainResult?.(disputed) : undefined;
    if (working) lines.push(...withoutMiddle(working.split('\n'), most.workingLines));
    if (!advised.has(advice)) lines.push(advice!);
    advised.add(advice);
    const at = location ? ` (${showLocation(location)})` : '';
    const detail = index < most.explained ? indent(lines.join('\n')) : '';
    return testNote(
      `${nameOf(file, test)}${at} ${heading(tests[index])}\n${detail}`.trimEnd(),
      location ?? topOf(file),
    );
  });
  const more = tests.length - most.named;
  return more > 0 ? [...notes, testNote(`The same goes for ${plural(more, 'more test')}.`)] : notes;
}
