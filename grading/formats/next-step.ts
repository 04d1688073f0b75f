import type { Location, Note, Result } from '../results/result';
import { isTypeErrorIn } from './failures';

const at = ({ file, line }: Location): string => `${file}, line ${line}`;

/** A test of the student's that does not count, or a test file that does not run. */
export function ownTestProblems(notes: Note[]): Note[] {
  return notes.filter(({ kind, location }) => kind === 'own-tests' && location);
}

/** The one thing to do next, or nothing if all is well. */
export function nextStep({ tests, diagnosis, parts, notes }: Result): string | undefined {
  const failed = tests.find(({ status }) => status === 'failed');
  const [ownTest] = ownTestProblems(notes);
  if (ownTest && (!failed || failed.part === ownTest.part)) {
    return `sort out the problem in ${at(ownTest.location!)}.`;
  }
  if (!failed) return undefined;

  const part = parts.find(({ id }) => id === failed.part)!;
  const place = failed.location ? at(failed.location) : part.file;
  if (part.notStarted) return `make a start on ${place}.`;
  if (failed.summary.startsWith('Not written yet')) return `write the TODO in ${place}.`;
  const rules = diagnosis.find((each) => each.part === part.id)?.rules;
  if (rules) return `check ${part.file} against ${rules.join(' and ')}.`;
  const typeError = notes.find((note) => isTypeErrorIn(part, note));
  if (typeError) return `fix the type error in ${at(typeError.location!)}.`;
  if (failed.cause) return `fix the first problem shown above, in ${place}.`;
  return `in ${place}, get this test to pass: "${failed.name}".`;
}
