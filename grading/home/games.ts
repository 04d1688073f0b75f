import { randomInt } from 'node:crypto';
import { readRecording } from '../authoring/recording';
import { SIMPLE_WAR } from '../../tests/public/simple-war/game';
import { showGame } from '../../tests/public/simple-war/show-game';
import { UsageError } from '../support/errors';
import { ownWork } from './project';

/** A game that was recorded from the solution. */
export async function demo({ seed }: { seed?: number }): Promise<void> {
  const { demos } = readRecording();
  const game =
    seed === undefined ? demos[randomInt(demos.length)] : demos.find((each) => each.seed === seed);
  if (!game)
    throw new UsageError(
      `Choose one of the recorded seeds: ${demos.map((each) => each.seed).join(', ')}.`,
    );
  await showGame(game);
}

export async function play({ seed }: { seed?: number }): Promise<void> {
  const { playGame } = await import('../../tests/public/simple-war/play');
  await playGame(ownWork([SIMPLE_WAR.target.file]), seed);
}
