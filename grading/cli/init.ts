import { randomInt } from 'node:crypto';
import { lstatSync } from 'node:fs';
import path from 'node:path';
import { SETTINGS_FILE } from '../results/settings';
import { jsonSchemaOf } from '../results/settings-schema';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { asJson } from '../support/json';
import { type AssignmentChoice, assignmentIn } from './assignment';
import { nextSteps, quoted } from './next-steps';

const SCHEMA_FILE = 'war.settings.schema.json';

export async function initCommand(options: AssignmentChoice): Promise<void> {
  const { assignment: folder } = options;
  const usual = path.join(folder ?? '.', SETTINGS_FILE);
  const file = options.settings ?? usual;
  const { rulesSchema } = assignmentIn(folder);
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new UsageError(
      `${file} is already there, and holds your seed. Edit it, or name another file with --settings.`,
    );
  }
  // The seed has nine digits, so that the leak scan can tell it from any other number.
  const seed = randomInt(100_000_000, 1_000_000_000);
  writeAtomically(path.join(path.dirname(file), SCHEMA_FILE), asJson(jsonSchemaOf(rulesSchema)));
  writeAtomically(file, asJson({ $schema: `./${SCHEMA_FILE}`, seed, copiedTestsCount: false }));
  const isUsual = path.resolve(file) === path.resolve(usual);
  const flags =
    (folder ? ` --assignment ${quoted(folder)}` : '') + (isUsual ? '' : ` --settings "${file}"`);
  console.log(
    [
      `Wrote ${file}, with a secret seed. Keep it from students, and keep the seed for the whole term.`,
      nextSteps([
        `Add your course's title and points to it. ${SCHEMA_FILE} lets an editor explain the keys.`,
        `war check${flags}`,
        `war handout --out handout.zip${flags}`,
      ]),
    ].join('\n'),
  );
}
