import { type Recording, RECORDING_FILE } from '../authoring/recording';
import type { StaffAssignment } from '../authoring/staff-assignment';
import { pointsIn } from '../results/rubric';
import type { Settings } from '../results/settings';
import { type CommandTools, rubricOf } from '../run/assignment';
import { type Tree, treeOf } from '../support/tree';
import { assignmentText } from './assignment-text';
import { graderCopy } from './grader-copy';
import { homeSettingsOf } from './home-settings';
import { projectFiles } from './project-files';

/** Everything that students receive. */
export async function buildHandout(
  assignment: StaffAssignment,
  settings: Settings,
  tools: CommandTools,
): Promise<Tree> {
  const rubric = rubricOf(assignment, settings);
  const starter = assignment.starterFor(settings);
  const recording: Recording = {
    ...(await assignment.recordFor(settings, tools)),
    settings: homeSettingsOf(settings, assignment.suiteFor(settings).tests, rubric),
    hiddenPoints: Object.fromEntries(
      rubric.parts.map(({ id }) => [id, pointsIn(rubric, id, 'hidden')]),
    ),
  };
  const { files, packages } = graderCopy();
  files[RECORDING_FILE] = JSON.stringify(recording);
  return treeOf({
    ...starter,
    'README.md': assignmentText(
      starter['README.md'] ?? `# ${assignment.title}\n`,
      rubric,
      settings,
      assignment.pointsNoteFor?.(rubric),
    ),
    ...projectFiles(packages, assignment.homeCommandsFor?.(settings) ?? []),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`grader/${name}`, text])),
  });
}
