// These phrases of the starter's tests and of the solution state a rule of Part 2.
import type { Variant } from '../../variant';
import { better, counted } from '../../words';
import { type Phrases, winningPair } from './restate';

export const STARTER_TESTS: Phrases = (variant) => [
  `the ${better(variant)} card`,
  `[${winningPair(variant, 3, 2)}]`,
  `[${winningPair(variant, 2, 3)}]`,
  variant.winningCard === 'high' ? '[card + 1, card]' : '[card, card + 1]',
];

export const beats = ({ winningCard }: Variant): string => (winningCard === 'high' ? '>' : '<');

function spoilsPhrases(variant: Variant): string[] {
  const aWins = `cardA ${beats(variant)} cardB`;
  if (variant.spoilsOrder === 'winner-first') {
    return [
      `// The spoils, kept apart by who laid them (W5).
  private laidByA: number[] = [];
  private laidByB: number[] = [];`,
      `if (${aWins}) {
      this.pileA.push(...this.laidByA, ...this.laidByB);
    } else {
      this.pileB.push(...this.laidByB, ...this.laidByA);
    }
    this.laidByA = [];
    this.laidByB = [];`,
      `const laid = pile === this.pileA ? this.laidByA : this.laidByB;
    laid.push(card);`,
    ];
  }
  return [
    'private spoils: number[] = [];',
    `const winnersPile = ${aWins} ? this.pileA : this.pileB;
    winnersPile.push(...this.spoils${variant.spoilsOrder === 'reversed' ? '.reverse()' : ''});
    this.spoils = [];`,
    'this.spoils.push(card);',
  ];
}

export const SOLUTION: Phrases = (variant) => [
  `BATTLE_LIMIT = ${variant.battleLimit}`,
  `WAR_CARDS = ${variant.warCards}`,
  `lays down ${counted(variant.warCards)}`,
  ...spoilsPhrases(variant),
];
