import { randomInt } from 'node:crypto';
import { SIMPLE_WAR } from '../../tests/public/simple-war/game';
import { type Playback, playOn } from '../../tests/public/simple-war/playback';
import { findSubmission } from '../1-find/find-submission';
import { readProvided } from '../2-compile/resolve';
import { SandboxedStudent } from '../3-run/sandboxed-student';
import { UsageError } from '../errors';
import { fromRoot } from '../paths';
import { showGame } from './show-game';

export async function recordGames(submission: string, seeds: number[]): Promise<Playback[]> {
  const found = findSubmission(submission, [SIMPLE_WAR.target.file]);
  if (found.status !== 'found') throw new UsageError(`Cannot play ${submission}. ${found.reason}`);
  const student = new SandboxedStudent(
    found.submission,
    readProvided(fromRoot('starter', 'adt')),
    1,
  );
  try {
    const games: Playback[] = [];
    for (const seed of seeds) games.push(await playOn(student, seed));
    return games;
  } finally {
    await student.end();
  }
}

export async function playCommand(
  submission = fromRoot('solution'),
  { seed = randomInt(10_000) }: { seed?: number },
): Promise<void> {
  const [game] = await recordGames(submission, [seed]);
  await showGame(game);
}
