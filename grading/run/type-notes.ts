import { showLocation } from '../results/result';
import { isProgram, type Part } from '../results/rubric';
import { Failure, type FeedbackCheck } from './suite';

export const TYPE_CHECK = 'types';
const MAX_TYPE_ERRORS = 10;

/** One check for all the programs, since starting the type checker is what takes the time. */
export function typeCheck(parts: Part[]): FeedbackCheck[] {
  const programs = parts.filter(isProgram);
  const files = programs.map(({ file }) => file);
  return programs.slice(0, 1).map(({ id: part }) => ({
    id: TYPE_CHECK,
    part,
    name: 'has no type errors (no points)',
    visibility: 'visible',
    async body(student) {
      const notes = student.typeErrors(files).map(({ message, location }) => ({
        kind: 'type-error' as const,
        message: `Type error at ${showLocation(location)}: ${message}`,
        location,
      }));
      const distinct = [...new Map(notes.map((note) => [note.message, note])).values()];
      const summary = distinct.map(({ message }) => message).join('\n');
      if (summary) throw new Failure({ summary, notes: distinct.slice(0, MAX_TYPE_ERRORS) });
    },
  }));
}
