import { type AssignmentChoice, chosen, graderFor } from './assignment';
import { recordMistakes } from './record-mistakes';

/** Works out all that gradings share, so that the first student does not wait for it. */
export async function prepareCommand(options: AssignmentChoice): Promise<void> {
  const { assignment, settings } = await chosen(options);
  const grader = await graderFor(assignment, settings);
  grader.extras();
  await recordMistakes(grader, 'hidden');
  console.log('The cache is ready.');
}
