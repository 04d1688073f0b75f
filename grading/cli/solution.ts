import path from 'node:path';
import { expectUnused, writeFiles } from '../handout/write-files';
import { loadSettings } from '../results/load-settings';
import { readTree, treeOf } from '../support/tree';
import { ASSIGNMENT } from './assignment';

export async function solutionCommand(options: { out: string; settings?: string }): Promise<void> {
  const { out } = options;
  expectUnused(out);
  const settings = await loadSettings(ASSIGNMENT, options.settings);
  const { providedFolder } = ASSIGNMENT;
  const provided = providedFolder && readTree(providedFolder, `${path.basename(providedFolder)}/`);
  writeFiles(out, { ...provided, ...treeOf(ASSIGNMENT.solutionFor(settings)) });
  console.log(`Wrote the solution to ${out}. Keep it from students.`);
}
