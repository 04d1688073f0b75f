export type Deck = readonly number[];

/** Shorter runs are easier to read written out. */
const SHORTEST_RUN = 24;
const LONGEST_PATTERN = 16;

export function repeat(cards: Deck, times: number): number[] {
  return Array.from({ length: cards.length * times }, (_, index) => cards[index % cards.length]);
}

interface Run {
  cards: Deck;
  times: number;
}

/** This splits a deck into stretches that repeat and stretches that do not. */
function runsOf(deck: Deck): Run[] {
  const runs: Run[] = [];
  let loose: number[] = [];
  for (let start = 0; start < deck.length;) {
    const run = longestRunAt(deck, start);
    if (run.cards.length * run.times < SHORTEST_RUN) {
      if (loose.length === 0) runs.push({ cards: loose, times: 1 });
      loose.push(deck[start++]);
    } else {
      runs.push(run);
      loose = [];
      start += run.cards.length * run.times;
    }
  }
  return runs.length > 0 ? runs : [{ cards: [], times: 1 }];
}

function longestRunAt(deck: Deck, start: number): Run {
  let best: Run = { cards: [], times: 0 };
  for (let width = 1; width <= LONGEST_PATTERN; width++) {
    let end = start + width;
    while (end < deck.length && deck[end] === deck[end - width]) end++;
    const times = Math.floor((end - start) / width);
    if (times > 2 && times * width > best.times * best.cards.length) {
      best = { cards: deck.slice(start, start + width), times };
    }
  }
  return best;
}

const list = (cards: Deck): string => `[${cards.join(', ')}]`;

/** The deck is shown in the notation that `war trace` reads, such as `[2, 1]x1000 [3]`. */
export function showDeck(deck: Deck): string {
  return runsOf(deck)
    .map(({ cards, times }) => list(cards) + (times > 1 ? `x${times}` : ''))
    .join(' ');
}

/** The deck is shown as a TypeScript expression that needs no helper, so it can be pasted. */
export function deckAsCode(deck: Deck): string {
  const runs = runsOf(deck);
  const code = ({ cards, times }: Run): string => {
    if (times === 1) return list(cards);
    const filled = `Array(${times}).fill(${cards.length === 1 ? cards[0] : list(cards)})`;
    return cards.length === 1 ? filled : `${filled}.flat()`;
  };
  if (runs.length === 1) return code(runs[0]);
  return `[${runs.map((run) => (run.times === 1 ? run.cards.join(', ') : `...${code(run)}`)).join(', ')}]`;
}
