// A variant's answer to Part 3. The default one's decks would not do, so it is made from the tests' decks.
import { deckAsCode } from '../../deck';
import type { Variant } from '../../variant';
import type { WarMistake } from '../war/catalogue';
import { play } from '../war/model';
import { withPart3List } from '../war/part3-list';
import { rulebookFor } from '../war/rulebook';
import { foundFor, mistakesUnder } from './search';

const HEAD = `import { describe, expect, test } from '@jest/globals';
import { War } from './war';
`;

const DECK_UNCHANGED = `  test('the deck is unchanged', () => {
    const deck = [4, 2, 3];
    War.findWinner(deck);
    expect(deck).toEqual([4, 2, 3]);
  });`;

const quoted = (text: string): string => (text.includes("'") ? `"${text}"` : `'${text}'`);

function testOf({ id, actsAsIf }: WarMistake, variant: Variant): string {
  const deck = foundFor(variant).caughtBy[id];
  if (!deck) return DECK_UNCHANGED;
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
