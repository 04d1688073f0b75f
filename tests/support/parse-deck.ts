import { UsageError } from '../../grading/authoring';
import { repeat } from './deck';

const MAX_CARDS = 200_000;
const MAX_DEPTH = 10;
const FACES: Record<string, number> = { J: 11, Q: 12, K: 13, A: 14 };
const TOKEN = /[[\]()]|[x×*]\s*\d+(?:_\d{3})*|[^\s,;[\]()x×*]+|[x×*]/gi;
const EXAMPLES = 'Write a deck like 3 2, "3,2", "[3, 2]", "K A 10" or "[2,1]x1000".';

function refuse(why: string): never {
  throw new UsageError(`${why} ${EXAMPLES}`);
}

function cardOf(token: string): number {
  const name = token
    .toUpperCase()
    .replace('−', '-')
    .replace(/[♣♦♥♠]$/, '');
  const value = /^[+-]?\d+$/.test(name) ? Number(name) : FACES[name];
  return Number.isSafeInteger(value)
    ? value || 0
    : refuse(`"${token.slice(0, 30)}" is not a card.`);
}

/** Reads a deck as people type it. A repeat applies to the card or the brackets before it. */
export function parseDeck(text: string): number[] {
  if (/[x×*]\s*\d{1,3},\d{3}\b/i.test(text)) refuse('Write the number of repeats without a comma.');
  // Each open bracket has a list of items, and an item is one card or a closed bracket.
  const open: number[][][] = [[]];
  let total = 0;
  for (const token of text.match(TOKEN) ?? []) {
    const items = open.at(-1)!;
    if ('[('.includes(token)) {
      if (open.push([]) > MAX_DEPTH) refuse('There are too many brackets inside each other.');
    } else if ('])'.includes(token)) {
      if (open.length === 1) refuse('A bracket is closed that was never opened.');
      open.at(-2)!.push(open.pop()!.flat());
    } else if (/^[x×*]/i.test(token)) {
      const times = Number(token.replace(/\D/g, '') || NaN);
      const cards = items.pop();
      if (!cards || Number.isNaN(times))
        refuse('A repeat needs cards before it and a number after it.');
      total += cards.length * (times - 1);
      if (total <= MAX_CARDS) items.push(repeat(cards, times));
    } else {
      items.push([cardOf(token)]);
      total++;
    }
    if (!(total <= MAX_CARDS)) refuse(`A deck can have at most ${MAX_CARDS} cards.`);
  }
  if (open.length > 1) refuse('A bracket is opened that is never closed.');
  return open[0].flat();
}
