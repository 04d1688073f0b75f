// This file keeps the compiler warm in one process, and grades again what each save changed.
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { watch as watchFiles } from 'chokidar';
import type { Outcomes } from '../results/outcome';
import { keepSpareProcesses } from '../sandbox/process';
import { UsageError } from '../support/errors';
import type { Files } from '../support/tree';
import { homeGrader, withOnlyPart } from './grader';
import { gradeAtHome } from './practice';
import { ownWork, PROJECT } from './project';
import { testsOnDisk } from './tests-on-disk';
import { stillKnown } from './unchanged';
import { verdictOn } from './verdict';

const NOT_THE_STUDENTS = /^((node_modules|grader|docs)([\\/]|$)|\.)/;
/** Editors save in several steps. */
const SETTLE_MS = 20;
/** A run needs one sandbox for the student's code, and one for their tests. */
const SANDBOXES = 2;

/** This yields at once, and then whenever a source file has been saved since the last time. */
async function* saves(): AsyncGenerator<void> {
  let isChanged = true;
  let wake = (): void => {};
  const ignored = (file: string): boolean => NOT_THE_STUDENTS.test(path.relative(PROJECT, file));
  watchFiles(PROJECT, { ignored, ignoreInitial: true }).on('all', (_, file) => {
    isChanged ||= /\.([jt]s|json)$/.test(file);
    wake();
  });
  for (;;) {
    while (!isChanged) await new Promise<void>((resolve) => (wake = resolve));
    await pause(SETTLE_MS);
    isChanged = false;
    yield;
  }
}

function show(text: string): void {
  console.clear();
  console.log(`${text}\nWatching: save a file to run again, or press Ctrl-C to stop.`);
}

export async function watch(part: string | undefined): Promise<void> {
  let grader = withOnlyPart(homeGrader(), part);
  let last: { files: Files; outcomes: Outcomes } | undefined;
  async function gradeAgain(): Promise<string> {
    const [tests, work] = [testsOnDisk(), await ownWork()];
    if (!isDeepStrictEqual(tests, grader.suite.files))
      [grader, last] = [withOnlyPart(homeGrader(tests), part), undefined];
    const known = last && stillKnown(grader.rubric, last.outcomes, last.files, work.files);
    const { result, outcomes } = await gradeAtHome(grader, work, known);
    last = { files: work.files, outcomes };
    return verdictOn(result, { isOnePart: part !== undefined, linesBelow: 3 });
  }

  for (const saved = saves(); !(await saved.next()).done;) {
    try {
      show(await gradeAgain());
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      show(`${error.message}\n`);
    }
    keepSpareProcesses(SANDBOXES);
  }
}
