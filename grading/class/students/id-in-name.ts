// Finds a roster's id or email address as a whole word in the name of a file or folder.
import { groupBy } from '../../support/group-by';
import type { IdColumn } from './id-columns';
import { looksLikeTeam, wordsOf } from './names';
import type { Enrolled } from './roster';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** Punctuation splits an address such as ann.lee@cs.example.edu into several words. */
const MOST_WORDS_IN_AN_ID = 10;
const WORD_BEFORE = /(?<![\p{L}\p{N}])\p{L}+(?:, |[ ._'-])$/u;
const WORD_AFTER = /^(?:, |[ ._'-])\p{L}+(?![\p{L}\p{N}])/u;
/** People add these words to the name of an upload. */
const USUAL_WORDS = 'final late new old copy submission handin version attempt revision';

export interface IdInName {
  /** `id` is spelt as in the name. `before` and `after` are the text on each side of it. */
  id: string;
  before: string;
  after: string;
  students: Enrolled[];
}

export interface IdsInName {
  /** This is absent where the name holds no id, holds two students', or may hold one by chance. */
  match?: IdInName;
  /** The name could mean any of these students. */
  possible: Enrolled[];
}

interface Context {
  columns: IdColumn[];
  students: Enrolled[];
  /** These are the assignment's title and file names, whose words are nobody's name. */
  assignmentWords: readonly string[];
}

/** `names` are all those of one download, since a word that most of them have is nobody's name. */
export function idFinder(names: string[], context: Context): (name: string) => IdsInName {
  const columns = context.columns.filter(
    (column) =>
      column.isNamed ||
      names.filter((name) => idsIn(name, [column]).some(({ id }) => !isSmallNumber(id))).length >
        names.length / 2,
  );
  const assignmentWords = new Set(context.assignmentWords.flatMap(wordsOf));
  const usualWords = new Set([...wordsOf(USUAL_WORDS), ...sharedWords(names, columns)]);
  const nameWords = new Set(context.students.flatMap(({ name }) => wordsOf(name)));

  /** A number may be a version or a year, and a login such as "lee" may be anybody's name. */
  function mayBeChance({ id }: IdInName): boolean {
    const [login] = id.toLowerCase().split('@');
    return /^(\d{1,4}|\p{L}{1,3})$/u.test(login) || (!/\d/.test(login) && nameWords.has(login));
  }

  function isSupportedByName({ id, before, after, students }: IdInName): boolean {
    const ownWords = students.flatMap(({ name }) => wordsOf(name));
    const isExpected = (word: string): boolean =>
      ownWords.includes(word) ||
      assignmentWords.has(word) ||
      (usualWords.has(word) && !isSmallNumber(id));
    if (/\D/.test(id)) {
      const previous = WORD_BEFORE.exec(before)?.[0] ?? '';
      const next = id.includes('@') ? '' : (WORD_AFTER.exec(after)?.[0] ?? '');
      return wordsOf(`${previous} ${next}`).every(isExpected);
    }
    const others = wordsOf(`${before} ${after}`).filter((word) => /\D/.test(word));
    return (
      others.every(isExpected) ||
      others.some((word) => word.length > 1 && ownWords.includes(word) && !usualWords.has(word)) ||
      (ownWords.length === 0 && !isSmallNumber(id))
    );
  }

  const certaintyOf = (found: IdInName): number =>
    mayBeChance(found) ? 0 : /\D/.test(found.id) ? 2 : 1;

  return (name) => {
    const all = idsIn(name, columns);
    const likely = all.filter((found) => !mayBeChance(found) || isSupportedByName(found));
    const highest = Math.max(...likely.map(certaintyOf));
    const best = likely.filter((found) => certaintyOf(found) === highest);
    const possible = studentsOf(
      best.length > 0 ? best : all.filter(({ id }) => !isSmallNumber(id)),
    );
    return { match: possible.length === 1 ? best[0] : undefined, possible };
  };
}

/** Finds every id that is a run of whole words in the name, unless it is a part of a longer id. */
function idsIn(name: string, columns: IdColumn[]): IdInName[] {
  const words = [...name.matchAll(WORD)];
  const all = words.flatMap((first, i) =>
    words.slice(i, i + MOST_WORDS_IN_AN_ID).flatMap((last): IdInName[] => {
      const end = last.index + last[0].length;
      const [before, after] = [name.slice(0, first.index), name.slice(end)];
      const id = name.slice(first.index, end);
      const isPartOfAddress = /@[^\s_]*\.$|@$/.test(before) || /^[.+][^\s_@]*@/.test(after);
      const isOfTeam = !/\D/.test(id) && looksLikeTeam(WORD_BEFORE.exec(before)?.[0] ?? '');
      if (isPartOfAddress || isOfTeam) return [];
      const students = columns.flatMap(({ find, valueOf }) =>
        // ann@other.edu is not ann@example.edu, although a bare "ann" is.
        find(id).filter((student) => !(after.startsWith('@') && valueOf(student).includes('@'))),
      );
      return students.length === 0 ? [] : [{ id, before, after, students: [...new Set(students)] }];
    }),
  );
  const contains = (outer: IdInName, inner: IdInName): boolean =>
    outer !== inner &&
    outer.before.length <= inner.before.length &&
    outer.after.length <= inner.after.length;
  return all.filter((inner) => !all.some((outer) => contains(outer, inner)));
}

/** Returns the words that stand in most of the names, beside the ids of several students. */
function sharedWords(names: string[], columns: IdColumn[]): string[] {
  const uses = names.flatMap((name) => {
    const ids = idsIn(name, columns).filter(({ id }) => !isSmallNumber(id));
    return [...new Set(wordsOf(name))].map((word) => ({ word, ids }));
  });
  return [...groupBy(uses, ({ word }) => word)]
    .filter(([, sharers]) => sharers.length > names.length / 2)
    .filter(([, sharers]) => studentsOf(sharers.flatMap(({ ids }) => ids)).length > 1)
    .map(([word]) => word);
}

function isSmallNumber(id: string): boolean {
  return /^\d\d?$/.test(id);
}

function studentsOf(ids: IdInName[]): Enrolled[] {
  return [...new Set(ids.flatMap(({ students }) => students))];
}
