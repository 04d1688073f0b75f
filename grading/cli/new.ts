import { name as PACKAGE } from '../../package.json';
import compilerOptions from '../handout/template/compiler-options.json';
import { expectUnused, writeFiles } from '../handout/write-files';
import { UsageError } from '../support/errors';
import { asJson } from '../support/json';
import { fromRoot } from '../support/paths';
import { readTree, treeOf } from '../support/tree';
import { commandName, quoted } from './command-name';

/** The harness needs neither of these. They let an editor and plain Jest understand the folder. */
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
  const war = commandName(folder);
  console.log(
    [
      `Wrote ${folder}, a small working assignment about bowling.`,
      '  starter/   what students start from, with the text in README.md',
      '  solution/  your solution',
      '  tests/     ordinary Jest tests, of which those in tests/secret/ are hidden',
      'Next:',
      `  1. cd ${quoted(folder)}`,
      '  2. Edit those files, or replace them with your own.',
      `  3. ${war} check`,
      `  4. ${war} handout --out ../handout.zip`,
    ].join('\n'),
  );
}
