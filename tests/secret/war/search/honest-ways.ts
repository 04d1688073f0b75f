// Ways of playing that are wrong or unfinished, and yet no guess. The search keeps them all in mind.
import { ARRANGEMENTS, cardsOf, type Rulebook, RULES } from '../rulebook';

const loserFirst: Rulebook['arrange'] = (spoils, winner, laidBy) =>
  ARRANGEMENTS['winner-first'](spoils, -winner, laidBy);

/** Any order of the spoils, the right one among them. */
function anyOrder(rules: Rulebook): Rulebook[] {
  return [...Object.values(ARRANGEMENTS), loserFirst].map((arrange) => ({ ...rules, arrange }));
}

const ontoStacks: Rulebook['deal'] = (deck) => RULES.deal(deck).map((hand) => hand.reverse());
const onTop: Rulebook['collect'] = (pile, cards) => pile.putOnTop(cards);

/** These should all get a game with no tie right. */
export function waysToBattle(rules: Rulebook): Rulebook[] {
  const stacks = [RULES.arrange, ARRANGEMENTS.reversed].map((arrange) => ({
    ...rules,
    deal: ontoStacks,
    collect: onTop,
    arrange,
  }));
  return [...anyOrder(rules), { ...rules, collect: onTop }, ...stacks];
}

/** These should all get further than the best card, on some game. */
export function waysToPlay(rules: Rulebook): Rulebook[] {
  const withoutWars = anyOrder(rules).flatMap((way): Rulebook[] => [
    { ...way, afterTie: () => 'battle' },
    { ...way, compare: (a, b) => a - b || 1 },
    { ...way, compare: (a, b) => a - b || -1 },
  ]);
  return [
    ...waysToBattle(rules),
    ...anyOrder(rules).map((way) => ({ ...way, collect: onTop })),
    { ...rules, deal: ontoStacks },
    ...withoutWars,
    { ...rules, warCards: 1 },
    { ...rules, arrange: (spoils, winner, laidBy) => cardsOf(winner, spoils, laidBy) },
  ];
}

/** As when the loop that hands them over counts a list that is shrinking. */
export function withHalfTheSpoils(rules: Rulebook): Rulebook {
  return { ...rules, arrange: (spoils) => spoils.slice(0, spoils.length / 2) };
}
