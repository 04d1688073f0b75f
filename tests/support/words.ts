// Every sentence that states a rule takes its words from here, so that it follows the variant.
import type { Variant } from './variant';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const spelled = (count: number): string => NUMBERS[count];

/** This gives words such as "three cards" or "one war card". */
export const counted = (count: number, noun = 'card'): string =>
  `${spelled(count)} ${noun}${count === 1 ? '' : 's'}`;

/** This puts commas in a number, as in "1,000". */
export const grouped = (count: number): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ',');

/** The card that wins a battle is "higher" or "lower". */
export const better = ({ winningCard }: Variant): string => `${winningCard}er`;

export const worse = ({ winningCard }: Variant): string =>
  winningCard === 'low' ? 'higher' : 'lower';
