import { type AssignmentChoice, chosen, graderFor } from './assignment';

/** Works out all that gradings share, so that the first student does not wait for it. */
export async function prepareCommand(options: AssignmentChoice): Promise<void> {
  const { assignment, settings } = await chosen(options);
  const grader = await graderFor(assignment, settings);
  grader.extras();
  for (const { id } of assignment.parts.filter((part) => !settings.dropParts.includes(part.id)))
    await grader.knownMistakes(id, 'hidden');
  console.log('The cache is ready.');
}
