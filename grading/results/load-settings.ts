import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { ParseError } from 'jsonc-parser';
import { decode } from '../support/decode';
import { messageOf, UsageError } from '../support/errors';
import { realPathOf } from '../support/paths';
import { DEFAULT_SETTINGS, type Settings, SETTINGS_FILE } from './settings';
import type { RulesSchema } from './settings-schema';

/**
 * Reads the named file, or else the settings file in the current folder if there is one.
 * A file inside what is being `graded` is a student's, so it is never picked up unasked.
 */
export async function loadSettings(
  { rulesSchema }: { rulesSchema?: RulesSchema },
  file?: string,
  ...graded: string[]
): Promise<Settings> {
  if (file === undefined && (graded.some(isHere) || !existsSync(SETTINGS_FILE))) {
    return DEFAULT_SETTINGS;
  }
  const chosen = file ?? SETTINGS_FILE;
  const json = await readJson(chosen);
  // Loaded late, because many runs have no settings file.
  const faults = (await import('./settings-schema')).faultsIn(json, rulesSchema);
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

/** JSON as people write it, with comments and trailing commas. */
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
