// The tests of Part 1 write cards as text, top card first, such as 'K♠ 10♥'.
import { type Round, SimpleWar } from '../solution/simple-war';
import { type Card, Deck } from '../starter/adt';

const standard = Deck.standard();
const ALL_CARDS = Array.from({ length: 52 }, () => standard.deal());

/** The names of the 52 cards run from '2♣' to 'A♠'. */
export const CARD_NAMES = ALL_CARDS.map((each) => each.toString());

export function card(name: string): Card {
  if (!CARD_NAMES.includes(name)) throw new Error(`"${name}" is not a card. Write cards like K♠ and 10♥.`);
  return ALL_CARDS[CARD_NAMES.indexOf(name)];
}

export function cards(names: string): Card[] {
  return names === '' ? [] : names.split(' ').map(card);
}

/** This makes a game in which these cards have just been dealt. */
export function newGame(deck: string): SimpleWar {
  return new SimpleWar(new Deck(cards(deck)));
}

/** This makes a game, and plays that many rounds. */
export function afterRounds(count: number, deck: string): SimpleWar {
  const game = newGame(deck);
  for (let played = 0; played < count; played++) game.playRound();
  return game;
}

/** This gives what happens in one round of a game. The first round is number 1. */
export function round(number: number, deck: string): Round {
  return afterRounds(number - 1, deck).playRound();
}
