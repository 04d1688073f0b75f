// The wrong implementations that a student's own tests have to catch.
import { type Call, describeRule, type KnownMistake, memoize } from '../../../../grading/authoring';
import { ASSIGNMENT } from '../../../assignment';
import { type Deck, repeat } from '../../deck';
import { DEFAULT_VARIANT, type Variant } from '../../variant';
import type { WarMistake } from './catalogue';
import { WAR_MISTAKES } from './mistakes';
import { play } from './model';
import { type Rulebook, rulebookFor } from './rulebook';

type Listed = WarMistake & Pick<KnownMistake, 'ownTest'>;

/** These have test ids such as `catches-w5-1`. Any other's is `catches-` and the id of its mistake. */
const NUMBERED: Record<string, string[]> = {
  W1: ['zero-is-no-card', 'compares-as-text', 'ignores-sign'],
  W2: ['deals-onto-stacks', 'drops-odd-card'],
  W3: ['empty-checks-a-first', 'no-empty-check-after-war'],
  W4: ['b-lays-first', 'winner-gets-losers-cards-only'],
  W5: ['winner-card-first', 'last-battle-first', 'spoils-on-top'],
  W6: ['war-interleaved', 'war-b-first', 'war-two-cards', 'war-cards-lost', 'earlier-war-lost'],
  W7: ['war-needs-four', 'war-needs-two', 'short-war-checks-a-first'],
  W8: ['skips-war-battles', 'counts-the-war'],
  W9: ['limit-999', 'empty-before-limit', 'short-war-before-limit'],
  W10: ['empties-the-deck'],
};

function testIdOf(id: string, rule: string): string {
  const number = (NUMBERED[rule] ?? []).indexOf(id) + 1;
  return `catches-${number > 0 ? `${rule.toLowerCase()}-${number}` : id}`;
}

function nameOf(id: string, rule: string): string {
  const numbered = NUMBERED[rule] ?? [];
  const others = WAR_MISTAKES.filter((each) => each.ownTestPoints && each.rules[0] === rule);
  const number = [...new Set([...numbered, ...others.map((each) => each.id)])].indexOf(id) + 1;
  return `your tests catch wrong implementation ${number} of ${describeRule(rule, ASSIGNMENT.topics)}`;
}

function endOfGame(deck: Deck, rulebook: Rulebook): string {
  const { ending, battles, table } = play(deck, rulebook);
  const [a, b] = [table.a, table.b].map((pile) => pile.drawUpTo(pile.length));
  return `${ending} ${battles} ${table.count} ${a} ${b}`;
}

/** A mistake has come into play if the game ends in another way, or with other piles. */
function playsOtherwise(
  { args: [deck] }: Call,
  wrong: Rulebook,
  rightEnd: (deck: Deck) => string,
): boolean {
  if (!Array.isArray(deck) || !deck.every(Number.isInteger)) return false;
  return endOfGame(deck, wrong) !== rightEnd(deck);
}

function passesTheStarter({ rulebook }: WarMistake, { winningCard }: Variant): boolean {
  const won = winningCard === 'high' ? [3, 2] : [2, 3];
  const inTheProperty = [1, 2, 3, 4, 5, 6].map((raise) => won.map((card) => card + raise));
  return (
    play([...won].reverse(), rulebook).result === -1 &&
    [won, repeat(won, 3), ...inTheProperty].every((deck) => play(deck, rulebook).result === 1)
  );
}

/** Takes a mistake that is not on the list, of the same rule if there is one. */
function takeSpare(rule: string, spare: WarMistake[]): WarMistake {
  // A game that is not counted, or has no limit, may give no result.
  const fits = ({ changes }: WarMistake): boolean =>
    !('countBattle' in changes || 'countWar' in changes || 'isAtLimit' in changes);
  const found = spare.find((each) => each.rules[0] === rule && fits(each)) ?? spare.find(fits)!;
  return spare.splice(spare.indexOf(found), 1)[0];
}

/** Every variant has the same ids and points: a mistake that it makes harmless or obvious is replaced. */
export function withPart3List(mistakes: WarMistake[], variant: Variant): Listed[] {
  const usable = mistakes.filter(
    (each) => variant === DEFAULT_VARIANT || passesTheStarter(each, variant),
  );
  const spare = usable.filter(({ ownTestPoints }) => !ownTestPoints);
  // Each of a student's decks is compared with many wrong games, so its right game is kept.
  const rightEnd = memoize((deck: Deck) => endOfGame(deck, rulebookFor(variant)));
  const listed = WAR_MISTAKES.filter(({ ownTestPoints }) => ownTestPoints).map(
    ({ id, rules: [rule], ownTestPoints }): Listed => {
      const mistake = usable.find(({ defaultId }) => defaultId === id) ?? takeSpare(rule, spare);
      const ownTest: Listed['ownTest'] = {
        id: testIdOf(id, rule),
        name: nameOf(id, rule),
        points: ownTestPoints!,
        rules: [rule],
        isReachedBy: (call) => playsOtherwise(call, mistake.rulebook, rightEnd),
      };
      return { ...mistake, defaultId: id, ownTest };
    },
  );
  const others = mistakes.filter(({ id }) => !listed.some((each) => each.id === id));
  const order = [
    ...new Set([
      ...WAR_MISTAKES.map(({ id }) => id),
      ...mistakes.map(({ defaultId }) => defaultId),
    ]),
  ];
  return [...listed, ...others].sort(
    (one, other) => order.indexOf(one.defaultId) - order.indexOf(other.defaultId),
  );
}
