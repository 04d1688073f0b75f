// This file reads the fixed decks out of a test file, and writes other decks in their place.
import { runInNewContext } from 'node:vm';
import { type Deck, repeat } from '../../deck';
import { DEFAULT_VARIANT, type Variant } from '../../variant';
import { play } from '../war/model';
import { rulebookFor } from '../war/rulebook';
import { exchange } from './restate';
import { TESTS } from './test-phrases';

/** A longer deck is a formula, in which only the numbers change. */
export const LONGEST_SEARCHED = 40;

/** This matches `expect(War.findWinner([3, 2])).toBe(A_WINS);` and `gives([3, 2], A_WINS)`. */
const CHECK =
  /expect\(\s*War\.findWinner\(([^;]*?)\),?\s*\)\.toBe\(\s*(A_WINS|B_WINS|DRAW|-?[01]),?\s*\);|\bgives\(([^;]*?),\s*(A_WINS|B_WINS|DRAW|-?[01]),?\s*\)/g;
const START_OF_TEST = /(?=\b(?:graded|test|it)\(|\bname: )/;
/** A number that is an item of an array is a card. */
const CARD = /(?<=\[|, )-?\d+(?=,|\])/g;
const RESULT_NAMES = ['B_WINS', 'DRAW', 'A_WINS'];

interface Check {
  /**
   * `original` is the deck under the default rules. `deck` and `code` have the variant's numbers.
   */
  original: Deck;
  deck: Deck;
  code: string;
}

/** A test's text runs up to the start of the next test, and is in the variant's words. */
export interface WrittenTest {
  text: string;
  rules: string[];
  checks: Check[];
}

/** The mirrored deck has the same values, with the highest where the lowest was. */
export function mirrored(deck: Deck): Deck {
  const values = [...new Set(deck)].sort((one, other) => one - other);
  return deck.map((card) => values.at(-1 - values.indexOf(card))!);
}

function mirroredCode(code: string): string {
  const cards = [...mirrored((code.match(CARD) ?? []).map(Number))];
  return code.replace(CARD, () => `${cards.shift()}`);
}

/** This gives nothing for code that uses more than numbers, `repeat` and `wars`. */
function deckIn(code: string, { warCards }: Variant): Deck | undefined {
  const wars = (count: number): Deck => repeat([7], (2 + 2 * warCards) * count);
  try {
    return Array.from(runInNewContext(`[${code}][0]`, { repeat, wars }));
  } catch {
    return undefined;
  }
}

const codeIn = (match: RegExpMatchArray): string => (match[1] ?? match[3]).trim();

export function readTests(file: string, variant: Variant): WrittenTest[] {
  return file.split(START_OF_TEST).map((written) => {
    const checks = [...written.matchAll(CHECK)].flatMap((match): Check[] => {
      const original = deckIn(codeIn(match), DEFAULT_VARIANT);
      if (!original) return [];
      const adapted = exchange(codeIn(match), TESTS, variant);
      const isMirrored = variant.winningCard === 'low' && original.length > LONGEST_SEARCHED;
      const code = isMirrored ? mirroredCode(adapted) : adapted;
      return [{ original, deck: deckIn(code, variant)!, code }];
    });
    const rules = /\brules: \[(.*?)\]/s.exec(written)?.[1].match(/\w+/g) ?? [];
    return { text: exchange(written, TESTS, variant), rules, checks };
  });
}

/** The decks take the places of the test's own in turn, and any more follow the last. */
export function withDecks({ text, checks }: WrittenTest, decks: Deck[], variant: Variant): string {
  let count = 0;
  return text.replace(CHECK, (...found) => {
    const [whole, , asserted, , given, offset] = found;
    if (!deckIn(codeIn(found as RegExpMatchArray), variant)) return whole;
    const lines = decks.slice(count, ++count < checks.length ? count : undefined).map((deck) => {
      const code = checks.find((check) => check.deck === deck)?.code ?? `[${deck.join(', ')}]`;
      const { result } = play(deck, rulebookFor(variant));
      const name = RESULT_NAMES[result + 1];
      const expected = /\d/.test(asserted ?? given) ? result : name;
      return asserted
        ? `expect(War.findWinner(${code})).toBe(${expected});`
        : `gives(${code}, ${expected})`;
    });
    const indent = /[^\S\n]*$/.exec(text.slice(0, offset))![0];
    return lines.join(asserted ? `\n${indent}` : ', ');
  });
}

/**
 * This makes the file import each name of a result that it uses, since other decks can have other
 * results.
 */
export function withAllResults(file: string): string {
  return file.replace(/import \{([^}]*)\}(?= from '.*part2-helpers')/, (whole, names: string) => {
    const missing = RESULT_NAMES.filter((name) => file.includes(name) && !names.includes(name));
    return missing.length > 0 ? `import { ${missing.join(', ')},${names}}` : whole;
  });
}
