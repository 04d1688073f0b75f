// Playing Part 1 against the computer.
import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { type CommandTools, numberFrom, UsageError } from '../../../grading/authoring';
import { readExtras } from '../extras';
import { SIMPLE_WAR } from './game';
import { playOn } from './playback';
import { showGame } from './show-game';

export function addPlay(command: Command, tools: CommandTools): void {
  command
    .option('--seed <number>', 'the same seed deals the same game', numberFrom(0, true))
    .action(async () => {
      const { seed = randomInt(10_000) } = command.opts();
      await showGame(
        await tools.withCode(SIMPLE_WAR.target.file, command.args[0], (code) => playOn(code, seed)),
      );
    });
}

/** A game that was recorded from the solution. */
async function demo({ seed }: { seed?: number }): Promise<void> {
  const demos = readExtras().demos;
  if (!demos) throw new UsageError('This assignment has no demo.');
  const game =
    seed === undefined ? demos[randomInt(demos.length)] : demos.find((each) => each.seed === seed);
  if (game) return showGame(game);
  throw new UsageError(
    `Choose one of the recorded seeds: ${demos.map((each) => each.seed).join(', ')}.`,
  );
}

export function addHomeCommands(home: Command, tools: CommandTools): void {
  home
    .command('demo')
    .option('--seed <number>', 'which recorded game', numberFrom(0, true))
    .action(demo);
  addPlay(home.command('play'), tools);
}
