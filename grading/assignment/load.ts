import path from 'node:path';
import type { Mistake } from '../package';
import type { Settings } from '../results/settings';
import { StaffModules } from '../run/staff-modules';
import { messageOf, UsageError } from '../support/errors';
import { realPathOf } from '../support/paths';
import { type Files, pickFiles } from '../support/tree';
import type { Assignment, AssignmentOptions } from './assignment';
import { readAssignmentFiles } from './folder';
import { optionsFromTables } from './from-tables';
import { MISTAKES_FILE, programsOf } from './listed-mistakes';
import { OPTIONS_FILE, ownTestsFrom, partsFrom, SECRET_OPTIONS_FILE } from './options';
import type { StaffTableAssignment } from './table-assignment';

/** `harness` is what the assignment's modules get when they import the harness. */
export function loadAssignment(given: string, harness: object): Assignment {
  const folder = realPathOf(given);
  const files = readAssignmentFiles(folder);
  const modules = new StaffModules({
    files: files.tests,
    provided: files.provided,
    folder,
    // An assignment reads its own folders, wherever the harness is installed.
    harness: { ...harness, fromRoot: (...steps: string[]) => path.join(folder, ...steps) },
  });
  function exportOf<Value>(file: string, name: string): Value | undefined {
    try {
      return file in files.tests ? (modules.load(file) as Record<string, Value>)[name] : undefined;
    } catch (error) {
      if (error instanceof UsageError) throw error;
      throw new UsageError(
        `${file} cannot be loaded: ${messageOf(error)}. Correct it and try again.`,
      );
    }
  }
  const layers = [OPTIONS_FILE, SECRET_OPTIONS_FILE]
    .map((file) => exportOf<AssignmentOptions | StaffTableAssignment>(file, 'ASSIGNMENT') ?? {})
    .map((layer) => ('suiteFor' in layer ? optionsFromTables(layer, folder) : layer));
  const options: AssignmentOptions = Object.assign({}, ...layers);
  const parts = partsFrom(files.skeletons, ...layers);
  if (parts.length === 0) {
    throw new UsageError(
      `No test in ${path.join(folder, 'tests')} imports a file of solution/ that has a skeleton of the same name in starter/. ` +
        "Add an import such as '../solution/main', and a starter/main.ts that is still to be written.",
    );
  }

  const provided = pickFiles(files.provided, (name) => parts.every(({ file }) => file !== name));
  const restated =
    (key: 'starterFor' | 'solutionFor' | 'testsFor', own: Files) =>
    (settings: Settings): Files =>
      options[key]?.(settings, { ...own }) ?? own;
  const solutionFor = restated('solutionFor', files.solution);
  return {
    title: /^# +(.+)/m.exec(files.starter['README.md'] ?? '')?.[1].trim() ?? path.basename(folder),
    topics: {},
    mistakesFor: (settings) =>
      MISTAKES_FILE in files.tests
        ? programsOf(exportOf<Mistake[]>(MISTAKES_FILE, 'MISTAKES')!, solutionFor(settings), parts)
        : [],
    ...options,
    folder,
    parts,
    provided,
    solutionFor,
    names: modules.names,
    ownTests: ownTestsFrom(files, parts, ...layers),
    starterFor: restated('starterFor', files.starter),
    testsFor: restated('testsFor', files.tests),
  };
}
