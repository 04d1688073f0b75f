// These phrases of the assignment text state a rule of Part 2.
import { showDeck } from '../../deck';
import type { Variant } from '../../variant';
import { better, counted, grouped, spelled, worse } from '../../words';
import { traceWar } from '../war/trace';
import { type Phrases, winningPair } from './restate';

const RULE_COLUMN = 65;

const W5: Record<Variant['spoilsOrder'], string> = {
  'as-laid': 'in the order in which they were laid down, no matter who won.',
  reversed: 'in reverse order, so the card laid last goes under first, no matter who won.',
  'winner-first':
    "in two runs: first all the winner's cards, then all the loser's. " +
    "Each player's cards, war cards included, keep the order in which that player laid them.",
};

/** The worked game has a tie, a war that B wins, and then a tie that A cannot fight. */
function workedDeck(variant: Variant): number[] {
  const warCards = [8, 6, 9, 7, 10, 11, 3, 13, 12, 14].slice(0, 2 * variant.warCards);
  return [2, 2, ...warCards, ...(variant.winningCard === 'high' ? [5, 6] : [6, 5]), 4, 4];
}

function pseudocode(variant: Variant): string[] {
  const step = (words: string, rule: string): string => `${words.padEnd(RULE_COLUMN - 1)} ${rule}`;
  const { warCards, battleLimit, spoilsOrder } = variant;
  const pile = `the ${better(variant)} card's pile`;
  const short = warCards > 1 ? `fewer than ${warCards} cards` : 'no card';
  return [
    `start with no spoils${spoilsOrder === 'winner-first' ? " (keep two lists: A's cards and B's)" : ''}, and`,
    step(`if ${grouped(battleLimit)} battles have been played: return 0`, 'W9'),
    {
      'as-laid': step(`move the spoils, in order, under ${pile}`, 'W5'),
      reversed: step(`move the spoils, last first, under ${pile}`, 'W5'),
      'winner-first':
        `${step(`the winner is the player with the ${better(variant)} card`, 'W4')}\n` +
        `    ${step('move the spoils that the winner laid, in order, under their pile', 'W5')}\n` +
        '    move the rest of the spoils, in order, under that pile too',
    }[spoilsOrder],
    step(`if both piles have ${short}: return 0`, 'W7'),
    `pile has ${short}`,
    step(
      `move A's top ${warCards > 1 ? `${warCards} cards` : 'card'}, and then B's, to the end of the spoils`,
      'W6',
    ),
  ];
}

export const TEXT: Phrases = (variant) => {
  const { warCards, battleLimit } = variant;
  const [perWar, before] = [2 + 2 * warCards, battleLimit - 1];
  return [
    grouped(battleLimit),
    `A ${better(variant)} card beats a ${worse(variant)} one`,
    `the ${better(variant)} card`,
    W5[variant.spoilsOrder],
    counted(warCards),
    counted(warCards, 'war card'),
    `B adds ${spelled(warCards)}`,
    warCards > 1 ? 'a draw, even if one holds more than the other.' : 'a draw.',
    showDeck(workedDeck(variant)),
    traceWar(workedDeck(variant), variant),
    ...pseudocode(variant),
    `[${winningPair(variant, 3, 2)}]`,
    `[${winningPair(variant, 2, 3)}]`,
    `repeat([${winningPair(variant, 2, 1)}], ${before})`,
    `repeat([${winningPair(variant, 2, 1)}], ${battleLimit})`,
    `2 + ${perWar} * ${before}`,
    `types ${grouped(2 * battleLimit)} cards`,
    `the pair ${winningPair(variant, 2, 1)}`,
    `After ${grouped(before)} pairs`,
    `later battle uses ${perWar}`,
    `${grouped(before)} later battles`,
    `2 + ${perWar} × ${grouped(before)} = ${grouped(2 + perWar * before)}`,
  ];
};
