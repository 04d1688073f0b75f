import { keyOf } from './table';

export const TEAM_WORD = /group|team|grup|groep|equip|squadra/;

export function wordsOf(name: string): string[] {
  return name
    .split(/[^\p{L}\p{M}\p{N}'’]+/u)
    .map(keyOf)
    .filter(Boolean);
}

/** The key is the same whatever a name's case, accents, punctuation and order of words. */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ');
}

/** Tells whether two systems could be spelling one person's name, one perhaps with a middle name. */
export function namesAgree(one: string, other: string): boolean {
  const [fewer, more] = [one, other].map(wordsOf).sort((a, b) => a.length - b.length);
  // A zip in an unknown encoding garbles the letters that are not ASCII.
  const ascii = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
  return (
    keyOf(one) === keyOf(other) ||
    (ascii(one).length > 3 && ascii(one) === ascii(other)) ||
    (fewer.length > 1 && fewer.every((word) => more.includes(word)))
  );
}

/** Tells whether a title's words stand together in a text. */
export function mentions(text: string, title: string): boolean {
  return ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(title).join(' ')} `);
}

/** Tells whether a name has a word for "team" or "group", in one of several languages. */
export function looksLikeTeam(name: string): boolean {
  return wordsOf(name).some((word) => word.search(TEAM_WORD) === 0);
}
