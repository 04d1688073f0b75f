// Keeps Jest and the compiler warm in one process, and grades again what each save changed.
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { watch as watchFiles } from 'chokidar';
import type { Outcomes } from '../results/outcome';
import { score } from '../results/score';
import { type Assignment, rubricOf } from '../run/assignment';
import { onlyPart } from '../run/choices';
import { runSuite } from '../run/run-suite';
import type { Submission } from '../submission/submission';
import { UsageError } from '../support/errors';
import { homeSettings, ownWork, PROJECT } from './project';
import { stillKnown } from './unchanged';
import { verdictOn } from './verdict';

const NOT_THE_STUDENTS = /^(node_modules|grader|docs|\.)/;
/** Editors save in several steps. */
const SETTLE_MS = 20;
/** Jest keeps every result until its run ends, so a new run starts after this many. */
const CAPACITY = 40;

export async function watch(assignment: Assignment, part: string | undefined): Promise<void> {
  const settings = onlyPart(homeSettings(), assignment.parts, part);
  const rubric = rubricOf(assignment, settings);
  let isChanged = true;
  let wake = (): void => {};
  const ignored = (file: string): boolean => NOT_THE_STUDENTS.test(path.relative(PROJECT, file));
  watchFiles(PROJECT, { ignored, ignoreInitial: true }).on('all', (_, file) => {
    isChanged ||= /\.[jt]s$/.test(file);
    wake();
  });
  const show = (text: string): void => {
    console.clear();
    console.log(`${text}\nWatching: save a file to run again, or press Ctrl-C to stop.`);
  };

  let current: Submission;
  let last: { submission: Submission; outcomes: Outcomes } | undefined;
  async function next(): Promise<Submission> {
    for (;;) {
      while (!isChanged) await new Promise<void>((resolve) => (wake = resolve));
      await pause(SETTLE_MS);
      isChanged = false;
      try {
        return (current = await ownWork(assignment.parts.map(({ file }) => file)));
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        show(`${error.message}\n`);
      }
    }
  }
  for (;;) {
    await runSuite({
      settings,
      capacity: CAPACITY,
      isWaitedFor: true,
      next,
      known: () =>
        last ? stillKnown(rubric, last.outcomes, last.submission.files, current.files) : {},
      finished(outcomes) {
        last = { submission: current, outcomes };
        show(verdictOn(score(rubric, outcomes, current.notes), { isOnePart: part !== undefined }));
      },
    });
  }
}
