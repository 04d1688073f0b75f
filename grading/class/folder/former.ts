// Students join and leave a class, and their files go to `former/` and back with them.
import fs from 'node:fs';
import path from 'node:path';
import { rename } from '../../support/files';
import type { Student } from '../students/match';
import { fileNames } from './file-names';
import { notOurs } from './guards';
import { KINDS, pathFor } from './layout';
import { type KnownStudent, readResult, type State } from './stored-files';

/** Moves a file within a folder, if the file exists, and replaces any file at the new path. */
export function moveWithin(folder: string, from: string, to: string): void {
  if (!fs.existsSync(path.join(folder, from))) return;
  fs.mkdirSync(path.dirname(path.join(folder, to)), { recursive: true });
  rename(path.join(folder, from), path.join(folder, to));
}

/** Throws if a new student's files would replace files that no run wrote. */
export function guardNewcomers(folder: string, state: State, students: Student[]): void {
  const taken = new Set([...state.students, ...state.former].map(({ file }) => file.toLowerCase()));
  for (const file of fileNames(students.map(({ id }) => id)).values()) {
    if (taken.has(file.toLowerCase())) continue;
    const own = KINDS.map((kind) => path.join(folder, pathFor(kind, file))).find(fs.existsSync);
    if (own !== undefined) throw notOurs(own);
  }
}

/** Replaces the state's students with these, and returns those who have left. */
export function changeClass(folder: string, state: State, students: Student[]): KnownStudent[] {
  const files = fileNames(students.map(({ id }) => id));
  const current = new Map(state.students.map((known) => [known.id, known]));
  const former = new Map(state.former.map((known) => [known.id, known]));
  const move = (from: string, to: string, isLeaving: boolean): void =>
    KINDS.forEach((kind) =>
      moveWithin(folder, pathFor(kind, from, !isLeaving), pathFor(kind, to, isLeaving)),
    );

  // A student whose file name has changed leaves, and comes back under the new name.
  const moved = state.students.filter(({ id, file }) => files.get(id) !== file);
  for (const known of moved) {
    move(known.file, known.file, true);
    former.set(known.id, known);
  }
  state.students = students.map(({ id, name, email }) => {
    const file = files.get(id)!;
    const known = current.get(id) ?? former.get(id);
    if (current.get(id)?.file !== file) {
      // A version 1 state without `former` does not list the students who have left.
      const old = known?.file ?? file;
      const result = readResult(path.join(folder, pathFor('results', old, true)));
      if (typeof result === 'object' ? result.student === id : known) move(old, file, false);
    }
    former.delete(id);
    return { ...(known ?? { exported: [], isNew: true }), id, file, name, email };
  });
  state.former = [...former.values()];
  return moved.filter(({ id }) => !files.has(id));
}
