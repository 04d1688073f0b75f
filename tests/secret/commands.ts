import { showDeck } from '../public/war/deck';
import { parseDeck } from './war/parse-deck';
import { traceWar } from './war/trace';

export function traceCommand(words: string[], { all }: { all?: boolean }): void {
  const deck = parseDeck(words.join(' '));
  console.log(`Deck ${showDeck(deck)}\n\n${traceWar(deck, all).table}`);
}
