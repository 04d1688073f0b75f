// Among numbered versions of a student's work, the newest counts.
import { posix } from 'node:path';
import { isZip } from '../../submission/list/entry';
import { plainName } from '../../submission/names';
import { groupBy } from '../../support/group-by';
import { wordsOf } from '../students/names';
import type { Content, Item } from './upload';

const VERSION_WORD = 'v|(?:ver[sz]\\p{L}*|wersja|rev(?:ision)?|attempt)[ _#.-]*';
/** This matches "v2", "Version 2" and "attempt-2", for example. */
export const VERSION_MARK = new RegExp(
  `(?<![\\p{L}\\p{N}])(?:${VERSION_WORD})(\\d{1,3}(?:\\.\\d+)*)(?![\\p{L}\\p{N}])`,
  'iu',
);
/** Before a number, these words mean a version only in a folder that is already one student's. */
const HAND_IN_WORD = /^(submission|handin|upload|try|draft)$/;
/** The numbers of a date with the year last, or of a 12-hour clock, do not sort by time. */
const UNSORTABLE = /\d\d?[-.]\d\d?[-.]20\d\d|\d[ _]?[ap]m\b/i;
/** Versions are sought this many levels deep in a student's folder, as in `<assignment>/Version 2`. */
const MAX_DEPTH = 3;

export interface Numbering {
  /** Versions of one thing have the same series. */
  series: string;
  numbers: number[];
}

export type Piece = Pick<Content, 'item' | 'as'> & Numbering;

export function isVersionName(name: string): boolean {
  return VERSION_MARK.exec(name)?.index === 0;
}

/** Splits a name into its numbers and its other words. A mark such as "v2" decides by itself. */
export function numberingOf(name: string): Numbering {
  const marked = VERSION_MARK.exec(name)?.[1];
  if (marked !== undefined) return { series: '', numbers: marked.split('.').map(Number) };
  if (UNSORTABLE.test(name)) return { series: name, numbers: [] };
  // A time stamp such as 2026-10-01T0930 has a T between its numbers.
  const words = wordsOf(name.replace(/(?<=\d)T(?=\d)/, ' '));
  const isNumber = (word: string): boolean => /^\d+$/.test(word);
  return {
    series: words.filter((word) => !isNumber(word) && !HAND_IN_WORD.test(word)).join(' '),
    numbers: words.filter(isNumber).map(Number),
  };
}

/**
 * Arranges one student's files as attempts. The last has the newest version of each series, the one
 * before it the next newest, and so on. If a version cannot be read, the earlier work is still
 * there.
 */
export function asAttempts(sent: Piece[], partFiles: readonly string[]): Content[] {
  const pieces = hasVersions(sent)
    ? sent
    : sent.flatMap((each) => versionsIn(each, partFiles, MAX_DEPTH));
  const histories = Array.from(groupBy(pieces, ({ series }) => series).values(), (versions) => [
    ...groupBy(versions.toSorted(oldestFirst), ({ numbers }) => numbers.join()).values(),
  ]);
  const length = Math.max(...histories.map((history) => history.length));
  return Array.from({ length }, (_, i) =>
    histories
      .flatMap((history) => history[Math.max(0, history.length - length + i)])
      .map(({ item, as }) => ({ item, as, attempt: length > 1 ? i + 1 : undefined })),
  ).flat();
}

function hasVersions(pieces: Piece[]): boolean {
  return new Set(pieces.map(({ series }) => series)).size < pieces.length;
}

function oldestFirst({ numbers: one }: Piece, { numbers: other }: Piece): number {
  const i = one.findIndex((number, i) => number !== other[i]);
  return i < 0 ? one.length - other.length : one[i] - (other[i] ?? -1);
}

/** Splits a folder that has versions inside it into those and the rest. Any other stays whole. */
function versionsIn(piece: Piece, partFiles: readonly string[], depth: number): Piece[] {
  if (depth === 0) return [piece];
  const children = childrenOf(piece.item).map((item) => {
    const as = posix.join(piece.as, item.name);
    const { series, numbers } = numberingOf(item.name.replace(/\.zip$/i, ''));
    // Folders such as "Lab 1" and "Lab 2" are not versions of one thing.
    const isVersion = item.isFolder ? series === '' && numbers.length > 0 : isZip(item.name);
    return { item, as, numbers, series: isVersion ? `versions of ${piece.as}/${series}` : as };
  });
  const pieces = [...groupBy(children, ({ series }) => series).values()].flatMap((alike) => {
    const areVersions =
      alike.length > 1 && alike.some(({ item }) => holdsWork(item, partFiles, depth));
    if (areVersions) return alike;
    return alike.flatMap((each) => versionsIn({ ...each, series: each.as }, partFiles, depth - 1));
  });
  return hasVersions(pieces) ? pieces : [piece];
}

/** Numbered folders that hold none of the assignment's files are data, or another assignment's. */
function holdsWork(item: Item, partFiles: readonly string[], depth: number): boolean {
  if (!item.isFolder) {
    return isZip(item.name) || partFiles.some((file) => plainName(file) === plainName(item.name));
  }
  return depth >= 0 && childrenOf(item).some((child) => holdsWork(child, partFiles, depth - 1));
}

function childrenOf(item: Item): Item[] {
  try {
    return item.children();
  } catch {
    // Grading lists the folder again, and reports the fault in that student's row alone.
    return [];
  }
}
