import path from 'node:path';
import type { KeptAttempt } from '../grade/attempts';
import type { Student } from '../students/match';
import { pathFor } from './layout';
import { readKept, type State } from './stored-files';

/**
 * Returns, by student id, the attempts that earlier runs stored under another row of the grades.
 * Call it before any file is moved.
 */
export function reassignedAttempts(
  students: Student[],
  folder: string,
  state: State,
): Map<string, KeptAttempt[]> {
  const keptBy = (id: string): KeptAttempt[] => {
    const known = [...state.students, ...state.former].find((each) => each.id === id);
    const kept =
      known &&
      readKept(path.join(folder, pathFor('kept', known.file, state.former.includes(known))));
    return typeof kept === 'object' ? kept.attempts : [];
  };
  return new Map(
    students.map(({ id, earlierUploads }) => [
      id,
      earlierUploads
        .filter(({ heldBy }) => heldBy !== id)
        .flatMap(({ heldBy, label }) => keptBy(heldBy).filter((each) => each.label === label)),
    ]),
  );
}
