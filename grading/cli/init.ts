import { randomInt } from 'node:crypto';
import { existsSync, lstatSync } from 'node:fs';
import path from 'node:path';
import { isAssignmentFolder } from '../assignment/folder';
import { OPTIONS_FILE, SECRET_OPTIONS_FILE } from '../assignment/options';
import { SETTINGS_FILE } from '../results/settings';
import { jsonSchemaOf, type RulesSchema } from '../results/settings-schema';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { asJson } from '../support/json';
import { type AssignmentChoice, assignmentFolder, assignmentIn } from './assignment';
import { HANDOUT_STEP, nextSteps, quoted } from './next-steps';

const SCHEMA_FILE = 'war.settings.schema.json';

/** Only options can give rules, so an assignment without them need not be written yet. */
function rulesSchemaIn(named: string | undefined): RulesSchema | undefined {
  const folder = assignmentFolder(named);
  const hasOptions = [OPTIONS_FILE, SECRET_OPTIONS_FILE].some((file) =>
    existsSync(path.join(folder, file)),
  );
  return isAssignmentFolder(folder) && !hasOptions ? undefined : assignmentIn(named).rulesSchema;
}

export async function initCommand(options: AssignmentChoice): Promise<void> {
  const { assignment: folder } = options;
  const usual = path.join(folder ?? '.', SETTINGS_FILE);
  const file = options.settings ?? usual;
  const rulesSchema = rulesSchemaIn(folder);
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
        `${HANDOUT_STEP}${flags}`,
      ]),
    ].join('\n'),
  );
}
