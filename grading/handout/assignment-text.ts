import { readFileSync } from 'node:fs';
import type { Rubric } from '../results/rubric';
import type { Settings } from '../results/settings';
import { decode } from '../support/decode';
import { messageOf, UsageError } from '../support/errors';
import { withOnlyParts } from './parts-in-text';
import { pointsText } from './points-text';

const POINTS = /<!-- points -->[^]*?<!-- \/points -->/;
const TITLE = /^\s*# .*\n/;

function readCourseText(file: string): string {
  try {
    const text = decode(readFileSync(file))?.text;
    if (text === undefined) throw new Error('it is not plain text, so save it as Markdown');
    return text.replace(/\r\n?/g, '\n').trim();
  } catch (error) {
    throw new UsageError(
      `Cannot read ${file}: ${messageOf(error)}. Correct "text" under "course" in the settings.`,
    );
  }
}

function withHead(text: string, { title, due, text: file }: Settings['course'] = {}): string {
  const head = [
    title ? `# ${title.replace(/\s+/g, ' ')}` : TITLE.exec(text)?.[0].trim(),
    due && `**Due:** ${due}`,
    file && readCourseText(file),
  ];
  return [...head, text.replace(TITLE, '').trimStart()].filter(Boolean).join('\n\n');
}

/** The text as a course's students get it. `note` follows the table of points. */
export function assignmentText(
  source: string,
  rubric: Rubric,
  settings: Settings,
  note?: string,
): string {
  const ids = rubric.parts.map(({ id }) => id);
  const text = withOnlyParts(source.replaceAll('\r\n', '\n'), ids);
  const points = pointsText(rubric, settings, note);
  const filled = POINTS.test(text)
    ? text.replace(POINTS, () => points)
    : `${text}\n\n## Points\n\n${points}\n`;
  return withHead(filled.replace(/\n{3,}/g, '\n\n'), settings.course);
}

/** The ids of the rules that the text states. */
export function rulesIn(text: string): string[] {
  return [...text.matchAll(/^\| *([A-Z]\d+) *\|/gm)].map(([, id]) => id);
}
