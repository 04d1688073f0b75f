import { apiPages } from '../handout/api-pages';
import { buildHandout, type Handout } from '../handout/handout';
import { findLeaks } from '../handout/leaks';
import { starterOf } from '../handout/public-files';
import { secretsOf } from '../handout/secrets';
import { expectUnused, writeFiles } from '../handout/write-files';
import { EXIT } from '../support/command-line';
import { type AssignmentChoice, chosen, graderFor } from './assignment';
import { recordMistakes } from './record-mistakes';

export async function handoutCommand(options: AssignmentChoice & { out: string }): Promise<number> {
  const { out } = options;
  expectUnused(out);
  const { assignment, settings } = await chosen(options);
  async function build(): Promise<Handout & { leaks: string[] }> {
    const grader = await graderFor(assignment, settings);
    await recordMistakes(grader, 'visible');
    const handout = await buildHandout(grader);
    return { ...handout, leaks: findLeaks(handout.files, secretsOf(grader)) };
  }
  // The pages are made from the starter alone, which the leak scan reads.
  const [pages, { files, brokenLinks, leaks }] = await Promise.all([
    apiPages(assignment, starterOf(assignment, settings)),
    build(),
  ]);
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
