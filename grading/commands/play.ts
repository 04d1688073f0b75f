import { randomInt } from 'node:crypto';
import { SIMPLE_WAR } from '../../tests/public/simple-war/game';
import { type Playback, playOn } from '../../tests/public/simple-war/playback';
import { findSubmission } from '../1-find/find-submission';
import type { Submission } from '../1-find/submission';
import { readProvided } from '../2-compile/resolve';
import { SandboxedStudent } from '../3-run/sandboxed-student';
import { UsageError } from '../errors';
import { fromRoot } from '../paths';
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
