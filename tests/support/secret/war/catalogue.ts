import type { Mistake } from '../mistake';
import { DEFAULT_VARIANT, type Variant, variantOf } from '../../variant';
import { forVariant } from './varying';
import { WAR_MISTAKES, warOf } from './mistakes';
import { ARRANGEMENTS, type Rulebook, rulebookFor } from './rulebook';

export interface WarMistake extends Mistake<Rulebook> {
  /** A variant can change an id, so this is the id under the default rules. */
  defaultId: string;
  /** These are the right rules with this one mistake in them. */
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

const catalogues = new Map<Variant, WarMistake[]>();

/** This gives every mistake as it is under these rules, even one that then changes no game. */
export function catalogueFor(variant: Variant): WarMistake[] {
  if (catalogues.has(variant)) return catalogues.get(variant)!;
  const others = variant === DEFAULT_VARIANT ? [] : OTHER_CHOICES;
  const all = [
    ...WAR_MISTAKES.map((each) => ({ ...forVariant(variant, each), defaultId: each.id })),
    ...others.map((each) => ({ ...each, defaultId: `other-${each.id}` })),
  ];
  // Two entries can come to the same thing, and then the one on Part 3's list stays.
  const keptFor = (id: string): object | undefined =>
    all.find((each) => each.id === id && each.ownTestPoints) ?? all.find((each) => each.id === id);
  const catalogue = all
    .filter((each) => variant === DEFAULT_VARIANT || keptFor(each.id) === each)
    .map((each) => ({ ...each, rulebook: { ...rulebookFor(variant), ...each.changes } }));
  catalogues.set(variant, catalogue);
  return catalogue;
}

export function rulebookWith(ids: string[], rules: Variant): Rulebook {
  const variant = variantOf(rules);
  const changes = ids.map((id) => catalogueFor(variant).find((each) => each.id === id)!.changes);
  return Object.assign({ ...rulebookFor(variant) }, ...changes);
}

/** No single game shows a mistake in W10, so its tests look for one directly. */
export const isSideEffect = ({ rules }: Mistake<Rulebook>): boolean => rules[0] === 'W10';
