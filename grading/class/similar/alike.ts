// Which programs are too alike for chance. docs/report.md says how the thresholds were tried.
import { Holders } from './holders';
import { type Prints, RUN } from './prints';

/** Fingerprints that a program needs, beyond the starter's, to say anything about its writer. */
const SMALLEST = 100;
/** From this share, programs are in one ring, and cannot make each other's code look common. */
const CLOSE = 0.7;
/** With more twins than this a program is paired with the first only, or pairs would be millions. */
const MOST_PARTNERS = 15;

export interface Alike {
  /** Indexes of the programs, the lower first. */
  pair: [number, number];
  /** The share of their fingerprints that both have. */
  share: number;
  /** Above 0. From 1, summed over the parts, the pair is worth a look. */
  evidence: number;
}

/** Compares each of the first `current` programs with all. The last program is the solution. */
export function findAlike(
  all: Prints[],
  current: number,
  isPair: (one: number, other: number) => boolean,
): Alike[] {
  const programs = all.map((each) =>
    each.code.length < SMALLEST ? { code: [], words: [] } : each,
  );
  const total = programs.filter(({ code }) => code.length > 0).length;
  const solution = programs.length - 1;
  const holders = {
    code: new Holders(programs.map(({ code }) => code)),
    words: new Holders(programs.map(({ words }) => words)),
  };
  const found = new Map<string, Alike>();

  programs.slice(0, current).forEach((mine, one) => {
    if (mine.code.length === 0) return;
    const shared = holders.code.sharedWith(mine.code);
    const shareOf = (other: number): number =>
      (2 * shared[other]) / (mine.code.length + programs[other].code.length);
    const ring: number[] = [];
    for (let other = 0; other <= solution; other++) if (shareOf(other) >= CLOSE) ring.push(other);
    const outside = total - ring.length + 2;

    /** For each hash, how surprising it is in bits, going by the programs outside the ring. */
    const surprises = (kind: keyof Prints, inRing: number): Map<number, number> =>
      new Map(
        mine[kind].map((hash) => {
          const count = Math.max(0, holders[kind].countOf(hash) - inRing) + 1;
          return [hash, Math.max(0, Math.log2(outside / count))];
        }),
      );
    const [code, words] = [surprises('code', ring.length), surprises('words', 2)];

    const partners = ring.filter((other) => other !== one && isPair(one, other));
    const twins = partners.filter((other) => shareOf(other) === 1).length;
    for (const other of closestOf(partners, shareOf, solution)) {
      // One choice of the writer's shows in about RUN fingerprints, and names come in families.
      const bits =
        sumOf(code, programs[other].code) / RUN + sumOf(words, programs[other].words) / 4;
      const share = shareOf(other);
      // Honest programs often differ by a few tokens, and a copy with new names by none.
      const doubt = share === 1 ? 0 : 10 + 200 * (1 - share);
      // The more pairs there are, the more it takes. Few hold the solution, and many twins are
      // less likely by chance than two.
      const pairs = other === solution ? 1 : share === 1 ? 1.35 + 0.65 / twins : 2;
      const needed = 3 * pairs * Math.log2(outside);
      const evidence = (bits - doubt) / needed;
      const pair: Alike['pair'] = one < other ? [one, other] : [other, one];
      if (evidence > 0) found.set(pair.join(), { pair, share, evidence });
    }
  });
  return [...found.values()];
}

function sumOf(bits: Map<number, number>, hashes: number[]): number {
  return hashes.reduce((sum, hash) => sum + (bits.get(hash) ?? 0), 0);
}

function closestOf(
  partners: number[],
  shareOf: (other: number) => number,
  solution: number,
): Set<number> {
  const twins = partners.filter((other) => shareOf(other) === 1);
  const closest =
    twins.length > MOST_PARTNERS
      ? [twins[0]]
      : partners.toSorted((a, b) => shareOf(b) - shareOf(a)).slice(0, MOST_PARTNERS);
  return new Set([...closest, ...partners.filter((other) => other === solution)]);
}
