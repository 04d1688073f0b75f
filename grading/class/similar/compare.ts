import { groupBy } from '../../support/group-by';
import type { Files } from '../../support/tree';
import { findAlike } from './alike';
import { groupsOf } from './groups';
import { filesOfPart, type Marker, Fingerprinter, type Fingerprints } from './fingerprints';

/** Marking lines takes time, and nobody reads further than this many pairs. */
const MARKED_PAIRS = 300;

export interface Match {
  /** This is the part's file. */
  file: string;
  share: number;
  /**
   * For each side, this maps a file to the lines that the two have in common. Only some pairs have
   * it.
   */
  lines?: Record<string, number[]>[];
}

export interface Comparison {
  /** These are indexes into `Pool.works`. */
  pair: [number, number];
  matches: Match[];
}

export interface Pool {
  /** This class's works come first, then those of earlier terms, then the solution. */
  works: { students: string[]; files: Files }[];
  /** This many of the works are from this class. */
  classSize: number;
  partFiles: string[];
  starter: Files;
}

/** Returns the pairs that are alike in any part, the most alike first. */
export function compare({ works, classSize, partFiles, starter }: Pool): Comparison[] {
  const fingerprinter = new Fingerprinter(starter);
  const isModule = (file: string): boolean =>
    !partFiles.includes(file) && !Object.hasOwn(starter, file);
  const partOf = (work: number, file: string): Files =>
    filesOfPart(file, works[work].files, isModule);
  const isPair = (one: number, other: number): boolean =>
    other >= classSize || !works[one].students.some((id) => works[other].students.includes(id));

  const fingerprints: Record<string, Fingerprints[]> = {};
  const found = partFiles.flatMap((file) => {
    // Many students hand in a part just as they got it, so each text is fingerprinted once.
    const known = new Map<string, Fingerprints>();
    fingerprints[file] = works.map((_, work) => {
      const files = partOf(work, file);
      const text = Object.values(files).join('\0');
      if (!known.has(text)) known.set(text, fingerprinter.fingerprintsOf(files));
      return known.get(text) as Fingerprints;
    });
    return findAlike(fingerprints[file], classSize, isPair).map((alike) => ({ ...alike, file }));
  });

  // One program is often in many pairs.
  const markers: Record<string, Marker> = {};
  function linesOf(pair: number[], file: string): Match['lines'] {
    return pair.map((work, side) => {
      const linesIn = (markers[`${work} ${file}`] ??= fingerprinter.markerOf(partOf(work, file)));
      return linesIn(new Set(fingerprints[file][pair[1 - side]].code));
    });
  }

  const weightOf = (matches: Match[]): number => matches.reduce((sum, { share }) => sum + share, 0);
  const pairs = [...groupBy(found, ({ pair }) => pair.join()).values()]
    .filter((matches) => matches.reduce((sum, { evidence }) => sum + evidence, 0) >= 1)
    .sort(
      (a, b) =>
        weightOf(b) - weightOf(a) || a[0].pair[0] - b[0].pair[0] || a[0].pair[1] - b[0].pair[1],
    )
    .map((matches): Comparison => ({
      pair: matches[0].pair,
      matches: matches.map(({ file, share }) => ({ file, share })),
    }));
  // The report links each member of a group to their closest pair, and shows the rarest first.
  const linked = groupsOf(pairs).flatMap(({ members }) => members.map(({ closest }) => closest));
  for (const { pair, matches } of [...new Set([...linked, ...pairs])].slice(0, MARKED_PAIRS)) {
    for (const match of matches) match.lines = linesOf(pair, match.file);
  }
  return pairs;
}
