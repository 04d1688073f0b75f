// The starter, the solution, the tests and the designs are ordinary files, written for the default
// rules. For a variant, each phrase in them that states a rule is exchanged for the variant's.
import { UsageError } from '../../../../grading/authoring';
import { DEFAULT_VARIANT, type Variant } from '../../variant';

/** Every variant must give its phrases in the same order, since they are paired by position. */
export type Phrases = (variant: Variant) => string[];

/** Prose may have been wrapped again, and a number is not part of a longer one. */
function patternOf(phrase: string): string {
  const escaped = phrase.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s+');
  return `${/^\w/.test(phrase) ? '\\b' : ''}${escaped}${/\w$/.test(phrase) ? '\\b' : ''}`;
}

function changesUnder(
  variant: Variant,
  phrases: Phrases,
): { from: string; to: string; pattern: string }[] {
  const now = phrases(variant);
  return phrases(DEFAULT_VARIANT)
    .map((from, index) => ({ from, to: now[index], pattern: patternOf(from) }))
    .filter(({ from, to }) => from !== to)
    .sort((one, other) => other.from.length - one.from.length);
}

/** This exchanges whichever of the phrases the text has. */
export function exchange(text: string, phrases: Phrases, variant: Variant): string {
  const changes = changesUnder(variant, phrases);
  if (changes.length === 0) return text;
  const any = new RegExp(changes.map(({ pattern }) => `(${pattern})`).join('|'), 'g');
  return text
    .replaceAll('\r\n', '\n')
    .replace(any, (_, ...groups) => changes[groups.findIndex(Boolean)].to);
}

/** This refuses a text that lacks a phrase which has to change. */
export function restate(file: string, text: string, phrases: Phrases, variant: Variant): string {
  const missing = changesUnder(variant, phrases).find(
    ({ pattern }) => !new RegExp(pattern).test(text),
  );
  if (missing) {
    throw new UsageError(
      `${file} cannot follow "rules" in the settings, because it no longer has these words:\n` +
        `  ${missing.from}\nPut them back, or reword them in tests/support/secret/variants/ as well.`,
    );
  }
  return exchange(text, phrases, variant);
}

/** A wins the battle of these two cards, which are written as in "3, 2". */
export function winningPair({ winningCard }: Variant, high: number, low: number): string {
  return winningCard === 'high' ? `${high}, ${low}` : `${low}, ${high}`;
}
