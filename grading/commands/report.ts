// The options that `grade` and `score` share.
import type { Result } from '../5-score/result';
import { writeAtomically } from '../files';
import type { Settings } from '../settings';
import { asJson } from '../6-format/json';
import { exitCodeFor } from './choices';
import { hasColour } from './program';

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
  json: async (result) => asJson(result),
  gradescope: async (result, settings) =>
    (await import('../6-format/gradescope')).formatGradescope(result, settings),
  junit: async (result) => (await import('../6-format/junit')).formatJunit(result),
  markdown: async (result) => (await import('../6-format/markdown')).formatMarkdown(result),
} satisfies Record<string, Formatter>;

export const FORMATS = Object.keys(FORMATTERS);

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
  return exitCodeFor(result, minScore);
}
