import { readFileSync } from 'node:fs';
import type { Settings } from '../results/settings';
import { decode } from '../support/decode';
import { messageOf, UsageError } from '../support/errors';
import { fromRoot } from '../support/paths';
import { withOnlyParts } from './parts-in-text';
import { type Course, pointsText } from './points-text';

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

/** `file` is where the text comes from, unless that is the assignment's own README. */
type FollowLinks = (text: string, file?: string) => string;

function withHead(text: string, course: Settings['course'], followLinks: FollowLinks): string {
  const { title, due, text: file } = course ?? {};
  const head = [
    title ? `# ${title.replace(/\s+/g, ' ')}` : TITLE.exec(text)?.[0].trim(),
    due && `**Due:** ${due}`,
    file && followLinks(readCourseText(file), file),
  ];
  return [...head, text.replace(TITLE, '').trimStart()].filter(Boolean).join('\n\n');
}

/** A text that does not tell students how to hand in gets the usual section on the commands. */
function withCommands(text: string): string {
  if (text.includes('npm run submit')) return text;
  return `${text}\n\n${readFileSync(fromRoot('grading', 'handout', 'template', 'commands.md'))}`;
}

/** This gives the text as a course's students get it. */
export function assignmentText(
  source: string,
  course: Course,
  followLinks: FollowLinks = (text) => text,
): string {
  const ids = course.rubric.parts.map(({ id }) => id);
  const text = followLinks(withOnlyParts(source.replaceAll('\r\n', '\n'), ids));
  const points = pointsText(course);
  const filled = POINTS.test(text)
    ? text.replace(POINTS, () => points)
    : `${text}\n\n## Points\n\n${points}\n`;
  const whole = withCommands(filled).replace(/\n{3,}/g, '\n\n');
  return withHead(whole, course.settings.course, followLinks);
}
