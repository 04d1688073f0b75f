// This file takes fingerprints of code, so that a copy is found wherever it stands.

/** This many tokens in a row, names aside, do not match by chance. */
const LENGTH = 64;
/** Prose and lists of fields look alike everywhere, and have fewer kinds of token than this. */
const LEAST_VARIETY = 12;
const TOKEN = /[A-Za-z_$][\w$]*|\d+|[^\s\w;,'"`/*\\]/g;
const KEYWORDS = new Set(
  'if else for while return const let new this throw class function'.split(' '),
);
/** A fingerprint is 52 bits of two rolling hashes with these bases. */
const BASES = [1_000_003, 998_244_353];
const powerOf = (base: number): number =>
  Array.from({ length: LENGTH }).reduce<number>((power) => Math.imul(power, base), 1);
const POWERS = BASES.map(powerOf);

const codes = new Map<string, number>();

function codeOf(token: string): number {
  if (!codes.has(token)) codes.set(token, codes.size + 1);
  return codes.get(token)!;
}

const kindOf = (token: string): string =>
  /^[A-Za-z_$]/.test(token) && !KEYWORDS.has(token) ? 'name' : token;

/** This leaves out layout, quotes and the marks of comments. */
export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

/**
 * Each run of tokens gets a hash. Unless it is `exact`, all names are alike, so renaming hides
 * nothing.
 */
export function passagesOf(words: string[], { exact = false } = {}): number[] {
  const kinds = words.map((word) => codeOf(kindOf(word)));
  const tokens = exact ? words.map(codeOf) : kinds;
  const counts = new Uint8Array(codes.size + 1);
  const passages: number[] = [];
  let [one, other, variety] = [0, 0, 0];
  tokens.forEach((token, end) => {
    const leaving = end < LENGTH ? 0 : tokens[end - LENGTH];
    if (counts[kinds[end]]++ === 0) variety++;
    if (end >= LENGTH && --counts[kinds[end - LENGTH]] === 0) variety--;
    one = (Math.imul(one, BASES[0]) + token - Math.imul(leaving, POWERS[0])) | 0;
    other = (Math.imul(other, BASES[1]) + token - Math.imul(leaving, POWERS[1])) | 0;
    if (end >= LENGTH - 1 && variety >= LEAST_VARIETY) {
      passages.push((one >>> 0) * 2 ** 20 + (other >>> 12));
    }
  });
  return passages;
}
