import { randomInt } from 'node:crypto';
import { SIMPLE_WAR } from './game';
import { type Playback, playOn } from './playback';
import { findSubmission } from '../../../grading/submission/find-submission';
import type { Submission } from '../../../grading/submission/submission';
import { readProvided } from '../../../grading/compile/resolve';
import { SandboxedStudent } from '../../../grading/run/sandboxed-code';
import { UsageError } from '../../../grading/support/errors';
import { fromRoot } from '../../../grading/support/paths';
import { showGame } from './show-game';

export function gameAt(path: string): Submission {
  const found = findSubmission(path, [SIMPLE_WAR.target.file]);
  if (found.status !== 'found') throw new UsageError(`Cannot play ${path}. ${found.reason}`);
  return found.submission;
}

export async function recordGames(submission: Submission, seeds: number[]): Promise<Playback[]> {
  const student = new SandboxedStudent(submission, readProvided(fromRoot('starter', 'adt')), 1);
  try {
    const games: Playback[] = [];
    for (const seed of seeds) games.push(await playOn(student, seed));
    return games;
  } finally {
    await student.end();
  }
}

export async function playGame(submission: Submission, seed = randomInt(10_000)): Promise<void> {
  const [game] = await recordGames(submission, [seed]);
  await showGame(game);
}

export function playCommand(
  path = fromRoot('solution'),
  { seed }: { seed?: number },
): Promise<void> {
  return playGame(gameAt(path), seed);
}
