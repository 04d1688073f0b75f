// `npm run trace` shows a student's own game of Part 2 on any deck, and the right game if it is
// known.
import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import {
  type Code,
  type CommandTools,
  type Context,
  printable,
  UsageError,
} from '../../../grading/authoring';
import type { Deck } from '../deck';
import { parseDeck } from '../parse-deck';
import { firstDifference } from './difference';
import { watchProgram } from './explain-war';
import type { WatchedProgram } from './lines';
import { type GameOf, type RightGame, visibleGames } from './right-game';
import { type StudentGame, GameWatcher } from './student-game';
import { tell, type Explanation } from './tell';
import { traceAsPage } from './trace-page';
import { traceAsText } from './trace-text';

const MOST_BATTLES = 100;
const PAGE = 'trace.html';

export interface Trace {
  /** Its value and its problem are those of the whole game, even if only the start was watched. */
  student: StudentGame;
  right?: RightGame;
  program: WatchedProgram;
  files: Code['files'];
  /**
   * This tells of the first difference from the right game, and `moment` is the number of battles
   * before it.
   */
  difference?: Explanation & { moment: number };
}

export interface TraceOptions {
  all?: boolean;
  html?: boolean;
}

export function traceOf(code: Code, deck: Deck, context: Context, gameOf: GameOf): Trace {
  const problem = code.problemWith('war.ts');
  if (problem) throw new UsageError(`${problem.summary}\nMend that first. "npm test" says more.`);
  const watcher = GameWatcher.of(code);
  if (!watcher) throw new UsageError('war.ts is empty or too long, so its game cannot be shown.');
  const { program } = watchProgram(watcher, context);
  const right = gameOf(deck);
  const watched = watcher.watch(deck, right, MOST_BATTLES);
  const found = right && firstDifference({ student: watched, right }, program.piles);
  const { value, problem: ending } = watched.isCut ? watcher.play(deck) : watched;
  const canBeSeen = watched.battles.length > 0 || program.piles.a;
  const difference =
    found && canBeSeen ? { ...tell(found, program), moment: found.moment } : undefined;
  return {
    student: { ...watched, value, problem: ending },
    right,
    program,
    files: code.files,
    difference,
  };
}

export function showTrace(trace: Trace, { all, html }: TraceOptions): void {
  if (!html) return console.log(printable(traceAsText(trace, !!all)));
  writeFileSync(PAGE, traceAsPage(trace));
  console.log(`Open ${PAGE} in a browser, and step through the game with the arrow keys.`);
}

export function addTrace(home: Command, tools: CommandTools): void {
  home
    .command('trace [deck...]')
    .description('Show your own game of Part 2, battle by battle.')
    .option('--all', 'do not fold a long game')
    .option('--html', `write ${PAGE}, which steps through the game line by line`)
    // A deck can start with a minus sign.
    .allowUnknownOption()
    .action(async (words: string[], flags: TraceOptions) => {
      if (words.length === 0) throw new UsageError('Give a deck, as in: npm run trace "[2, 4, 3]"');
      const [deck, context] = [parseDeck(words.join(' ')), await tools.context()];
      // Unless a flag follows `--`, npm keeps it and passes it on in the environment.
      const { npm_config_all: all, npm_config_html: html } = process.env;
      const options = { all: all === 'true', html: html === 'true', ...flags };
      await tools.withCode(undefined, (code) =>
        showTrace(traceOf(code, deck, context, visibleGames(context)), options),
      );
    });
}
