import type { Result } from '../results/result';
import { groupFailures, headingOf } from './failures';
import { isFailure } from './focus';
import { printable } from '../support/printable';

/** GitHub shows no more than this many of a kind for one step. */
const MOST = 10;
const LONGEST_MESSAGE = 3000;

function escape(text: string, characters: RegExp): string {
  return printable(text).replace(characters, encodeURIComponent);
}

function command(kind: string, file: string, line: number, title: string, message: string): string {
  const property = (text: string): string => escape(text, /[%\n:,]/g);
  const text = escape(message.slice(0, LONGEST_MESSAGE), /[%\n]/g);
  return `::${kind} file=${property(file)},line=${line},title=${property(title)}::${text}\n`;
}

/**
 * This writes GitHub Actions commands that mark each lead, other failure and note in the student's
 * files.
 */
export function formatAnnotations({ tests, parts, notes, leads }: Result): string {
  const marked = leads.flatMap(({ part, lines, title, message }, index) => {
    const [first = { file: parts.find(({ id }) => id === part)!.file, line: 1 }, ...others] = lines;
    return [
      command(
        'error',
        first.file,
        first.line,
        index === 0 ? `Start here: ${title}` : title,
        message,
      ),
      ...others.map(({ file, line, remark = '' }) =>
        command('warning', file, line, title, remark || title),
      ),
    ];
  });
  const unexplained = tests.filter(
    (test) => isFailure(test) && leads.every(({ part }) => part !== test.part),
  );
  const errors = groupFailures(unexplained).map((group) => {
    const [{ location, part, summary }] = group;
    const file = location?.file ?? parts.find(({ id }) => id === part)!.file;
    return command('error', file, location?.line ?? 1, headingOf(group), summary);
  });
  const warnings = notes.flatMap(({ location, kind, message }) =>
    location ? [command('warning', location.file, location.line, kind, message)] : [],
  );
  return [...[...marked, ...errors].slice(0, MOST), ...warnings.slice(0, MOST)].join('');
}
