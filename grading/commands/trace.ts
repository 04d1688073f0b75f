import { showDeck } from '../../tests/public/war/deck';
import { parseDeck } from '../../tests/secret/war/parse-deck';
import { traceWar } from '../../tests/secret/war/trace';

export function traceCommand(words: string[], { all }: { all?: boolean }): void {
  const deck = parseDeck(words.join(' '));
  console.log(`Deck ${showDeck(deck)}\n\n${traceWar(deck, all).table}`);
}
