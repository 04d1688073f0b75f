// When a download's layout is not known, each file or folder belongs to the student whose id is in
// its name.
import { plainName } from '../../submission/names';
import { UsageError } from '../../support/errors';
import { groupBy } from '../../support/group-by';
import { idColumnsOf } from '../students/id-columns';
import { idFinder, type IdInName } from '../students/id-in-name';
import { teamFinder } from '../students/teams';
import type { Clues, Item, Sent } from './upload';
import { asAttempts, numberingOf, type Piece, VERSION_MARK } from './versions';

/** Instructors keep such files beside the submissions. Any other file could be a student's. */
const PAPERWORK = /\.(csv|tsv|xlsx?|ods|md|json|ya?ml|html?|log|(?<!\.ts\.)txt)$/i;
const ARCHIVE = /\.(zip|rar|7z|tar|t?gz)$/i;
const EXTENSION = /(\.tar|\.ts)?\.[^.]+$/i;
const EMAIL = /(?!\d+[_-])(?<![a-z\d])[a-z\d][\w.+'-]*@(?:[a-z\d-]+\.)+[a-z]{2,}/i;
const PUNCTUATION_AT_ENDS = /^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu;

export interface NamedUpload extends Sent {
  /** These files and folders have the upload's id in their names. */
  items: Item[];
  /** The upload's id is on the roster, or is an email address. */
  isIdentified: boolean;
}

type Owner = Omit<IdInName, 'students'> & { isIdentified: boolean };
type Named = Owner & { item: Item };

/** Makes one upload of all the files and folders whose names hold the same id. */
export function uploadsByName(
  items: Item[],
  clues: Clues,
): { uploads: NamedUpload[]; rest: Item[] } {
  const isPaperwork = (item: Item): boolean => !item.isFolder && PAPERWORK.test(item.name);
  const onRoster = rosterFinder(items.filter((item) => !isPaperwork(item)).map(stemOf), clues);
  const named = items.map((item): Named => {
    return { item, ...(onRoster(stemOf(item)) ?? ownerWithoutRoster(item, clues)) };
  });
  const senders = new Set(named.filter(({ item }) => !isPaperwork(item)).map(({ id }) => id));
  const isSent = ({ item, id }: Named): boolean =>
    !isPaperwork(item) || (senders.has(id) && id !== stemOf(item));
  const uploads = Array.from(
    groupBy(named.filter(isSent), ({ id }) => id),
    ([id, sent]): NamedUpload => {
      const pieces = sent.map((each) => pieceOf(each, sent, clues.partFiles));
      return {
        label: sent.map(({ item }) => stemOf(item)).sort()[0],
        submitters: [{ id }],
        contents: asAttempts(pieces, clues.partFiles).map((content) => {
          return { ...content, item: withoutBlankPaperwork(content.item) };
        }),
        items: sent.map(({ item }) => item),
        isIdentified: sent[0].isIdentified,
      };
    },
  );
  return { uploads, rest: named.filter((each) => !isSent(each)).map(({ item }) => item) };
}

/** Stops the run where files or versions would each count as a student. */
export function refuseGuesswork(uploads: NamedUpload[], input: string, { roster }: Clues): void {
  const unknown = uploads.filter(({ isIdentified }) => !isIdentified);
  const next =
    "Give a --roster with the ids or email addresses that the names hold, or put each student's files in a folder named by their id.";
  const loose = unknown.filter(({ items }) => items.every(isLoose));
  if (loose.length > uploads.length / 2) {
    throw new UsageError(
      `${input} holds loose files, such as "${loose[0].items[0].name}", named in a way that ` +
        `no known LMS uses, so each file would count as a student. ${next}`,
    );
  }
  const versions = roster === undefined ? likelyVersions(unknown.map(({ label }) => label)) : [];
  if (versions.length > 0) {
    throw new UsageError(
      `${input} holds "${versions[0]}" and "${versions[1]}", which may be two students or two versions of one's work. ${next}`,
    );
  }
}

/** Finds names such as ann_1 and ann_2 beside bob_1, but not the numbered seats of a few sections. */
function likelyVersions(names: string[]): string[] {
  const numbered = names.flatMap((name) => {
    const [, owner, number] = /^(.+?)[ _.(-]+([1-9]\d?)(?![\p{L}\p{N}])/u.exec(name) ?? [];
    return owner === undefined ? [] : [{ name, owner, number }];
  });
  const owners = [...groupBy(numbered, ({ owner }) => owner).values()];
  const doNumbersRepeat = new Set(numbered.map(({ number }) => number)).size < numbered.length;
  const hasManyOwners = owners.length > numbered.length / owners.length;
  const repeated = owners.find((own) => new Set(own.map(({ number }) => number)).size > 1);
  return doNumbersRepeat && hasManyOwners && repeated ? repeated.map(({ name }) => name) : [];
}

function rosterFinder(names: string[], clues: Clues): (name: string) => Owner | undefined {
  const { roster, title = '', partFiles } = clues;
  if (roster === undefined) return () => undefined;
  const columns = idColumnsOf(roster);
  const assignmentWords = [title, ...partFiles];
  const idsIn = idFinder(names, { columns, students: roster.students, assignmentWords });
  const teamNamed = teamFinder(roster, []);
  return (name) => {
    const isWhole =
      teamNamed(name).length > 0 ||
      columns.some(({ find, isNamed }) => isNamed && find(name).length > 0);
    const match = isWhole ? { id: name, before: '', after: '' } : idsIn(name).match;
    return match && { ...match, isIdentified: true };
  };
}

/**
 * Without a roster, the id is an email address, or the text before a version mark or a part's file
 * name.
 */
function ownerWithoutRoster(item: Item, { partFiles }: Clues): Owner {
  const stem = stemOf(item);
  const lead = stem.slice(0, (isLoose(item) && startOfPartFile(item.name, partFiles)) || undefined);
  const email = EMAIL.exec(lead);
  if (email) {
    const [before, after] = [stem.slice(0, email.index), stem.slice(email.index + email[0].length)];
    const isOneOfSeveral = isLoose(item) || numberingOf(`${before} ${after}`).numbers.length > 0;
    if (isOneOfSeveral) return { id: email[0], before, after, isIdentified: true };
  }
  const end = VERSION_MARK.exec(lead)?.index || lead.length;
  const id = end < stem.length ? stem.slice(0, end).replace(/[ _.+(-]+$/, '') || stem : stem;
  return { id, before: '', after: stem.slice(id.length), isIdentified: false };
}

function pieceOf(named: Named, sent: Named[], partFiles: readonly string[]): Piece {
  const { item, before, after } = named;
  const numbering = numberingOf(`${before} ${after}`);
  if (isLoose(item)) {
    const as = fileNameOf(named, sent, partFiles);
    return { item, as, numbers: numbering.numbers, series: plainName(as) };
  }
  const isOnlyFolder =
    item.isFolder && sent.every((other) => other.item === item || !other.item.isFolder);
  return { item, as: isOnlyFolder ? '' : item.name, ...numbering };
}

/** Recovers the name that a loose file had before a system put an id and numbers around it. */
function fileNameOf(
  { item, before, after }: Named,
  sent: Named[],
  partFiles: readonly string[],
): string {
  // A prefix on one of the assignment's files is on the student's other files too.
  for (const { name } of [item, ...sent.map((other) => other.item)]) {
    const start = startOfPartFile(name, partFiles);
    if (start && item.name.startsWith(name.slice(0, start))) return item.name.slice(start);
  }
  const [stem] = [after, before]
    .map((text) => text.replace(VERSION_MARK, '').replace(/^.*_\d+_/, ''))
    .map((text) => text.replace(PUNCTUATION_AT_ENDS, ''))
    .filter((text) => /\p{L}/u.test(text));
  return stem === undefined ? item.name : stem + item.name.slice(stemOf(item).length);
}

/** Finds where one of the assignment's file names begins, in a longer name that ends with it. */
function startOfPartFile(name: string, partFiles: readonly string[]): number | undefined {
  const parts = partFiles.map(plainName);
  const starts = Array.from(name.matchAll(/[\p{L}\p{N}]+/gu), ({ index }) => index);
  return starts.find((start) => parts.includes(plainName(name.slice(start))));
}

/** Some systems put an empty comments.txt in every folder, even where nothing was handed in. */
function withoutBlankPaperwork(item: Item): Item {
  if (!item.isFolder) return item;
  const entries: Item['entries'] = async (as, quota) =>
    (await item.entries(as, quota)).filter(({ path, size }) => size > 0 || !PAPERWORK.test(path));
  return { ...item, entries };
}

function stemOf({ name, isFolder }: Item): string {
  return isFolder ? name : name.replace(EXTENSION, '');
}

function isLoose({ name, isFolder }: Item): boolean {
  return !isFolder && !ARCHIVE.test(name);
}
