// A student may edit a visible test, say to try a smaller input. `npm test` runs what is on disk.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { RecordedTest, Suite } from '../run/recording';
import { type Declared, TestRun } from '../run/test-run';
import { importedFrom } from '../submission/imports';
import { listFolder } from '../submission/list/folder';
import { readSource } from '../submission/source';
import type { Files } from '../support/tree';
import { PROJECT } from './project';
import { stored } from './stored';

/** A file that was deleted counts as it was handed out. */
export function testsOnDisk(): Files {
  const folder = path.join(PROJECT, 'tests');
  const entries = existsSync(folder) ? listFolder(folder, 'tests/') : [];
  const texts = entries
    .filter((entry) => /\.([jt]s|json)$/.test(entry.path))
    .map(readSource)
    .flatMap(({ path, text }) => (text === undefined ? [] : [[path, text]]));
  return { ...stored().tests, ...Object.fromEntries(texts) };
}

export function editedIn(files: Files): string[] {
  const { tests } = stored();
  return Object.keys(tests).filter((file) => files[file] !== tests[file]);
}

/**
 * This gives nothing if the file cannot be listed without the student's code. Running it will say
 * why.
 */
function declaredIn(suite: Suite, file: string): Declared[] | undefined {
  const open = (): never => {
    throw new Error('No code is loaded.');
  };
  try {
    return new TestRun(suite, file, { open }).list();
  } catch {
    return undefined;
  }
}

/** The recording says nothing of an edited file, whose tests are found again by their titles. */
export function withEdits(tests: RecordedTest[], suite: Suite): RecordedTest[] {
  const edited = editedIn(suite.files);
  const unclaimed = new Map(
    [...new Set(tests.map(({ file }) => file))]
      .filter((file) => importedFrom([file], suite.files).some((each) => edited.includes(each)))
      .map((file) => [file, declaredIn(suite, file)]),
  );
  return tests.map((test) => {
    if (!unclaimed.has(test.file)) return test;
    const declared = unclaimed.get(test.file);
    const index = declared?.findIndex(({ titles }) => `${titles}` === `${test.titles}`) ?? -1;
    const missing = { line: test.line, position: declared ? -1 : test.position };
    const { line, position } = index < 0 ? missing : declared!.splice(index, 1)[0];
    return { ...test, line, position, sessions: undefined };
  });
}
