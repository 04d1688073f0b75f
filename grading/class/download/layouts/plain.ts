import { groupBy } from '../../../support/group-by';
import type { Item, Sorted, Upload } from '../upload';

/** Files that instructors keep beside the submissions. Any other file could be a student's. */
const PAPERWORK = /\.(csv|tsv|xlsx?|ods|md|json|ya?ml|html?|log|(?<!\.ts\.)txt)$/i;

/** A folder, a zip or a lone file per student, named by the student's id. */
export function plainUploads(items: Item[]): Sorted {
  const isPaperwork = (item: Item): boolean => !item.isFolder && PAPERWORK.test(item.name);
  const idOf = ({ name, isFolder }: Item): string =>
    isFolder ? name : name.replace(/(\.tar|\.ts)?\.[^.]+$/i, '');
  const work = items.filter((item) => !isPaperwork(item));
  const uploads = Array.from(groupBy(work, idOf), ([id, sent]): Upload => ({
    label: id,
    layout: 'plain',
    submitters: [{ id }],
    contents: sent.map((item) => ({ item, as: item.isFolder ? '' : item.name })),
  }));
  return { uploads, rest: items.filter(isPaperwork) };
}
