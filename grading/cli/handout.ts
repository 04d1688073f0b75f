import { apiPages } from '../handout/api-pages';
import { buildHandout } from '../handout/handout';
import { findLeaks, secretsOf } from '../handout/leaks';
import { expectUnused, writeFiles } from '../handout/write-files';
import { loadSettings } from '../results/load-settings';
import { EXIT } from '../support/command-line';
import { ASSIGNMENT, TOOLS } from './assignment';

export async function handoutCommand({
  out,
  ...options
}: {
  out: string;
  settings?: string;
}): Promise<number> {
  expectUnused(out);
  const settings = await loadSettings(ASSIGNMENT, options.settings);
  // The pages are made from the starter alone, which the leak scan reads.
  const [pages, handout] = await Promise.all([
    apiPages(ASSIGNMENT, ASSIGNMENT.starterFor(settings)),
    buildHandout(ASSIGNMENT, settings, TOOLS),
  ]);
  const leaks = findLeaks(handout, secretsOf(ASSIGNMENT, settings));
  if (leaks.length > 0) {
    console.error(
      ['Nothing was written, because the handout would leak. Remove these:', ...leaks].join('\n  '),
    );
    return EXIT.failed;
  }
  writeFiles(out, Object.assign(handout, pages));
  console.log(`Wrote the handout to ${out}: ${Object.keys(handout).length} files, no leak found.`);
  return EXIT.ok;
}
