// These programs play no game. The search for decks knows nothing of them, so they are a fair
// trial.
import type { Variant } from '../../variant';

/** Each is the body of a function of `deck`, `a` and `b` (the hands), and may use `sum`. */
const GUESSES: Record<string, string> = {
  'compares the first cards': 'return deck.length < 2 ? deck.length : Math.sign(a[0] - b[0]);',
  'compares the last cards': 'return Math.sign((a.at(-1) ?? -99) - (b.at(-1) ?? -99));',
  'adds up the hands': 'return Math.sign(sum(a) - sum(b)) || deck.length % 2;',
  'compares the averages': `
    if (b.length === 0) return a.length;
    return Math.sign(sum(a) / a.length - sum(b) / b.length);`,
  'compares the best cards': `
    if (deck.length >= 2 * LIMIT) return 0;
    const [one, other] = [Math.max(...a), Math.max(...b)];
    return one === other ? deck.length % 2 : one > other ? 1 : -1;`,
  'compares the sorted hands': `
    const [one, other] = [a, b].map((hand) => hand.sort((x, y) => y - x));
    for (let i = 0; i < other.length; i++) if (one[i] !== other[i]) return one[i] > other[i] ? 1 : -1;
    return one.length - other.length;`,
  'counts the best cards': `
    const top = Math.max(...deck);
    return Math.sign(a.filter((card) => card === top).length - b.filter((card) => card === top).length);`,
  'trusts the best card unless a pair is equal': `
    if (b.length === 0) return a.length;
    if (b.length >= LIMIT || b.some((card, i) => card === a[i])) return 0;
    return Math.max(...a) >= Math.max(...b) ? 1 : -1;`,
  'trusts the best card unless the hands share a value': `
    if (b.length === 0) return a.length;
    if (b.some((card) => a.includes(card))) return Math.sign(sum(a) - sum(b));
    return Math.max(...a) > Math.max(...b) ? 1 : -1;`,
  'counts the pairs won': `
    const lead = sum(b.map((card, i) => Math.sign(a[i] - card)));
    return Math.sign(2 * lead + a.length - b.length);`,
  'takes the first pair that differs': `
    const at = b.findIndex((card, i) => card !== a[i]);
    if (at >= LIMIT) return 0;
    return at < 0 ? a.length - b.length : Math.sign(a[at] - b[at]);`,
  'weighs strong cards more': `
    const top = Math.max(...deck);
    const weight = (hand: number[]) => sum(hand.map((card) => 4 ** (card - top)));
    return Math.sign(weight(a) - weight(b));`,
  'takes a vote': `
    if (b.length === 0) return a.length;
    const best = Math.sign(Math.max(...a) - Math.max(...b));
    return Math.sign(1.5 * best + Math.sign(sum(a) - sum(b)) + Math.sign(a[0] - b[0]));`,
  'tosses a coin when it is close': `
    if (b.length === 0) return a.length;
    const lead = sum(a) - sum(b);
    if (deck.length > 2 && Math.abs(lead) < 3) return sum(deck.map((card, i) => card * i)) % 2 ? 1 : -1;
    return Math.sign(lead);`,
  'gives up on a tie': `
    if (b.length === 0) return a.length;
    if (a[0] === b[0]) throw new Error('TODO: wars');
    return Math.max(...a) > Math.max(...b) ? 1 : -1;`,
};

/** Each guesser has read the rules, and knows the limit and which card wins. */
export function warGuessers({ battleLimit, winningCard }: Variant): Record<string, string> {
  const sourceOf = (guess: string): string => `
const LIMIT = ${battleLimit};
const sum = (cards: number[]) => cards.reduce((total, card) => total + card, 0);

export class War {
  static findWinner(given: readonly number[]): number {
    const deck = given.map((card) => ${winningCard === 'high' ? 'card' : '16 - card'});
    const a = deck.filter((_, i) => i % 2 === 0);
    const b = deck.filter((_, i) => i % 2 === 1);
    ${guess.trim()}
  }
}`;
  return Object.fromEntries(Object.entries(GUESSES).map(([name, body]) => [name, sourceOf(body)]));
}
