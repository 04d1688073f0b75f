// The harness uses the known mistakes for diagnosis, for Part 3 and for `war check`.
import type { KnownMistake, Settings, StaffProgram } from '../../../grading/authoring';
import { DEFAULT_VARIANT, type Variant, variantOf } from '../variant';
import { simpleWarWith, warWith } from './programs';
import { SIMPLE_WAR_MISTAKES } from './simple-war/mistakes';
import { mistakesUnder } from './variants/search';
import { withPart3List } from './war/part3-list';

/**
 * A slip in the later rules leaves most of the game right, so it should leave most of the points.
 */
function shareKept(id: string, rule: string, variant: Variant): number {
  // Under these rules, this mistake puts the loser's card on top, which spoils the very next
  // battle.
  if (id === 'spoils-on-top-reversed' && variant.spoilsOrder === 'winner-first') return 0;
  if (!/^W([5-9]|10)$/.test(rule) && id !== 'zero-is-no-card') return 0;
  return variant === DEFAULT_VARIANT ? 0.6 : 0.5;
}

export function mistakesFor(settings: Settings): KnownMistake[] {
  const variant = variantOf(settings.rules);
  const inPart1 = SIMPLE_WAR_MISTAKES.map(({ id, rules, actsAsIf }) => ({
    id,
    part: 'simple-war',
    rules,
    actsAsIf,
    ...simpleWarWith([id]),
  }));
  const inPart2 = withPart3List(mistakesUnder(variant), variant).map(
    ({ id, rules, actsAsIf, ownTest }) => ({
      id,
      part: 'war',
      rules,
      actsAsIf,
      ownTest,
      keepsShare: shareKept(id, rules[0], variant),
      ...warWith([id], variant),
    }),
  );
  return [...inPart1, ...inPart2];
}

export const correctFor = ({ rules }: Settings): StaffProgram[] => [warWith([], variantOf(rules))];
