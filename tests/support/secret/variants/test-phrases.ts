// These phrases of Part 2's tests and of their helpers state a rule.
import type { Variant } from '../../variant';
import { better, counted, grouped, spelled, worse } from '../../words';
import { beats } from './code-phrases';
import type { Phrases } from './restate';

/**
 * Correct code may keep a copy of the piles for each battle, and this much of that fits in memory.
 */
const MOST_CARDS_TIMES_BATTLES = 8_200_000;

function mostWars({ warCards, battleLimit }: Variant): number {
  return Math.floor((MOST_CARDS_TIMES_BATTLES / battleLimit - 2 * battleLimit) / (2 * warCards));
}

/**
 * This writes a deck of that many battles. As many as fit are ties, and A wins those before them.
 */
function endingInWars(battles: number, variant: Variant): string {
  const count = Math.min(battles, mostWars(variant));
  return count < battles
    ? `repeat([2, 1], ${battles - count}).concat(wars(${count}))`
    : `wars(${count})`;
}

/**
 * A wins a war for each battle in this share of the limit, or as many as can be. A war takes two
 * battles, so the game ends short of the limit if the share is under a half, and otherwise past it.
 */
function warsWonByA(share: number, variant: Variant): string {
  const count = Math.min(Math.round(share * variant.battleLimit), mostWars(variant));
  const beyondLimit = Math.sign(share - 0.5) * Math.ceil(Math.abs(2 - 1 / share) * count - 1e-9);
  const plain = variant.battleLimit + beyondLimit - 2 * count;
  return `repeat([...wars(1), 3, 2], ${count})${plain > 0 ? `.concat(repeat([3, 2], ${plain}))` : ''}`;
}

const ORDER_IN_WORDS: Record<Variant['spoilsOrder'], string> = {
  'as-laid': "'spoils keep the order in which they were laid down'",
  reversed: "'spoils go under the pile last laid first'",
  'winner-first': `"the winner's cards go under the pile before the loser's"`,
};

const titles: Phrases = (variant) => {
  const { warCards, spoilsOrder } = variant;
  return [
    `the ${better(variant)} card`,
    `${better(variant)} beats ${worse(variant)}`,
    ORDER_IN_WORDS[spoilsOrder],
    `a war ${spoilsOrder === 'as-laid' ? 'keep their' : 'follow that'} order`,
    `A's ${warCards > 1 ? spelled(warCards) : 'first'} and`,
    `${counted(warCards)} ${warCards > 1 ? 'fight a war, and leave' : 'fights a war, and leaves'}`,
    counted(warCards),
    grouped(variant.battleLimit),
  ];
};

const nearTheLimit: Phrases = ({ battleLimit }) =>
  [-3, -2, -1, 0, 1].map((offset) => `${battleLimit + offset}`);

export const TESTS: Phrases = (variant) => {
  const { battleLimit, warCards } = variant;
  return [
    ...titles(variant),
    ...nearTheLimit(variant),
    `uses ${2 + 2 * warCards} more`,
    `2 + ${2 + 2 * warCards} * ${Math.min(battleLimit - 1, mostWars(variant))}`,
    ...[-2, -1, 0].map((offset) => endingInWars(battleLimit + offset, variant)),
    ...[0.4, 0.52].map((share) => warsWonByA(share, variant)),
    `repeat([3, 2], ${Math.round(0.4 * battleLimit)})`,
  ];
};

function spoilsInTheModel(variant: Variant): string[] {
  const { warCards, spoilsOrder } = variant;
  const [aWins, fromA, fromB] = [
    `cardA ${beats(variant)} cardB`,
    `...a.splice(0, ${warCards})`,
    `...b.splice(0, ${warCards})`,
  ];
  if (spoilsOrder === 'winner-first') {
    return [
      'const laidByA: number[] = [];\n  const laidByB: number[] = [];',
      `laidByA.push(${fromA});\n      laidByB.push(${fromB});`,
      'laidByA.push(cardA);\n    laidByB.push(cardB);',
      `if (${aWins}) a.push(...laidByA.splice(0), ...laidByB.splice(0));\n` +
        '    else if (!isWar) b.push(...laidByB.splice(0), ...laidByA.splice(0));',
    ];
  }
  return [
    'const spoils: number[] = [];',
    `spoils.push(${fromA}, ${fromB});`,
    'spoils.push(cardA, cardB);',
    `if (!isWar) (${aWins} ? a : b).push(...spoils.splice(0)${spoilsOrder === 'reversed' ? '.reverse()' : ''});`,
  ];
}

export const HELPERS: Record<string, Phrases> = {
  'tests/part2-helpers.ts': ({ warCards }) => [`${2 + 2 * warCards} * count`],
  'tests/secret/part2-decks.ts': ({ warCards, battleLimit }) => [
    `0, ${10 + 2 * warCards})`,
    `0, ${5 + 2 * warCards})`,
    `(7, ${1 + 2 * warCards}, ${1 + 2 * warCards})`,
    `min: ${battleLimit - 3}, max: ${battleLimit + 1}`,
  ],
  'tests/secret/part2-model.ts': (variant) => [
    `battles < ${variant.battleLimit}`,
    `length < ${variant.warCards}`,
    ...spoilsInTheModel(variant),
  ],
};
