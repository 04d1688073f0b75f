import type { Result } from '../5-score/result';

/** The one thing to do next, or nothing if every test passes. */
export function nextStep({ tests, diagnosis, parts }: Result): string | undefined {
  const failed = tests.find(({ status }) => status === 'failed');
  if (!failed) return undefined;
  const { file, notStarted } = parts.find(({ id }) => id === failed.part)!;
  const place = failed.location ? `${failed.location.file}, line ${failed.location.line}` : file;
  if (notStarted) return `make a start on ${place}.`;
  if (failed.summary.startsWith('Not written yet')) return `write the TODO in ${place}.`;
  const named = diagnosis.find(({ part }) => part === failed.part);
  if (named) return `in ${file}, check your code against rule ${named.rules.join(' and ')}.`;
  if (failed.cause) return `fix the first problem shown above, in ${place}.`;
  return `in ${place}, get this test to pass: "${failed.name}".`;
}
