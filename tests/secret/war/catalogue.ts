import type { Mistake } from '../../../grading/authoring';
import { DEFAULT_VARIANT, type Variant } from '../../public/war/variant';
import { under } from '../../public/war/varying';
import { WAR_MISTAKES, warOf } from './mistakes';
import { ARRANGEMENTS, type Rulebook, rulebookFor } from './rulebook';

export interface WarMistake extends Mistake<Rulebook> {
  /** Its id under the default rules. */
  role: string;
  /** The right rules with this mistake in them. */
  rulebook: Rulebook;
}

/** With the list's own entries, these make each choice that was not taken a mistake. */
const OTHER_CHOICES: Mistake<Rulebook>[] = [
  ...[2, 3, 4, 5].map(warOf),
  {
    id: 'spoils-as-laid',
    rules: ['W5'],
    actsAsIf: 'the spoils go under the pile in the order in which they were laid down',
    changes: { arrange: ARRANGEMENTS['as-laid'] },
  },
];

/** Every entry as it is under these rules, where some may change no game. */
export function catalogueFor(variant: Variant, written = WAR_MISTAKES): WarMistake[] {
  const others = variant === DEFAULT_VARIANT ? [] : OTHER_CHOICES;
  const all = [
    ...written.map((each) => ({ ...under(variant, each), role: each.id })),
    ...others.map((each) => ({ ...each, role: `other-${each.id}` })),
  ];
  // Two entries can come to the same thing, and then the one on Part 3's list stays.
  const keptFor = (id: string): object | undefined =>
    all.find((each) => each.id === id && each.ownTestPoints) ?? all.find((each) => each.id === id);
  return all
    .filter((each) => variant === DEFAULT_VARIANT || keptFor(each.id) === each)
    .map((each) => ({ ...each, rulebook: { ...rulebookFor(variant), ...each.changes } }));
}

/** No single game shows these. The W10 tests see them directly. */
export const isSideEffect = ({ rules }: Mistake<Rulebook>): boolean => rules[0] === 'W10';
