// Puts the known mistakes into the cache. A long list is worked through from both ends at once.
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { mistakeFinder } from '../grade/known-mistakes';
import type { StaffGrader } from '../grade/prepare';
import type { Visibility } from '../results/rubric';
import type { Settings } from '../results/settings';
import { fromRoot } from '../support/paths';
import { assignmentIn, graderFor } from './assignment';

interface Job {
  folder: string;
  settings: Settings;
  visibility: Visibility;
}

/** A shorter list of mistakes is finished before a second process could start. */
const LONG_LIST = 30;

async function recordAll(grader: StaffGrader, visibility: Visibility): Promise<void> {
  const { assignment, settings } = grader;
  for (const { id } of assignment.parts.filter((part) => !settings.dropParts.includes(part.id)))
    await grader.knownMistakes(id, visibility);
}

export async function recordMistakes(grader: StaffGrader, visibility: Visibility): Promise<void> {
  const { assignment, settings } = grader;
  if (assignment.mistakesFor(settings).length < LONG_LIST || availableParallelism() < 2)
    return recordAll(grader, visibility);
  const job: Job = { folder: assignment.folder, settings, visibility };
  const execArgv = ['--require', fromRoot('grading', 'bin', 'register.js')];
  // The second process only saves time, so this one does whatever that one has left undone.
  const second = fork(__filename, [JSON.stringify(job)], { execArgv, stdio: 'ignore' });
  second.on('error', () => {});
  await recordAll(grader, visibility).finally(() => second.disconnect());
}

async function recordBackwards({ folder, settings, visibility }: Job): Promise<void> {
  const assignment = assignmentIn(folder);
  const backwards = {
    ...assignment,
    parts: assignment.parts.toReversed(),
    mistakesFor: () => assignment.mistakesFor(settings).toReversed(),
  };
  const grader = { ...(await graderFor(assignment, settings)), assignment: backwards };
  await recordAll({ ...grader, knownMistakes: mistakeFinder(grader) }, visibility);
}

if (require.main === module) {
  process.on('disconnect', () => process.exit());
  void recordBackwards(JSON.parse(process.argv[2]));
}
