import { randomInt } from 'node:crypto';
import { lstatSync } from 'node:fs';
import path from 'node:path';
import { SETTINGS_FILE } from '../results/settings';
import { jsonSchemaOf } from '../results/settings-schema';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { asJson } from '../support/json';
import { ASSIGNMENT } from './assignment';

const SCHEMA_FILE = 'war.settings.schema.json';

export async function initCommand({ settings: file }: { settings: string }): Promise<void> {
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new UsageError(
      `${file} is already there, and holds your seed. Edit it, or name another file with --settings.`,
    );
  }
  // Nine digits, so that the leak scan can tell the seed from any other number.
  const seed = randomInt(100_000_000, 1_000_000_000);
  writeAtomically(
    path.join(path.dirname(file), SCHEMA_FILE),
    asJson(jsonSchemaOf(ASSIGNMENT.rulesSchema)),
  );
  writeAtomically(file, asJson({ $schema: `./${SCHEMA_FILE}`, seed }));
  const flag = path.resolve(file) === path.resolve(SETTINGS_FILE) ? '' : ` --settings "${file}"`;
  // In a clone, no command is called `war`.
  const script = path.relative('.', process.argv[1]).replaceAll(path.sep, '/');
  const war = script === 'grading/bin/war.js' ? `node ${script}` : 'war';
  console.log(
    [
      `Wrote ${file}, with a secret seed. Keep it from students, and keep the seed for the whole term.`,
      'Next:',
      `  1. Add your course's title, points and rules to it. ${SCHEMA_FILE} lets an editor explain the keys.`,
      `  2. ${war} check${flag}`,
      `  3. ${war} handout --out handout.zip${flag}`,
    ].join('\n'),
  );
}
