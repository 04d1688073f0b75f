export type Deck = readonly number[];

/** Shorter repeats are easier to read written out. */
const SHORTEST_REPEAT = 24;
const LONGEST_PATTERN = 16;

export function repeat(cards: Deck, times: number): number[] {
  return Array.from({ length: cards.length * times }, (_, index) => cards[index % cards.length]);
}

interface Stretch {
  cards: Deck;
  times: number;
}

/** This splits a deck into stretches that repeat and stretches that do not. */
function stretchesOf(deck: Deck): Stretch[] {
  const stretches: Stretch[] = [];
  let loose: number[] = [];
  for (let start = 0; start < deck.length;) {
    const stretch = longestRepeatAt(deck, start);
    if (stretch.cards.length * stretch.times < SHORTEST_REPEAT) {
      if (loose.length === 0) stretches.push({ cards: loose, times: 1 });
      loose.push(deck[start++]);
    } else {
      stretches.push(stretch);
      loose = [];
      start += stretch.cards.length * stretch.times;
    }
  }
  return stretches.length > 0 ? stretches : [{ cards: [], times: 1 }];
}

function longestRepeatAt(deck: Deck, start: number): Stretch {
  let best: Stretch = { cards: [], times: 0 };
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
  return stretchesOf(deck)
    .map(({ cards, times }) => list(cards) + (times > 1 ? `x${times}` : ''))
    .join(' ');
}

/** The deck is shown as a TypeScript expression that needs no helper, so it can be pasted. */
export function deckAsCode(deck: Deck): string {
  const stretches = stretchesOf(deck);
  const code = ({ cards, times }: Stretch): string => {
    if (times === 1) return list(cards);
    const filled = `Array(${times}).fill(${cards.length === 1 ? cards[0] : list(cards)})`;
    return cards.length === 1 ? filled : `${filled}.flat()`;
  };
  if (stretches.length === 1) return code(stretches[0]);
  return `[${stretches.map((stretch) => (stretch.times === 1 ? stretch.cards.join(', ') : `...${code(stretch)}`)).join(', ')}]`;
}
