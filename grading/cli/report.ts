// `war grade` and `war score` share these options.
import type { TextOptions } from '../formats/text';
import type { Result } from '../results/result';
import { writeAtomically } from '../support/files';
import type { Settings } from '../results/settings';
import { asJson } from '../support/json';
import { exitCodeFor } from '../grade/choices';
import { EXIT, hasColour } from '../support/command-line';
import { printable } from '../support/printable';
import type { AssignmentChoice } from './assignment';

export interface ReportOptions extends AssignmentChoice {
  format: keyof typeof FORMATTERS;
  out?: string;
  part?: string;
  all?: boolean;
  minScore?: number;
}

type Formatter = (result: Result, settings: Settings, text: TextOptions) => Promise<string>;

const FORMATTERS = {
  text: async (result, _, text) => (await import('../formats/text')).formatText(result, text),
  json: async (result) => asJson(result),
  gradescope: async (result, settings) =>
    (await import('../formats/gradescope')).formatGradescope(result, settings),
  junit: async (result) => (await import('../formats/junit')).formatJunit(result),
  markdown: async (result) => (await import('../formats/markdown')).formatMarkdown(result),
  classroom50: async (result) =>
    (await import('../platforms/classroom50')).formatClassroom50(result),
  prairielearn: async (result, settings) =>
    (await import('../platforms/prairielearn')).formatPrairieLearn(result, settings),
} satisfies Record<string, Formatter>;

export const FORMATS = Object.keys(FORMATTERS);

/** These hosts need a result even for a path with nothing at it, which is otherwise a usage error. */
export function needsAResult({ format }: ReportOptions): boolean {
  return format === 'classroom50' || format === 'prairielearn';
}

/** Writes the result, and returns the exit code. */
export async function report(
  result: Result,
  settings: Settings,
  options: ReportOptions,
): Promise<number> {
  const { format, out, minScore, all } = options;
  const text = await (FORMATTERS[format] as Formatter)(result, settings, {
    colour: !out && hasColour(),
    all,
    howToSeeAll: '--all',
  });
  if (out) writeAtomically(out, text);
  else process.stdout.write(text);
  if (format === 'gradescope') {
    // Only staff see the run's log.
    for (const { kind, message } of result.review) {
      console.error(printable(`For the course staff (${kind}): ${message}`));
    }
  }
  const code = exitCodeFor(result, minScore);
  // PrairieLearn reads the result only if the exit code is 0.
  return format === 'prairielearn' ? EXIT.ok : code;
}
