import { groupBy } from '../../support/group-by';
import type { Item, Sent, Sorted } from '../download/upload';
import type { Table } from '../students/table';
import { claimById, type Export, type Platform } from './platform';

/** Files that instructors keep beside the submissions. Any other file could be a student's. */
const PAPERWORK = /\.(csv|tsv|xlsx?|ods|md|json|ya?ml|html?|log|(?<!\.ts\.)txt)$/i;

/** No LMS: a folder or a zip for each student, and a CSV of the instructor's own. */
export const PLAIN: Platform = {
  name: 'plain',
  uploadsIn: plainUploads,
  // A folder named 1 is student 1's, even where there is a group 1.
  claim: (_, candidates) =>
    candidates.byId.length === 0 ? { owners: candidates.team } : claimById(candidates),
};

export function plainUploads(items: Item[]): Sorted {
  const isPaperwork = (item: Item): boolean => !item.isFolder && PAPERWORK.test(item.name);
  const idOf = ({ name, isFolder }: Item): string =>
    isFolder ? name : name.replace(/(\.tar|\.ts)?\.[^.]+$/i, '');
  const work = items.filter((item) => !isPaperwork(item));
  const uploads = Array.from(groupBy(work, idOf), ([id, sent]): Sent => ({
    label: id,
    submitters: [{ id }],
    contents: sent.map((item) => ({ item, as: item.isFolder ? '' : item.name })),
  }));
  return { uploads, rest: items.filter(isPaperwork) };
}

export function plainExport({ header, lines }: Table): Export {
  return {
    platform: PLAIN.name,
    lines,
    gradeColumns: header.map((title, index) => ({ index, title, name: title })),
    newColumn: (name) => name,
    columnsWith: (grade) => [...new Set([...header.keys(), grade])],
    isWhole: true,
  };
}
