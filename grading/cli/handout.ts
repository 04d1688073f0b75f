import { apiPages } from '../handout/api-pages';
import { buildHandout } from '../handout/handout';
import { findLeaks } from '../handout/leaks';
import { publicFilesOf } from '../handout/public-files';
import { secretsOf } from '../handout/secrets';
import { expectUnused, writeFiles } from '../handout/write-files';
import { EXIT } from '../support/command-line';
import { type AssignmentChoice, chosen, graderFor } from './assignment';

export async function handoutCommand(options: AssignmentChoice & { out: string }): Promise<number> {
  const { out } = options;
  expectUnused(out);
  const { assignment, settings } = await chosen(options);
  const grader = await graderFor(assignment, settings);
  // The pages are made from the starter alone, which the leak scan reads.
  const [pages, { files, brokenLinks }] = await Promise.all([
    apiPages(assignment, publicFilesOf(grader).starter),
    buildHandout(grader),
  ]);
  const leaks = findLeaks(files, secretsOf(grader));
  if (leaks.length > 0) {
    console.error(
      ['Nothing was written, because the handout would leak. Remove these:', ...leaks].join('\n  '),
    );
    return EXIT.failed;
  }
  const all = { ...pages, ...files };
  writeFiles(out, all);
  for (const link of brokenLinks) console.error(`Warning: ${link}`);
  console.log(`Wrote the handout to ${out}: ${Object.keys(all).length} files, no leak found.`);
  return EXIT.ok;
}
