// What an instructor would otherwise use: stock Jest with the ts-jest preset, a process for each.
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../../support/files';
import { asJson } from '../../support/json';
import { fromRoot } from '../../support/paths';
import { measure } from './measure';

/** Grades a submission, and gives the seconds that it took. */
export type Baseline = (submission: string) => Promise<number>;

const PACKAGE = fromRoot('grading', 'package', 'index');

/** Runs the assignment's own tests. The baseline is spared the students' test files. */
export async function stockJest(
  assignment: string,
  folder: string,
  isolatedModules: boolean,
): Promise<Baseline> {
  for (const name of ['starter', 'solution', 'tests'])
    cpSync(path.join(assignment, name), path.join(folder, name), { recursive: true });
  symlinkSync(fromRoot('node_modules'), path.join(folder, 'node_modules'), 'junction');
  const jest = {
    preset: 'ts-jest',
    roots: ['tests'],
    moduleNameMapper: { '^war-harness$': `${PACKAGE}.js` },
  };
  const compilerOptions = {
    target: 'ES2022',
    module: 'commonjs',
    strict: true,
    types: ['node'],
    skipLibCheck: true,
    paths: { 'war-harness': [`${PACKAGE}.d.ts`] },
    isolatedModules,
  };
  writeAtomically(path.join(folder, 'package.json'), asJson({ jest }));
  writeAtomically(path.join(folder, 'tsconfig.json'), asJson({ compilerOptions }));

  const grade = async (submission: string, codes = [0, 1]): Promise<number> => {
    for (const name of readdirSync(submission))
      cpSync(path.join(submission, name), path.join(folder, 'solution', name));
    const jest = [require.resolve('jest/bin/jest'), '--json', '--runInBand'];
    return (await measure(jest, folder, codes)).seconds;
  };
  // The solution has to pass, and this warms Jest's cache as a real run would.
  await grade(path.join(assignment, 'solution'), [0]);
  return grade;
}
