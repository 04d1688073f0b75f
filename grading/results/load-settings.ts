import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { ParseError } from 'jsonc-parser';
import { decode } from '../support/decode';
import { messageOf, UsageError } from '../support/errors';
import { fromRoot, realPathOf } from '../support/paths';
import { DEFAULT_SETTINGS, type Settings, SETTINGS_FILE } from './settings';
import type { RulesSchema } from './settings-schema';

/**
 * Finds the settings file in an assignment's own folder, or else in the current folder. A file
 * inside what is being `graded` is a student's, so it is never used unless it is named.
 */
export function settingsFileFor(
  { folder }: { folder?: string },
  ...graded: string[]
): string | undefined {
  // The harness's own assignment is shared by all courses, so it has no settings of its own.
  const own =
    folder && folder !== fromRoot() && !isHere(folder) && path.join(folder, SETTINGS_FILE);
  if (own && existsSync(own)) return own;
  return graded.some(isHere) || !existsSync(SETTINGS_FILE) ? undefined : SETTINGS_FILE;
}

/** Reads the named file, or else the one that `settingsFileFor` finds. */
export async function loadSettings(
  assignment: { rulesSchema?: RulesSchema; folder?: string },
  file?: string,
  ...graded: string[]
): Promise<Settings> {
  const chosen = file ?? settingsFileFor(assignment, ...graded);
  if (chosen === undefined) return DEFAULT_SETTINGS;
  const json = await readJson(chosen);
  // The schema is loaded only here, because many runs have no settings file.
  const faults = (await import('./settings-schema')).faultsIn(json, assignment.rulesSchema);
  if (faults) throw new UsageError(`Correct ${chosen}:\n${faults}`);

  const settings: Settings & { $schema?: string } = { ...DEFAULT_SETTINGS, ...(json as object) };
  delete settings.$schema;
  if (settings.course?.text !== undefined) {
    settings.course.text = path.resolve(path.dirname(chosen), settings.course.text);
  }
  return settings;
}

function isHere(folder: string): boolean {
  return realPathOf(folder) === realPathOf('.');
}

/** Reads JSON as people write it, with comments and trailing commas. */
async function readJson(file: string): Promise<unknown> {
  const { parse, printParseErrorCode } = await import('jsonc-parser');
  try {
    const text = decode(readFileSync(file))?.text;
    if (text === undefined) throw new Error('it is not plain text');
    const errors: ParseError[] = [];
    const json: unknown = parse(text, errors, { allowTrailingComma: true });
    if (errors.length === 0) return json;
    const line = text.slice(0, errors[0].offset).split('\n').length;
    const fault = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new Error(`${fault} on line ${line}`);
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${messageOf(error)}. Correct it and try again.`);
  }
}
