import { PARTS } from '../../tests/public/parts';
import { type Recording, RECORDING_FILE } from '../authoring/recording';
import type { Rubric } from '../results/rubric';
import { fromRoot } from '../support/paths';
import { readTree, type Tree, treeOf } from '../support/tree';
import { assignmentText } from './assignment-text';
import { graderCopy } from './grader-copy';
import { projectFiles } from './project-files';

/** Everything that students receive. */
export function buildHandout(rubric: Rubric, recording: Recording): Tree {
  const starter = readTree(fromRoot('starter'));
  const has = (id: string): boolean => rubric.parts.some((part) => part.id === id);
  // Part 2 is worked on in both of these parts' files, so they stay or go together.
  const isNeeded = (id: string): boolean =>
    id === 'simple-war' ? has(id) : has('war') || has('own-tests');
  for (const { id, file } of PARTS) if (!isNeeded(id)) delete starter[file];

  const { files, packages } = graderCopy();
  files[RECORDING_FILE] = JSON.stringify(recording);
  return {
    ...starter,
    ...treeOf({
      'README.md': assignmentText(starter['README.md'].toString(), rubric),
      ...projectFiles(packages, has('simple-war')),
      ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`grader/${name}`, text])),
    }),
  };
}
