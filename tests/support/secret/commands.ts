import type { Command } from 'commander';
import type { CommandTools } from '../../../grading/authoring';
import { addPlay } from '../play';
import { showDeck } from '../deck';
import { variantOf } from '../variant';
import { parseDeck } from '../parse-deck';
import { showTrace, traceOf, type TraceOptions } from '../watching/trace';
import { rightGame } from './right-games';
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
    .option('--submission <path>', "show a student's game beside the right one")
    .option('--html', 'with --submission, write trace.html, which steps through it')
    .option('--settings <file>', 'the settings (default: war.settings.json, if it is here)')
    // A deck can start with a minus sign.
    .allowUnknownOption()
    .action(
      async (
        words: string[],
        options: TraceOptions & { settings?: string; submission?: string },
      ) => {
        const deck = parseDeck(words.join(' '));
        const context = await tools.context(options.settings);
        const variant = variantOf(context.settings.rules);
        if (options.submission === undefined && !options.html)
          return console.log(`Deck ${showDeck(deck)}\n\n${traceWar(deck, variant, options.all)}`);
        await tools.withCode(options.submission, (code) =>
          showTrace(
            traceOf(code, deck, context, (cards) => rightGame(cards, variant)),
            options,
          ),
        );
      },
    );
}
