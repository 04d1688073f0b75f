import { name as PACKAGE } from '../../package.json';
import compilerOptions from '../handout/template/compiler-options.json';
import { expectUnused, writeFiles } from '../handout/write-files';
import { UsageError } from '../support/errors';
import { asJson } from '../support/json';
import { fromRoot } from '../support/paths';
import { readTree, treeOf } from '../support/tree';
import { HANDOUT_STEP, nextSteps, quoted } from './next-steps';

/**
 * The harness needs neither of these files. They let an editor and plain Jest understand the
 * folder.
 */
const TOOL_FILES = {
  'jest.config.json': asJson({ preset: PACKAGE }),
  'tsconfig.json': asJson({
    compilerOptions: { ...compilerOptions, types: ['node', `${PACKAGE}/globals`] },
  }),
};

export async function newCommand(folder: string): Promise<void> {
  if (folder.trim() === '' || /\.zip$/i.test(folder))
    throw new UsageError('An assignment is a folder. Give it a name, as in "war new bowling".');
  expectUnused(folder);
  const example = readTree(fromRoot('grading', 'samples', 'bowling'));
  writeFiles(folder, { ...example, ...treeOf(TOOL_FILES) });
  const steps = [
    `cd ${quoted(folder)}`,
    'war init',
    'Edit those files, or replace them with your own.',
    'war check',
    HANDOUT_STEP,
  ];
  console.log(
    [
      `Wrote ${folder}, a small working assignment about bowling.`,
      '  starter/   what students start from, with the text in README.md',
      '  solution/  your solution',
      '  tests/     ordinary Jest tests, of which those in tests/secret/ are hidden',
      nextSteps(steps, folder),
    ].join('\n'),
  );
}
