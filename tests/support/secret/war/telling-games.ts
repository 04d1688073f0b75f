// Finds games that tell play from a guess by their results alone. No one mistake spoils both sets.
import type { Deck } from '../../deck';
import type { TellingGames } from '../../guessing';
import type { Variant } from '../../variant';
import { play } from './model';
import { type Random, randomCards, seeded } from './random';
import { ARRANGEMENTS, type Rulebook, rulebookFor, RULES } from './rulebook';

const GAMES_IN_A_SET = 24;
/** A game that is decided ends well before the lowest limit that a course can set. */
const MOST_BATTLES = 40;

const sum = (cards: number[]): number => cards.reduce((total, card) => total + card, 0);

/** Each is positive if A seems to lead, where the higher card is the better one. */
const GLANCES: ((a: number[], b: number[]) => number)[] = [
  (a, b) => Math.max(...a) - Math.max(...b),
  (a, b) => sum(a) - sum(b),
  (a, b) => sum(a.map((card, index) => Math.sign(card - b[index]))),
];

function drawUntil(draw: () => Deck, fits: (deck: Deck) => boolean): Deck {
  for (;;) {
    const deck = draw();
    if (fits(deck)) return deck;
  }
}

/** These have a war and end alike wherever the spoils go. Each glance at the hands misleads in some. */
function gamesWithWars(random: Random, rules: Rulebook): Deck[] {
  const anyOrder = Object.values(ARRANGEMENTS).map((arrange) => ({ ...rules, arrange }));
  const ways = [...anyOrder, { ...rules, collect: (pile, cards) => pile.putOnTop(cards) } satisfies Rulebook];
  return Array.from({ length: GAMES_IN_A_SET }, (_, index) => {
    const winner = index % 2 === 0 ? 1 : -1;
    const glance = GLANCES[(index >> 1) % (GLANCES.length + 1)];
    const misleads = (deck: Deck): boolean => {
      const [a, b] = RULES.deal(deck);
      const afterWar = rules.warCards + 1;
      // In the rest, the player who wins the war loses the game.
      const lead = glance ? glance(a, b) : a[afterWar] - b[afterWar];
      return Math.sign(lead * rules.winningSign) === -winner;
    };
    const isWon = (deck: Deck, way: Rulebook): boolean =>
      play(deck, { ...way, endless: MOST_BATTLES }).result === winner;
    const draw = (): Deck => {
      const [tied, ...rest] = randomCards(random, 3 + 2 * rules.warCards + 2 * random(4), 8);
      return [tied, tied, ...rest];
    };
    return drawUntil(draw, (deck) => misleads(deck) && ways.every((way) => isWon(deck, way)));
  });
}

/** These have no tie. Of each two decks of one length, one is won and the other goes on to the limit. */
function gamesWithoutWars(random: Random, rules: Rulebook): Deck[] {
  const shuffled = (length: number): Deck => {
    const cards = Array.from({ length }, (_, index) => 2 + index);
    return Array.from({ length }, () => cards.splice(random(cards.length), 1)[0]);
  };
  return Array.from({ length: GAMES_IN_A_SET / 2 }, () => {
    const endless = drawUntil(
      () => shuffled(6 + 2 * random(4)),
      (deck) => play(deck, rules).ending === 'limit',
    );
    const isWonSoon = (deck: Deck): boolean => play(deck, rules).battles <= MOST_BATTLES;
    return [drawUntil(() => shuffled(endless.length), isWonSoon), endless];
  }).flat();
}

export function tellingGamesFor(variant: Variant): TellingGames {
  const [random, rules] = [seeded(186), rulebookFor(variant)];
  return [gamesWithWars, gamesWithoutWars].map((find) =>
    find(random, rules).map((deck) => [deck, play(deck, rules).result]),
  );
}
