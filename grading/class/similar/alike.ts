// Finds the programs that are too alike for chance. docs/report.md says how the thresholds were
// tried.
import { HashIndex } from './hash-index';
import { type Fingerprints, TOKENS_PER_FINGERPRINT } from './fingerprints';

/** A program needs this many fingerprints, beyond the starter's, to say anything about its writer. */
const MIN_FINGERPRINTS = 100;
/** Programs that share this much are in one cluster, and cannot make each other's code look common. */
const CLUSTER_SHARE = 0.7;
/**
 * A program with more identical twins than this is paired with the first only, or there would be
 * millions of pairs.
 */
const MOST_PARTNERS = 15;

export interface Alike {
  /** These are the indexes of the programs, the lower first. */
  pair: [number, number];
  /** The two programs have this share of their fingerprints in common. */
  share: number;
  /** The evidence is above 0. A pair is worth a look once its sum over the parts reaches 1. */
  evidence: number;
}

/** Compares each of the first `classSize` programs with all. The last program is the solution. */
export function findAlike(
  all: Fingerprints[],
  classSize: number,
  isPair: (one: number, other: number) => boolean,
): Alike[] {
  const programs = all.map((each) =>
    each.code.length < MIN_FINGERPRINTS ? { code: [], words: [] } : each,
  );
  const total = programs.filter(({ code }) => code.length > 0).length;
  const solution = programs.length - 1;
  const indexes = {
    code: new HashIndex(programs.map(({ code }) => code)),
    words: new HashIndex(programs.map(({ words }) => words)),
  };
  const found = new Map<string, Alike>();

  programs.slice(0, classSize).forEach((mine, one) => {
    if (mine.code.length === 0) return;
    const shared = indexes.code.sharedWith(mine.code);
    const shareOf = (other: number): number =>
      (2 * shared[other]) / (mine.code.length + programs[other].code.length);
    const cluster: number[] = [];
    for (let other = 0; other <= solution; other++)
      if (shareOf(other) >= CLUSTER_SHARE) cluster.push(other);
    const outside = total - cluster.length + 2;

    /** This gives each hash's surprisal in bits, going by the programs outside the cluster. */
    const surprisals = (kind: keyof Fingerprints, inCluster: number): Map<number, number> =>
      new Map(
        mine[kind].map((hash) => {
          const count = Math.max(0, indexes[kind].countOf(hash) - inCluster) + 1;
          return [hash, Math.max(0, Math.log2(outside / count))];
        }),
      );
    const [code, words] = [surprisals('code', cluster.length), surprisals('words', 2)];

    const partners = cluster.filter((other) => other !== one && isPair(one, other));
    const twins = partners.filter((other) => shareOf(other) === 1).length;
    for (const other of closestOf(partners, shareOf, solution)) {
      // One choice of the writer's shows in about TOKENS_PER_FINGERPRINT fingerprints, and names
      // come in families.
      const bits =
        sumOf(code, programs[other].code) / TOKENS_PER_FINGERPRINT +
        sumOf(words, programs[other].words) / 4;
      const share = shareOf(other);
      // Honest programs often differ by a few tokens, and a copy with new names by none.
      const doubt = share === 1 ? 0 : 10 + 200 * (1 - share);
      // The more pairs there are, the more evidence is needed. Few pairs include the solution, and
      // many twins are less likely by chance than two.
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
