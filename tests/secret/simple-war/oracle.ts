import { type Case, liveOracle, table, THROWS } from '../../../grading/authoring';
import { showPile } from '../../public/show-pile';
import { type Card, Deck } from '../../../starter/adt';
import { run, type Script } from '../../public/simple-war/driver';
import { SIMPLE_WAR } from '../../public/simple-war/game';
import { type Moment, ROUND, scriptFor, SIZES } from '../../public/simple-war/moment';
import { SIMPLE_WAR_MISTAKES } from './mistakes';
import { Model, type Rulebook, RULES, simpleWarBy } from './model';

const HEADINGS = [
  'round',
  'player',
  'computer',
  'taken by',
  'table',
  'won',
  "player's draw pile",
  "computer's draw pile",
];

/** What the driver would see of code that follows this rulebook. */
export function seenBy(rules: Rulebook, script: Script): unknown {
  return run({ SimpleWar: simpleWarBy(rules) }, script, (value) => value ?? { odd: 'undefined' });
}

function answerBy(rules: Rulebook, moment: Moment): string {
  try {
    return SIMPLE_WAR.read(seenBy(rules, scriptFor(moment)), moment);
  } catch {
    return THROWS;
  }
}

/** Every moment of a game with these cards, with what the rules say about it. */
export function wholeGame(cards: readonly Card[]): Case<Moment>[] {
  const last = cards.length >> 1;
  const moments: Moment[] = Array.from({ length: last + 1 }, (_, rounds) => ({
    cards,
    rounds,
    fields: [...(rounds > 0 ? ROUND : []), ...SIZES, 'isOver'],
    watched: true,
  }));
  moments.push({
    cards,
    rounds: last,
    fields: ['oneMoreRound', ...SIZES, 'isOver', 'winner'],
    watched: true,
  });
  return moments.map((probe) => ({ probe, expected: answerBy(RULES, probe) }));
}

function traceSimpleWar({ cards, rounds }: Moment): {
  table: string;
  /** What can be seen after the deal, and after each round. */
  steps: object[];
} {
  const game = new Model(new Deck(cards));
  const { state } = game;
  const piles = (): string[] => [
    `${state.table}`,
    `${state.won.player}:${state.won.computer}`,
    showPile([...state.draw.player].reverse(), 5),
    showPile([...state.draw.computer].reverse(), 5),
  ];
  const rows = [['deal', '', '', '', ...piles()]];
  const view = (): object => ({
    ...game.pileSizes(),
    isOver: game.isOver(),
    winner: game.winner(),
    oneMoreRound: 'throws',
  });
  const steps = [view()];
  for (let round = 1; round <= rounds; round++) {
    const { playerCard, computerCard, takenBy } = game.playRound();
    rows.push([`${round}`, `${playerCard}`, `${computerCard}`, `${takenBy}`, ...piles()]);
    steps.push({
      ...view(),
      playerCard: `${playerCard}`,
      computerCard: `${computerCard}`,
      takenBy,
    });
  }
  const ending = game.isOver()
    ? `\nThe game is over (S7), and winner() gives '${game.winner()}' (S8).`
    : '';
  return { table: table(HEADINGS, rows, 'rounds') + ending, steps };
}

export const SIMPLE_WAR_ORACLE = liveOracle(SIMPLE_WAR_MISTAKES, RULES, answerBy, traceSimpleWar);
