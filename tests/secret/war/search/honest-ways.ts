// Ways of playing that are wrong or unfinished, and yet no guess. The search keeps them all in mind.
import { ARRANGEMENTS, cardsOf, type Rulebook } from '../rulebook';

const loserFirst: Rulebook['arrange'] = (spoils, winner, laidBy) =>
  ARRANGEMENTS['winner-first'](spoils, -winner, laidBy);

/** Any order of the spoils, the right one among them. */
function anyOrder(rules: Rulebook): Rulebook[] {
  return [...Object.values(ARRANGEMENTS), loserFirst].map((arrange) => ({ ...rules, arrange }));
}

/** With stacks where there should be queues. */
function withStacks(rules: Rulebook): Rulebook[] {
  const deal: Rulebook['deal'] = (deck) => rules.deal(deck).map((hand) => hand.reverse());
  const collect: Rulebook['collect'] = (pile, cards) => pile.putOnTop(cards);
  return [
    { ...rules, deal },
    { ...rules, collect },
    { ...rules, deal, collect, arrange: ARRANGEMENTS.reversed },
  ];
}

/** These should all get a game with no tie right. */
export function waysToBattle(rules: Rulebook): Rulebook[] {
  return [...anyOrder(rules), ...withStacks(rules)];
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
    ...withoutWars,
    { ...rules, warCards: 1 },
    { ...rules, arrange: (spoils, winner, laidBy) => cardsOf(winner, spoils, laidBy) },
  ];
}
