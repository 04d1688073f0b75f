// The player makes no choices, so a whole game can be worked out first and shown afterwards.
import { NO_EXPORT, showValue, type StudentCode } from '../../../grading/authoring';
import { Deck } from '../../../starter/adt';
import { SIMPLE_WAR } from './game';
import { dealAll, ROUND, SIZES, type View, viewOf } from './moment';

const MAX_ROUNDS = 100;

export interface Playback {
  seed: number;
  /** What to show after the deal, and after each round. */
  screens: string[];
  ending: string;
}

type Seen = Record<keyof View, unknown>;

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

function screenOf(view: Seen, round: number): string {
  const word = (value: unknown): string => (typeof value === 'string' ? value : showValue(value));
  const side = (name: string, card: unknown, draw: unknown, won: unknown): string =>
    `  ${name.padEnd(9)} ${(round > 0 ? `[${word(card)}]` : '').padEnd(6)} draw pile ${word(draw).padStart(2)}   winning pile ${word(won).padStart(2)}`;
  const happened = TAKEN[word(view.takenBy)] ?? `Taken by ${showValue(view.takenBy)}.`;
  return [
    round > 0 ? `Round ${round}. ${happened}` : 'The cards are dealt.',
    side('You', view.playerCard, view.playerDraw, view.playerWinning),
    side('Computer', view.computerCard, view.computerDraw, view.computerWinning),
    ...(view.table === 0 ? [] : [`  On the table: ${word(view.table)}`]),
  ].join('\n');
}

/** Plays a shuffled deck on the student's code, as far as that code gets. */
export async function playOn(student: StudentCode, seed: number): Promise<Playback> {
  const deck = Deck.standard();
  deck.shuffle(seed);
  const cards = dealAll(deck);
  const screens: string[] = [];
  const look = async (rounds: number, fields: (keyof View)[]): Promise<Seen | string> => {
    const job = SIMPLE_WAR.job({ cards, rounds, fields });
    const [{ value, problem }] = await student.call(SIMPLE_WAR.target, [job]);
    if (value === NO_EXPORT)
      return `The game cannot start: there is no export of ${SIMPLE_WAR.exported}.`;
    return problem ? `The game cannot go on. ${problem.summary}` : viewOf(value);
  };

  for (let round = 0; round <= MAX_ROUNDS; round++) {
    const view = await look(round, [...ROUND, ...SIZES, 'isOver']);
    if (typeof view === 'string') return { seed, screens, ending: view };
    screens.push(screenOf(view, round));
    if (!view.isOver) continue;
    const last = await look(round, ['winner']);
    if (typeof last === 'string') return { seed, screens, ending: last };
    return {
      seed,
      screens,
      ending: ENDINGS[`${last.winner}`] ?? `winner() gave ${showValue(last.winner)}.`,
    };
  }
  return {
    seed,
    screens,
    ending: `The game is still not over after ${MAX_ROUNDS} rounds. See rule S7.`,
  };
}
