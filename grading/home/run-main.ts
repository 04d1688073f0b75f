import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { GAME_FILES } from '../../tests/public/parts';
import { UsageError } from '../support/errors';
import { fromRoot } from '../support/paths';
import { PROJECT } from './project';

/** Runs a file as Node would, with no sandbox and no limits. With none named, runs each game's. */
export function runMain(named: string | undefined): number {
  const exists = (file: string): boolean => existsSync(path.resolve(PROJECT, file));
  const games = GAME_FILES.filter(exists);
  const files = named ? [named, `${named}.ts`].filter(exists).slice(0, 1) : games;
  if (files.length === 0)
    throw new UsageError(`There is no file ${named}. Try: npm run main -- ${games[0]}`);

  const codes = files.map((file) => {
    if (files.length > 1) console.log(`--- ${file}`);
    const flags = [
      '--enable-source-maps',
      '--stack-trace-limit=3',
      '--require',
      fromRoot('grading', 'bin', 'register.js'),
    ];
    return (
      spawnSync(process.execPath, [...flags, path.resolve(PROJECT, file)], { stdio: 'inherit' })
        .status ?? 1
    );
  });
  return Math.max(...codes);
}
