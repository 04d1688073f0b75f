// These phrases of the correct designs state a rule of Part 2.
import type { Variant } from '../../variant';
import { beats } from './code-phrases';
import type { Phrases } from './restate';

/** This writes code for the cards in `spoils`, in the order in which the winner takes them. */
function inOrder({ spoilsOrder, warCards }: Variant, spoils: string, aWins: string): string {
  if (spoilsOrder === 'as-laid') return spoils;
  if (spoilsOrder === 'reversed') return `${spoils}.reverse()`;
  const laidByA = JSON.stringify([true, false, ...Array(warCards).fill(true)]);
  const isOfA = `Boolean(${laidByA}[at % ${2 + 2 * warCards}])`;
  return `[${aWins}, !(${aWins})].flatMap((ofA) => ${spoils}.filter((_, at) => ${isOfA} === ofA))`;
}

const numbers: Phrases = ({ battleLimit, warCards }) => [`${battleLimit}`, `${warCards}`];

/**
 * The keys are folders of designs/. A design that is not here is tried under the default rules
 * only.
 */
export const DESIGNS: Record<string, Phrases> = {
  'linked-queue': (variant) => {
    const aWins = `cardA ${beats(variant)} cardB`;
    return [...numbers(variant), `of ${inOrder(variant, 'spoils', aWins)}) piles[${aWins}`];
  },
  pseudocode: (variant) => {
    const aWins = `cardA ${beats(variant)} cardB`;
    const spoils = inOrder(variant, 'War.spoils', aWins);
    return [...numbers(variant), `(${aWins} ? War.a : War.b).push(...${spoils})`];
  },
  recursive: (variant) => [
    ...numbers(variant),
    `if (cardA ${beats(variant)} cardB) return battle([...a, ...${inOrder(variant, 'spoils', 'true')}]`,
    `if (cardA ${beats(variant) === '>' ? '<' : '>'} cardB) return battle(a, [...b, ...${inOrder(variant, 'spoils', 'false')}]`,
  ],
  'ring-buffer': (variant) => [
    ...numbers(variant),
    `[${['a', 'b'].flatMap((pile) => Array(variant.warCards).fill(pile)).join(', ')}]`,
    variant.spoilsOrder === 'as-laid'
      ? `while (spoils.has(1)) spoils.moveTo(lead ${beats(variant)} 0 ? a : b);`
      : `{
        const cards: number[] = [];
        const nowhere = new Ring(1);
        while (spoils.has(1)) cards.push(spoils.moveTo(nowhere));
        const aWins = lead ${beats(variant)} 0;
        for (const card of ${inOrder(variant, 'cards', 'aWins')}) (aWins ? a : b).add(card);
      }`,
  ],
};
