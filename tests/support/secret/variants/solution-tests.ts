// The default answer to Part 3 is wrong under other rules, so this file writes one for a variant.
import { deckAsCode } from '../../deck';
import type { Variant } from '../../variant';
import type { WarMistake } from '../war/catalogue';
import { play } from '../war/model';
import { withPart3List } from '../war/part3-list';
import { rulebookFor } from '../war/rulebook';
import { searchResultFor, mistakesUnder } from './search';

const HEAD = `import { describe, expect, test } from '@jest/globals';
import { War } from './war';
`;

const DECK_UNCHANGED = `  test('the deck is unchanged', () => {
    const deck = [4, 2, 3];
    War.findWinner(deck);
    expect(deck).toEqual([4, 2, 3]);
  });`;

const MOST_CARDS_TO_VARY = 100;

const quoted = (text: string): string => (text.includes("'") ? `"${text}"` : `'${text}'`);

/**
 * The visible tests' decks may earn only half of the part, so the deck is made longer where it can
 * be.
 */
function deckOfItsOwn(deck: number[], { rulebook }: WarMistake, variant: Variant): number[] {
  const cards = [2, 3, 4, 5, 6, 7, 8, 9];
  const longer = cards.flatMap((one) =>
    cards.flatMap((other) => [
      [...deck, one, other],
      [one, other, ...deck],
    ]),
  );
  const shows = (each: number[]): boolean =>
    play(each, rulebook).result !== play(each, rulebookFor(variant)).result;
  return (deck.length < MOST_CARDS_TO_VARY && longer.findLast(shows)) || deck;
}

function testOf(mistake: WarMistake, variant: Variant): string {
  const { id, actsAsIf } = mistake;
  const found = searchResultFor(variant).caughtBy[id];
  if (!found) return DECK_UNCHANGED;
  const deck = deckOfItsOwn([...found], mistake, variant);
  return `  test(${quoted(`it is not so that ${actsAsIf}`)}, () => {
    expect(War.findWinner(${deckAsCode(deck)})).toBe(${play(deck, rulebookFor(variant)).result});
  });`;
}

export function solutionTestsFor(variant: Variant): string {
  const listed = withPart3List(mistakesUnder(variant), variant).filter(({ ownTest }) => ownTest);
  const groups = [...new Set(listed.map(({ rules }) => rules[0]))].map((rule) => {
    const tests = listed
      .filter(({ rules }) => rules[0] === rule)
      .map((each) => testOf(each, variant));
    return `describe('${rule}', () => {\n${tests.join('\n\n')}\n});\n`;
  });
  return [HEAD, ...groups].join('\n');
}
