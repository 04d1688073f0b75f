import { showValue } from '../../../grading/authoring';
import { Card, Deck, type Suit } from '../../../starter/adt';
import type { Script, Step } from './driver';

/** What can be seen of a game at one moment. Cards are written as `Card` writes them. */
export interface View {
  playerCard: string;
  computerCard: string;
  takenBy: 'player' | 'computer' | 'nobody';
  oneMoreRound: 'throws';
  playerDraw: number;
  computerDraw: number;
  playerWinning: number;
  computerWinning: number;
  table: number;
  isOver: boolean;
  winner: 'player' | 'computer' | 'draw';
}

/** Some fields of the view after some rounds. Only the methods that they need are called. */
export interface Moment {
  cards: readonly Card[];
  rounds: number;
  fields: (keyof View)[];
  /** Also looks at the game after every earlier round, as a user interface would. */
  watched?: boolean;
}

export const ROUND: (keyof View)[] = ['playerCard', 'computerCard', 'takenBy'];
export const SIZES: (keyof View)[] = [
  'playerDraw',
  'computerDraw',
  'playerWinning',
  'computerWinning',
  'table',
];

export function dealAll(deck: Deck): Card[] {
  return Array.from({ length: deck.size() }, () => deck.deal());
}

export const STANDARD_CARDS: readonly Card[] = dealAll(Deck.standard());

/** Reads cards such as `K♠ 10♥`. */
export function parseCards(text: string): Card[] {
  return (text.match(/\S+/g) ?? []).map((name) => {
    const card = STANDARD_CARDS.find((each) => `${each}` === name);
    if (!card) throw new Error(`"${name}" is not a card. Write cards like K♠ and 10♥.`);
    return card;
  });
}

export function scriptFor({ cards, rounds, fields, watched }: Moment): Script {
  const round: Step[] = watched ? ['pileSizes', 'isOver', 'playRound'] : ['playRound'];
  const steps = Array.from({ length: rounds }, () => round).flat();
  if (fields.includes('oneMoreRound')) steps.push('oneMoreRound');
  if (fields.some((field) => SIZES.includes(field))) steps.push('pileSizes');
  if (fields.includes('isOver')) steps.push('isOver');
  if (fields.includes('winner')) steps.push('winner');
  return { cards: cards.map(({ value, suit }) => [value, suit]), steps };
}

/** The latest sight of each field, with cards as text. */
export function viewOf(seen: unknown): Record<keyof View, unknown> {
  const view = Object.assign({}, ...(seen as object[]));
  for (const field of ['playerCard', 'computerCard']) {
    if (!Array.isArray(view[field])) continue;
    const [value, suit] = view[field] as [number, Suit];
    const card = STANDARD_CARDS.find((each) => each.value === value && each.suit === suit);
    view[field] = card ? `${card}` : `${value} of ${suit}`;
  }
  return view;
}

export function showView(
  view: Partial<Record<keyof View, unknown>>,
  fields: (keyof View)[],
): string {
  return fields.map((field) => `${field}: ${showValue(view[field])}`).join(', ');
}
