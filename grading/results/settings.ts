import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf, UsageError } from '../support/errors';

export const SETTINGS_FILE = 'war.settings.json';

export interface Settings {
  /** Parts left out of the rubric and the handout. */
  dropParts: string[];
  /** Replaces the built-in seed of the hidden properties. */
  seed?: number;
  /** Multiplies every step and time limit. */
  limitScale: number;
  /** When Gradescope shows hidden tests to students. */
  showHidden: 'after_published' | 'after_due_date' | 'hidden' | 'visible';
  /** Whether students see, before that, which kinds of mistake their own tests missed. */
  showMissedMistakes: boolean;
  /** The gradebook column that `war class` fills in. */
  gradeColumn?: string;
}

export const DEFAULT_SETTINGS: Settings = {
  dropParts: [],
  limitScale: 1,
  showHidden: 'after_published',
  showMissedMistakes: true,
};

/**
 * Reads the named file, or else the settings file in the current folder if there is one.
 * A file inside `graded` is a student's, so it is never picked up unasked.
 */
export async function loadSettings(file?: string, graded?: string): Promise<Settings> {
  if (file === undefined) {
    const isStudents = graded !== undefined && path.relative(graded, '.') === '';
    if (isStudents || !existsSync(SETTINGS_FILE)) return DEFAULT_SETTINGS;
  }
  const chosen = file ?? SETTINGS_FILE;
  let json: unknown;
  try {
    json = JSON.parse(readFileSync(chosen, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new UsageError(`Cannot read ${chosen}: ${messageOf(error)}. Correct it and try again.`);
  }
  return { ...DEFAULT_SETTINGS, ...(await validate(json, chosen)) };
}

async function validate(json: unknown, file: string): Promise<Partial<Settings>> {
  // Loaded late, because most runs have no settings file.
  const { z } = await import('zod');
  const schema = z.strictObject({
    dropParts: z.array(z.string()),
    seed: z.int32(),
    limitScale: z.number().min(0.5).max(20),
    showHidden: z.enum(['after_published', 'after_due_date', 'hidden', 'visible']),
    showMissedMistakes: z.boolean(),
    gradeColumn: z.string().min(1),
  });
  const parsed = schema.partial().safeParse(json);
  if (parsed.success) return parsed.data;
  const known = Object.keys(schema.shape).join(', ');
  throw new UsageError(
    `Correct ${file}, whose settings can be ${known}:\n${z.prettifyError(parsed.error)}`,
  );
}
