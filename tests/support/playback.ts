// The player makes no choices, so a whole game of Part 1 is worked out first and shown afterwards.
import { inspect } from 'node:util';
import type { Code, Names } from '../../grading/authoring';
import type { PileSizes, Round, SimpleWar } from '../../starter/simple-war';
import { Deck } from '../../starter/adt';

const MAX_ROUNDS = 100;

export interface Playback {
  seed: number;
  /** One screen is shown after the deal, and one after each round. */
  screens: string[];
  ending: string;
}

const TAKEN: Record<string, string> = {
  player: 'You take the cards.',
  computer: 'The computer takes the cards.',
  nobody: 'A tie: the cards stay on the table.',
};
const ENDINGS: Record<string, string> = {
  player: 'You win!',
  computer: 'The computer wins.',
  draw: 'It is a draw.',
};

function screenOf(number: number, round: Partial<Round>, sizes: Partial<PileSizes>): string {
  const side = (name: string, card: unknown, draw: unknown, won: unknown): string =>
    `  ${name.padEnd(9)} ${(number > 0 ? `[${card}]` : '').padEnd(6)} draw pile ${`${draw}`.padStart(2)}   winning pile ${`${won}`.padStart(2)}`;
  const happened = TAKEN[`${round.takenBy}`] ?? `Taken by ${inspect(round.takenBy)}.`;
  return [
    number > 0 ? `Round ${number}. ${happened}` : 'The cards are dealt.',
    side('You', round.playerCard, sizes.playerDraw, sizes.playerWinning),
    side('Computer', round.computerCard, sizes.computerDraw, sizes.computerWinning),
    ...(sizes.table === 0 ? [] : [`  On the table: ${sizes.table}`]),
  ].join('\n');
}

/** This plays a shuffled deck on the code, as far as that code gets. */
export function playOn(code: Code, names: Names, seed: number): Playback {
  const deck = Deck.standard();
  deck.shuffle(seed);
  const screens: string[] = [];
  function play({ SimpleWar: Game }: { SimpleWar?: typeof SimpleWar }): string {
    if (typeof Game !== 'function')
      return 'The game cannot start: there is no export of a class SimpleWar.';
    const game = new Game(deck);
    for (let number = 0; number <= MAX_ROUNDS; number++) {
      const round = number > 0 ? game.playRound() : {};
      screens.push(screenOf(number, round ?? {}, game.pileSizes() ?? {}));
      if (!game.isOver()) continue;
      const winner = game.winner();
      return ENDINGS[winner] ?? `winner() gave ${inspect(winner)}.`;
    }
    return `The game is still not over after ${MAX_ROUNDS} rounds. See rule S7.`;
  }
  const { value, problem } = code.use('simple-war.ts', play, { names });
  return { seed, screens, ending: value ?? `The game cannot go on. ${problem!.summary}` };
}
