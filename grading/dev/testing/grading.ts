import { spawnSync } from 'node:child_process';
import { afterAll } from '@jest/globals';
import { ASSIGNMENT } from '../../../tests/assignment';
import { rubricOf } from '../../run/assignment';
import { PARTS } from '../../../tests/public/parts';
import { GraderPool } from '../../run/pool';
import type { Result } from '../../results/result';
import { fromRoot } from '../../support/paths';
import { DEFAULT_SETTINGS } from '../../results/settings';

export const WAR_BIN = fromRoot('grading', 'bin', 'war.js');

/** Its decks are searched for once, for all the tests that use it. */
export const QUICK_VARIANT = {
  warCards: 2,
  battleLimit: 100,
  winningCard: 'low',
  spoilsOrder: 'winner-first',
};

/** Grades files on these parts with the real suite and sandbox. */
export function graderOf(
  parts: string[],
  workers = 2,
  changes = {},
): (files: Record<string, string>) => Promise<Result> {
  const dropParts = PARTS.map(({ id }) => id).filter((id) => !parts.includes(id));
  const settings = { ...DEFAULT_SETTINGS, dropParts, ...changes };
  const pool = new GraderPool(rubricOf(ASSIGNMENT, settings), settings, workers);
  afterAll(() => pool.close());
  return (files) => pool.grade({ files, notes: [] });
}

export function node(args: string[], options: { cwd?: string; env?: object } = {}) {
  const env = { ...process.env, ...options.env };
  return spawnSync(process.execPath, args, {
    encoding: 'utf8',
    cwd: options.cwd ?? fromRoot(),
    env,
  });
}

export const war = (...args: string[]) => node([WAR_BIN, ...args]);

export const scoreOf = (result: Result, part: string) =>
  result.parts.find(({ id }) => id === part)!.score;

export const messagesOf = (result: Result): string =>
  [...result.tests, ...result.notes].map(({ message }) => message).join('\n');
