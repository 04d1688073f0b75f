import { solutionFiles } from '../handout/solution-files';
import { expectUnused, writeFiles } from '../handout/write-files';
import { treeOf } from '../support/tree';
import { type AssignmentChoice, chosen } from './assignment';

export async function solutionCommand(options: AssignmentChoice & { out: string }): Promise<void> {
  const { out } = options;
  expectUnused(out);
  const { assignment, settings } = await chosen(options);
  writeFiles(out, treeOf(solutionFiles(assignment, settings)));
  console.log(`Wrote the solution to ${out}. Keep it from students.`);
}
