// Turns an assignment whose tests are entries of tables into one whose tests are Jest files.
import { posix, relative, sep } from 'node:path';
import { name as PACKAGE } from '../../package.json';
import { isProgram, type Visibility } from '../results/rubric';
import { DEFAULT_SETTINGS, type Settings } from '../results/settings';
import { isTestFile } from '../run/test-files';
import { redirectImports, relativeImports } from '../submission/imports';
import { UsageError } from '../support/errors';
import { type Files, pickFiles } from '../support/tree';
import type { AssignmentOptions, KnownMistake } from './assignment';
import { OPTIONS_FILE } from './options';
import type { StaffTableAssignment, TableTest } from './table-assignment';

/**
 * For each visibility, this names the folder of the test files and the module that has their
 * tables.
 */
const PLACES = {
  visible: { folder: 'tests', tables: 'tests/public/at-home.ts' },
  hidden: { folder: 'tests/secret', tables: 'tests/secret/all-tables.ts' },
};

const json = JSON.stringify;

/** Writes a Jest file for `tests`, which all have the same part and visibility. */
function testFileOf(tests: TableTest[], settings: Settings, assignmentFolder: string): string {
  const [{ visibility, exercise, oracle }] = tests;
  const { folder, tables } = PLACES[visibility];
  const from = (file: string): string =>
    posix
      .relative(`/${folder}`, `/${file}`)
      .replace(/^(?!\.)/, './')
      .replace(/\.ts$/, '');
  const driver = relative(assignmentFolder, exercise.target.driver).replaceAll(sep, '/');
  const { rules, seed } = settings;
  const told = { ...DEFAULT_SETTINGS, rules, ...(visibility === 'hidden' && { seed }) };
  // The handout has no model that could work out the right steps, so they are written into the
  // file.
  const steps = tests
    .flatMap(({ cases }) => cases)
    .map(({ probe }) => [exercise.key(probe), oracle.explain(probe)?.table]);
  return [
    `import { caseRunner, graded } from '${PACKAGE}';`,
    `import * as code from '${from(`solution/${exercise.target.file}`)}';`,
    `import * as driver from '${from(driver)}';`,
    `import { ASSIGNMENT } from '${from(tables)}';`,
    '',
    `const suite = ASSIGNMENT.suiteFor(${json(told)});`,
    `const runCases = caseRunner(suite, driver, code, ${json(Object.fromEntries(steps))});`,
    '',
    ...tests.map(
      ({ id, name, part, points, rules }) =>
        `graded(${json(name)}, ${json({ id, part, points, rules })}, () => runCases(${json(id)}));`,
    ),
    '',
  ].join('\n');
}

function testsFrom(
  tables: StaffTableAssignment,
  folder: string,
  settings: Settings,
  own: Files,
): Files {
  const { tests } = tables.suiteFor(settings);
  const files = pickFiles(own, (file) => file !== OPTIONS_FILE && !isTestFile(file));
  // This file imports the hidden tables, so it moves to where students do not get it.
  const redirects = relativeImports(own[OPTIONS_FILE]).map(
    (each) => [each, posix.join('..', each)] as const,
  );
  files[PLACES.hidden.tables] = redirectImports(own[OPTIONS_FILE], new Map(redirects));
  for (const visibility of Object.keys(PLACES) as Visibility[]) {
    for (const { id } of tables.parts) {
      const chosen = tests.filter((test) => test.part === id && test.visibility === visibility);
      if (chosen.length > 0)
        files[`${PLACES[visibility].folder}/${id}.test.ts`] = testFileOf(chosen, settings, folder);
    }
  }
  return files;
}

/** The known work has each mistake's program, and the oracle has its sentence. */
function mistakesFrom(tables: StaffTableAssignment, settings: Settings): KnownMistake[] {
  const labels = tables.suiteFor(settings).tests.flatMap(({ oracle }) => oracle.mistakes);
  return tables.knownWorkFor(settings).mistakes.map(({ name, ...mistake }) => {
    const label = labels.find(({ id }) => id === name);
    return { ...mistake, id: name, actsAsIf: label?.actsAsIf ?? `it had the mistake "${name}"` };
  });
}

export function optionsFromTables(tables: StaffTableAssignment, folder: string): AssignmentOptions {
  const extended = tables.suiteFor(DEFAULT_SETTINGS).tests.find((test) => 'also' in test);
  if (extended) {
    throw new UsageError(
      `The table entry ${extended.id} has "also", which is not supported. Write it as a Jest test, as docs/your-own-assignment.md shows.`,
    );
  }
  const { parts, takingMethods } = tables;
  return {
    ...tables,
    // Every case starts from a fresh load of the student's file.
    parts: parts.filter(isProgram).map((part) => ({ ...part, takingMethods, reloads: true })),
    testsFor: (settings, own) => testsFrom(tables, folder, settings, own),
    mistakesFor: (settings) => mistakesFrom(tables, settings),
  };
}
