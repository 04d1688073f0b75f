// The options that `grade` and `score` share.
import type { Result } from '../5-score/result';
import type { Part } from '../5-score/rubric';
import { plain } from '../6-format/plain';
import { UsageError } from '../errors';
import { writeAtomically } from '../files';
import type { Settings } from '../settings';
import { EXIT, hasColour } from './program';

export interface ReportOptions {
  format: keyof typeof FORMATTERS;
  out?: string;
  part?: string;
  minScore?: number;
  settings?: string;
}

type Formatter = (result: Result, settings: Settings, colour: boolean) => Promise<string>;

const FORMATTERS = {
  text: async (result, _, colour) =>
    (await import('../6-format/text')).formatText(result, { colour }),
  json: async (result) => `${JSON.stringify(result, null, 2)}\n`,
  gradescope: async (result, settings) =>
    (await import('../6-format/gradescope')).formatGradescope(result, settings),
  junit: async (result) => (await import('../6-format/junit')).formatJunit(result),
  markdown: async (result) => (await import('../6-format/markdown')).formatMarkdown(result),
} satisfies Record<string, Formatter>;

export const FORMATS = Object.keys(FORMATTERS);

/** The settings with every part but one dropped. */
export function onlyPart(settings: Settings, parts: Part[], chosen: string | undefined): Settings {
  if (chosen === undefined) return settings;
  const ids = parts.map(({ id }) => id);
  const kept = ids.filter((id) => !settings.dropParts.includes(id));
  if (!kept.includes(chosen)) {
    throw new UsageError(`There is no part "${chosen}". Choose one of: ${kept.join(', ')}.`);
  }
  return { ...settings, dropParts: ids.filter((id) => id !== chosen) };
}

/** Writes the result, and returns the exit code. */
export async function report(
  result: Result,
  settings: Settings,
  options: ReportOptions,
): Promise<number> {
  const { format, out, minScore } = options;
  const text = await (FORMATTERS[format] as Formatter)(result, settings, !out && hasColour());
  if (out) writeAtomically(out, text);
  else process.stdout.write(text);

  if (result.status === 'grader-error') {
    console.error(plain(`For the course staff: ${result.reason}`));
    return EXIT.graderError;
  }
  if (minScore === undefined || (result.score ?? -1) >= minScore) return EXIT.ok;
  console.error(`The score is below the minimum of ${minScore}.`);
  return EXIT.failed;
}
