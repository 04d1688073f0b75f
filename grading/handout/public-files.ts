// This file chooses which of an assignment's files students get, and points their imports at the
// student's files.
import { posix } from 'node:path';
import { name as PACKAGE } from '../../package.json';
import { type Assignment, partFilesOf } from '../assignment/assignment';
import { OPTIONS_FILE } from '../assignment/options';
import { emitCached } from '../compile/emit';
import type { StaffGrader } from '../grade/prepare';
import type { Settings } from '../results/settings';
import { isHidden } from '../run/test-files';
import { HANDED_OUT } from '../submission/clutter';
import {
  importedFrom,
  redirectImports,
  relativeImports,
  resolveImport,
} from '../submission/imports';
import { UsageError } from '../support/errors';
import { type Files, mapFiles, pickFiles } from '../support/tree';

export interface PublicFiles {
  /** These are the visible tests and what they import. */
  tests: Files;
  /** These are `tests/assignment.ts` and what it imports. */
  modules: Files;
  starter: Files;
}

/** In the handout, the student's files and the provided ones are beside `tests/`. */
function withStudentImports(text: string, file: string): string {
  const folder = posix.dirname(file);
  const redirects = relativeImports(text).flatMap((specifier): [string, string][] => {
    const target = posix.join(folder, specifier);
    if (/^grading\/authoring\b/.test(target)) return [[specifier, PACKAGE]];
    const moved = target.replace(/^(solution|starter)(\/|$)/, '');
    return moved === target ? [] : [[specifier, posix.relative(`/${folder}`, `/${moved}`)]];
  });
  return redirectImports(text, new Map(redirects));
}

/** An import of a secret type is harmless, since the compiler drops it. */
function expectNoSecretImport(file: string, all: Files): void {
  const code = file.endsWith('.json') ? '' : emitCached(all[file]).code;
  for (const specifier of relativeImports(code)) {
    const target = resolveImport(file, specifier, (path) => Object.hasOwn(all, path));
    if (target === undefined || !isHidden(target)) continue;
    const line = all[file].split('\n').findIndex((text) => text.includes(specifier)) + 1;
    throw new UsageError(
      `${file}:${line}: This file goes to students, but it imports ${target}, which is secret. Move one of the two.`,
    );
  }
}

function withImports(entries: string[], all: Files): Files {
  const open = pickFiles(all, (file) => !isHidden(file));
  const wanted = importedFrom(entries, open);
  const files = pickFiles(open, (file) => wanted.includes(file));
  for (const file of Object.keys(files)) expectNoSecretImport(file, all);
  return mapFiles(files, withStudentImports);
}

function visibleTests({ suite, recording, settings }: StaffGrader): Files {
  const entries = recording.tests
    .filter(
      ({ visibility, part }) => visibility === 'visible' && !settings.dropParts.includes(part),
    )
    .map(({ file }) => file);
  const files = withImports(entries, suite.files);
  const exposed = recording.tests.find(
    ({ visibility, file }) => visibility === 'hidden' && file in files,
  );
  if (exposed) {
    throw new UsageError(
      `${exposed.file}:${exposed.line}: This test is hidden, but students get the text of its file. Move it to a file in tests/secret/.`,
    );
  }
  // The mark goes last, so that every line keeps the number that it has in the staff's copy.
  return mapFiles(files, (text, file) =>
    file.endsWith('.json') ? text : `${text.trimEnd()}\n\n${HANDED_OUT}\n`,
  );
}

/**
 * This leaves out the files of dropped parts and what they import, unless something else needs
 * them.
 */
export function starterOf(assignment: Assignment, settings: Settings, tests: Files = {}): Files {
  const starter = pickFiles(assignment.starterFor(settings), (file) => !isHidden(file));
  const kept = partFilesOf(assignment, settings);
  const all = partFilesOf(assignment, { ...settings, dropParts: [] });
  const dropped = importedFrom(
    all.filter((file) => !kept.includes(file)),
    starter,
  );
  const needed = importedFrom([...kept, ...Object.keys(tests)], { ...starter, ...tests });
  return pickFiles(starter, (file) => needed.includes(file) || !dropped.includes(file));
}

/** This throws a `UsageError` if something secret would have to go with them. */
export function publicFilesOf(grader: StaffGrader): PublicFiles {
  const tests = visibleTests(grader);
  const modules = withImports([OPTIONS_FILE], grader.suite.files);
  return { tests, modules, starter: starterOf(grader.assignment, grader.settings, tests) };
}
