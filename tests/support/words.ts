// A variant's rules in words, for every sentence that states one.
import type { Variant } from './variant';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Such as "three". */
export const spelled = (count: number): string => NUMBERS[count];

/** Such as "three cards" or "one war card". */
export const counted = (count: number, noun = 'card'): string =>
  `${spelled(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Such as "1,000". */
export const grouped = (count: number): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ',');

/** The word for the card that wins a battle. */
export const better = ({ winningCard }: Variant): string => `${winningCard}er`;

export const worse = ({ winningCard }: Variant): string =>
  winningCard === 'low' ? 'higher' : 'lower';
