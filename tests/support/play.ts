// These commands play Part 1 against the computer.
import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { type CommandTools, numberFrom, type Settings, UsageError } from '../../grading/authoring';
import { type Playback, playOn } from './playback';
import { showGame } from './show-game';

export function addPlay(command: Command, tools: CommandTools): void {
  command
    .option('--seed <number>', 'the same seed deals the same game', numberFrom(0, true))
    .action(async () => {
      const { seed = randomInt(10_000) } = command.opts();
      const { names } = await tools.context();
      await showGame(await tools.withCode(command.args[0], (code) => playOn(code, names, seed)));
    });
}

/** This shows a game that was recorded from the solution. */
async function demo(tools: CommandTools, seed: number | undefined): Promise<void> {
  const { demos } = (await tools.context()).extras() as { demos: Playback[] };
  const game =
    seed === undefined ? demos[randomInt(demos.length)] : demos.find((each) => each.seed === seed);
  if (game) return showGame(game);
  throw new UsageError(
    `Choose one of the recorded seeds: ${demos.map((each) => each.seed).join(', ')}.`,
  );
}

export function addPlayAndDemo(home: Command, tools: CommandTools, { dropParts }: Settings): void {
  if (dropParts.includes('simple-war')) return;
  home
    .command('demo')
    .description('Play Part 1 against the computer, on the finished game.')
    .option('--seed <number>', 'which recorded game', numberFrom(0, true))
    .action(({ seed }) => demo(tools, seed));
  addPlay(
    home.command('play').description('Play Part 1 against the computer, on your code.'),
    tools,
  );
}
