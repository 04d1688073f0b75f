// Finds the pairs of programs that are worth a look. Nothing here affects a score.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { writeAtomically } from '../../support/files';
import { type Files, readTexts } from '../../support/tree';
import { toCsv } from '../write/csv';
import type { Comparison, Match, Pool } from './compare';
import type { Earlier } from './earlier';

export { type Earlier, readEarlier } from './earlier';

/** A work is one upload, which a team's members share. */
export interface Work {
  students: string[];
  files: Files;
}

export interface SimilarPair {
  /** This is a student's id, or a team's ids. */
  first: string;
  /** This is like `first`, or is "solution", or is an earlier term's folder and id. */
  second: string;
  against: 'class' | 'solution' | 'earlier';
  /** These are the files of the parts that are alike. */
  files: string[];
  /** In the most alike file, both works have this share of the code that is not the starter's. */
  share: number;
  /** These are the two works' indexes among all that were compared. */
  pair: [number, number];
  works: [Work, Work];
  matches: Match[];
}

interface Against {
  partFiles: string[];
  starter: Files;
  solution: Files;
  earlier: Earlier[];
}

/** The most alike come first. `cacheFile` spares the work when nothing has changed. */
export async function findSimilar(
  works: Work[],
  { partFiles, starter, solution, earlier }: Against,
  cacheFile: string,
): Promise<SimilarPair[]> {
  const nameOf = ({ students }: Work): string => students.join(' + ');
  // The order in which grading finished must not show.
  const order = new Intl.Collator('en', { numeric: true });
  const all: Work[] = [
    ...works
      .map(({ students, files }) => ({ students, files }))
      .sort((a, b) => order.compare(nameOf(a), nameOf(b))),
    ...earlier.map(({ name, files }) => ({ students: [name], files })),
    { students: ['solution'], files: solution },
  ];
  const pool = { works: all, classSize: works.length, partFiles, starter };
  return (await compareWithCache(pool, cacheFile)).map(({ pair: [one, other], matches }) => ({
    first: nameOf(all[one]),
    second: nameOf(all[other]),
    against: other < works.length ? 'class' : other === all.length - 1 ? 'solution' : 'earlier',
    files: matches.map(({ file }) => file),
    share: Math.max(...matches.map(({ share }) => share)),
    pair: [one, other],
    works: [all[one], all[other]],
    matches,
  }));
}

async function compareWithCache(pool: Pool, cacheFile: string): Promise<Comparison[]> {
  const hash = createHash('sha256').update(JSON.stringify(readTexts(__dirname)));
  for (const each of [{ ...pool, works: [] }, ...pool.works]) hash.update(JSON.stringify(each));
  // The seal covers the pairs too, so that a damaged file is simply made again.
  const sealOf = (pairs: unknown): string =>
    hash.copy().update(JSON.stringify(pairs)).digest('hex');
  try {
    const { seal, pairs } = JSON.parse(fs.readFileSync(cacheFile, 'utf8'));
    if (seal === sealOf(pairs)) return pairs;
  } catch {
    // There is no usable cache yet.
  }
  const pairs = (await import('./compare')).compare(pool);
  writeAtomically(cacheFile, JSON.stringify({ seal: sealOf(pairs), pairs }));
  return pairs;
}

export function percentOf(share: number): number {
  return Math.floor(100 * share);
}

export function similarCsv(pairs: SimilarPair[]): string {
  return toCsv([
    ['first', 'second', 'against', 'files', 'percent_shared', 'note'],
    ...pairs.map(({ first, second, against, files, share }) => {
      return [first, second, against, files.join(' '), percentOf(share), 'worth a look'];
    }),
  ]);
}
