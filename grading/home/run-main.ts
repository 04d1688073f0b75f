import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../support/errors';
import { fromRoot } from '../support/paths';
import { homeAssignment, PROJECT } from './project';

/**
 * A file runs as in Node, with no sandbox and no limits. If none is named, each part's file runs.
 */
export function runMain(named: string | undefined): number {
  const exists = (file: string): boolean => existsSync(path.resolve(PROJECT, file));
  const programs = homeAssignment()
    .parts.map(({ file }) => file)
    .filter(exists);
  const files = named ? [named, `${named}.ts`].filter(exists).slice(0, 1) : programs;
  if (files.length === 0)
    throw new UsageError(`There is no file ${named}. Try: npm run main ${programs[0]}`);

  const codes = files.map((file) => {
    if (files.length > 1) console.log(`--- ${file}`);
    const flags = [
      '--enable-source-maps',
      '--stack-trace-limit=3',
      '--require',
      fromRoot('grading', 'bin', 'student-register.js'),
    ];
    return (
      spawnSync(process.execPath, [...flags, path.resolve(PROJECT, file)], { stdio: 'inherit' })
        .status ?? 1
    );
  });
  return Math.max(...codes);
}
