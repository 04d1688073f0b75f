// This file checks what the assignment text says of Part 2 against the rules in force.
import type { Settings, Verdict } from '../../../grading/authoring';
import { showDeck } from '../deck';
import { DEFAULT_VARIANT, type Variant, variantOf } from '../variant';
import { play } from './war/model';
import { parseDeck } from '../parse-deck';
import { rulebookFor } from './war/rulebook';
import { traceWar } from './war/trace';

const EXAMPLE = /`(\[[-\d, ]*\]|repeat\(\[[-\d, ]+\], [\d +*]+\))` *\| *(-?[01]) *\|/g;
const WORKED = /`(\[[-\d, ]+\])`[^`]*```text\n(battle +A +B[^`]*)\n```/g;
const LIMIT = /\bbattle\s+(\d,?\d{2,})|(\d,?\d{2,})\s+battles\b/gi;

/** A text that was reworded might still state the default rules in words like these. */
const DEFAULTS_IN_WORDS: Partial<Record<keyof Variant, RegExp>> = {
  warCards: /\b(three|3)\s+(war\s+)?cards\b/i,
  winningCard: /\bhigh(er|est)?\s+card\s+(wins|takes|beats)/i,
  spoilsOrder: /order\s+in\s+which\s+they\s+were\s+laid/i,
};

/** This reads a deck such as `[3, 2]` or `repeat([0], 2 + 8 * 999)`. */
function deckIn(code: string): number[] {
  const [, cards, times = '1'] = /(\[.*\])(?:, (.*)\))?/.exec(code)!;
  const product = (term: string): number => term.split('*').reduce((all, each) => all * +each, 1);
  return parseDeck(`${cards}x${times.split('+').reduce((all, term) => all + product(term), 0)}`);
}

export function examplesIn(text: string): { deck: number[]; result: number }[] {
  return [...text.matchAll(EXAMPLE)].map(([, code, result]) => ({
    deck: deckIn(code),
    result: Number(result),
  }));
}

export function checkText({ rules }: Settings, text: string): Verdict {
  const variant = variantOf(rules);
  const examples = examplesIn(text);
  const worked = [...text.matchAll(WORKED)];
  const words = (table: string): string => table.replace(/\s+/g, ' ').trim();
  const leftOver = Object.entries(DEFAULTS_IN_WORDS)
    .filter(([key]) => variant[key as keyof Variant] !== DEFAULT_VARIANT[key as keyof Variant])
    .flatMap(([, pattern]) => pattern.exec(text)?.[0] ?? []);
  // A game may end a little short of the limit, but a round number is meant as the limit.
  const otherLimits = [...text.matchAll(LIMIT)]
    .filter(([, one, other]) => {
      const said = Number((one ?? other).replace(',', ''));
      return said > variant.battleLimit || (said < variant.battleLimit && said % 100 === 0);
    })
    .map(([said]) => said);
  return {
    claim: "The text's examples follow the rules",
    measured: `${examples.length + worked.length} examples`,
    faults: [
      ...examples.flatMap(({ deck, result }) => {
        const right = play(deck, rulebookFor(variant)).result;
        return right === result
          ? []
          : `The text gives ${result} for ${showDeck(deck)}, not ${right}.`;
      }),
      ...worked
        .filter(([, code, table]) => words(traceWar(deckIn(code), variant)) !== words(table))
        .map(([, code]) => `The text's game for ${code} is not the one that "war trace" shows.`),
      ...[...leftOver, ...otherLimits].map(
        (said) => `The text says "${words(said)}", which is not a rule in force. Reword it.`,
      ),
    ],
  };
}
