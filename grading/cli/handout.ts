import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { buildHandout } from '../handout/handout';
import { findLeaks, secretsOf } from '../handout/leaks';
import { loadSettings } from '../results/load-settings';
import { zipOf } from '../support/tree';
import { EXIT } from '../support/command-line';
import { rubricOf } from '../run/assignment';
import { ASSIGNMENT, TOOLS } from './assignment';

export async function handoutCommand({
  out,
  ...options
}: {
  out: string;
  settings?: string;
}): Promise<number> {
  const isEmptyFolder = (): boolean => statSync(out).isDirectory() && readdirSync(out).length === 0;
  if (existsSync(out) && !isEmptyFolder()) {
    throw new UsageError(
      `${out} already exists, and may have work in it. Choose a new name, or remove it first.`,
    );
  }
  const settings = await loadSettings(ASSIGNMENT, options.settings);
  const rubric = rubricOf(ASSIGNMENT, settings);
  const handout = await buildHandout(ASSIGNMENT, settings, TOOLS);
  const leaks = findLeaks(handout, secretsOf(rubric, ASSIGNMENT.seedFor(settings)));
  if (leaks.length > 0) {
    console.error(
      ['Nothing was written, because the handout would leak. Remove these:', ...leaks].join('\n  '),
    );
    return EXIT.failed;
  }
  if (/\.zip$/i.test(out)) writeAtomically(out, zipOf(handout));
  else
    for (const [name, bytes] of Object.entries(handout))
      writeAtomically(path.join(out, name), bytes);
  console.log(`Wrote the handout to ${out}: ${Object.keys(handout).length} files, no leak found.`);
  return EXIT.ok;
}
