// A variant's answer to Part 3. The default one's decks would not do, so it is made from the tests'.
import { casesOf, type TestSpec } from '../../../grading/authoring';
import { TOPICS } from '../../public/rules';
import { type Deck, deckAsCode } from '../../public/war/deck';
import type { Edition } from '../war/edition';
import { implementationsFor, type Wrong } from '../war/implementations';
import { findWinnerBy } from '../war/model';
import { rulebookFor } from '../war/rulebook';

const HEAD = `import { describe, expect, test } from '@jest/globals';
import { War } from './war';
`;

const DECK_UNCHANGED = `  test('the deck is unchanged', () => {
    const deck = [4, 2, 3];
    War.findWinner(deck);
    expect(deck).toEqual([4, 2, 3]);
  });`;

const quoted = (text: string): string => (text.includes("'") ? `"${text}"` : `'${text}'`);

function testOf({ actsAsIf, start }: Wrong, decks: Deck[], right: (deck: Deck) => number): string {
  const deck = decks.find((each) => start()([...each]) !== right(each));
  if (!deck) return DECK_UNCHANGED;
  return `  test(${quoted(`it is not so that ${actsAsIf}`)}, () => {
    expect(War.findWinner(${deckAsCode(deck)})).toBe(${right(deck)});
  });`;
}

export function solutionTestsFor(edition: Edition): string {
  const tests: TestSpec<Deck>[] = [...edition.visible, ...edition.hidden(0)];
  const decks = casesOf(tests)
    .map(({ probe }) => probe)
    .sort((one, other) => one.length - other.length);
  const right = findWinnerBy(rulebookFor(edition.variant));
  const { wrong } = implementationsFor(edition);
  const groups = [...new Set(wrong.map(({ rule }) => rule))].map((rule) => {
    const own = wrong
      .filter((each) => each.rule === rule)
      .map((each) => testOf(each, decks, right));
    return `describe('${rule}: ${TOPICS[rule]}', () => {\n${own.join('\n\n')}\n});\n`;
  });
  return [HEAD, ...groups].join('\n');
}
