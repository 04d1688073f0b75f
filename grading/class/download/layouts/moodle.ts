import { groupBy } from '../../../support/group-by';
import type { Item, Sorted, Upload } from '../upload';

// A folder, with or without a closing `_`, or a file whose own name follows.
const NAME = /^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/s;

/** Folders or flat files named `<Full name>_<participant>_assignsubmission_file…`. */
export function moodleUploads(items: Item[]): Sorted | undefined {
  const files = items.flatMap((item) => {
    const [, name, id, as = ''] = NAME.exec(item.name) ?? [];
    return id === undefined ? [] : [{ item, name, id, as }];
  });
  if (files.length === 0) return undefined;
  const groups = groupBy(files, ({ name, id }) => `${name}_${id}`);
  const uploads = Array.from(groups, ([label, sent]): Upload => ({
    label,
    layout: 'moodle',
    submitters: [{ id: sent[0].id, name: sent[0].name }],
    contents: sent.map(({ item, as }) => ({ item, as: as || (item.isFolder ? '' : item.name) })),
  }));
  return { uploads, rest: items.filter((item) => !NAME.test(item.name)) };
}
