// Runs in the sandbox beside the student's code. It reports, and decides nothing.
import { Card, Deck, type Suit } from '../../../starter/adt';

type Fields = Record<string, unknown>;

interface StudentGame {
  playRound(): Fields;
  pileSizes(): Fields;
  isOver(): unknown;
  winner(): unknown;
}

/** `oneMoreRound` is a round that is expected to throw. */
export type Step = 'playRound' | 'oneMoreRound' | 'pileSizes' | 'isOver' | 'winner';

export interface Script {
  cards: [number, Suit][];
  steps: Step[];
}

type Plain = (value: unknown) => unknown;

function observe(game: StudentGame, step: Step, plain: Plain): Fields {
  const card = (value: unknown): unknown => {
    const { value: rank, suit } = (value ?? {}) as Card;
    return typeof rank === 'number' && typeof suit === 'string'
      ? [plain(rank), plain(suit)]
      : plain(value);
  };
  if (step === 'playRound') {
    const round = game.playRound() ?? {};
    return {
      playerCard: card(round.playerCard),
      computerCard: card(round.computerCard),
      takenBy: plain(round.takenBy),
    };
  }
  if (step === 'pileSizes') {
    const sizes = game.pileSizes() ?? {};
    return {
      playerDraw: plain(sizes.playerDraw),
      computerDraw: plain(sizes.computerDraw),
      playerWinning: plain(sizes.playerWinning),
      computerWinning: plain(sizes.computerWinning),
      table: plain(sizes.table),
    };
  }
  if (step === 'isOver') return { isOver: plain(game.isOver()) };
  if (step === 'winner') return { winner: plain(game.winner()) };
  try {
    game.playRound();
    return { oneMoreRound: 'is played' };
  } catch {
    return { oneMoreRound: 'throws' };
  }
}

export function run(
  { SimpleWar }: { SimpleWar?: new (deck: Deck) => StudentGame },
  { cards, steps }: Script,
  plain: Plain,
): Fields[] | 'no export' {
  if (typeof SimpleWar !== 'function') return 'no export';
  // Plain loops, because the student's code may have replaced the array methods.
  const deck: Card[] = [];
  for (let i = 0; i < cards.length; i++) deck[i] = new Card(cards[i][0], cards[i][1]);
  const game = new SimpleWar(new Deck(deck));
  const seen: Fields[] = [];
  for (let i = 0; i < steps.length; i++) seen[i] = observe(game, steps[i], plain);
  return seen;
}
