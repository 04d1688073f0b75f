import { spawnSync } from 'node:child_process';
import { afterAll } from '@jest/globals';
import { askGrader } from '../../cli/ask-grader';
import { GraderPool } from '../../grade/pool';
import { applyPolicy } from '../../results/policy';
import type { Result } from '../../results/result';
import type { Rubric } from '../../results/rubric';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { fromRoot } from '../../support/paths';
import { folderOf } from './trees';

export const WAR_BIN = fromRoot('grading', 'bin', 'war.js');

/** Its decks are searched for once, for all the tests that use it. */
export const QUICK_VARIANT = {
  warCards: 2,
  battleLimit: 100,
  winningCard: 'low',
  spoilsOrder: 'winner-first',
};

/** An assignment's rubric, with the points that the tests' author gave them. */
export function authoredRubric(assignment = fromRoot(), changes = {}): Rubric {
  const settings = `${folderOf({ 'settings.json': JSON.stringify(changes) })}/settings.json`;
  return askGrader({ assignment, settings }).rubric;
}

/** Grades files on these parts with the real suite and sandbox. With no parts named, all are graded. */
export function graderOf(
  parts: string[] | undefined,
  workers = 2,
  changes = {},
  assignment = fromRoot(),
): (files: Record<string, string>) => Promise<Result> {
  let pool: GraderPool | undefined;
  function start(): GraderPool {
    // A test may shorten the limits by more than a settings file can.
    const authored = authoredRubric(assignment, { ...changes, limitScale: undefined });
    const dropParts = authored.parts
      .map(({ id }) => id)
      .filter((id) => parts && !parts.includes(id));
    const settings = { ...DEFAULT_SETTINGS, dropParts, ...changes };
    return new GraderPool(assignment, applyPolicy(authored, settings), settings, workers);
  }
  afterAll(() => pool?.close());
  return (files) => (pool ??= start()).grade({ files, notes: [] });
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
