import type { Command } from 'commander';
import type { CommandTools } from '../../../grading/authoring';
import { addPlay } from '../play';
import { showDeck } from '../deck';
import { variantOf } from '../variant';
import { parseDeck } from './war/parse-deck';
import { traceWar } from './war/trace';

export function addCommands(war: Command, tools: CommandTools): void {
  addPlay(
    war
      .command('play [submission]')
      .description('Play Part 1 against the computer (default: on the solution).'),
    tools,
  );
  war
    .command('trace <deck...>')
    .description('Show a Part 2 game battle by battle, such as: 3 2, "K A 10" or "[2,1]x1000".')
    .option('--all', 'do not fold a long game')
    .option('--settings <file>', 'the settings (default: war.settings.json, if it is here)')
    // A deck can start with a minus sign.
    .allowUnknownOption()
    .action(async (words: string[], options: { all?: boolean; settings?: string }) => {
      const deck = parseDeck(words.join(' '));
      const variant = variantOf((await tools.context(options.settings)).settings.rules);
      console.log(`Deck ${showDeck(deck)}\n\n${traceWar(deck, variant, options.all)}`);
    });
}
