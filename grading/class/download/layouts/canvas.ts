import { groupBy } from '../../../support/group-by';
import type { Item, Sorted, Upload } from '../upload';

interface Parsed {
  name?: string;
  id: string;
  late: boolean;
  file: string;
}

/** Flat files named `<name>[_LATE]_<userId>_<attachmentId>_<file>`. */
export function canvasUploads(items: Item[], knownIds: ReadonlySet<string>): Sorted | undefined {
  const all = items.map((item) => ({ item, parsed: parse(item.name, knownIds) }));
  const files = all.flatMap(({ item, parsed }) => (parsed ? [{ item, ...parsed }] : []));
  const groups = groupBy(files, ({ name, id }) => `${name ?? 'anon'}_${id}`);
  // Names such as student01_2026_10_lab.zip fit the pattern too, but their "ids" are all alike.
  const ids = new Set(files.map((file) => file.id));
  if (ids.size <= groups.size / 2 || files.every(({ item }) => item.isFolder)) return undefined;
  const uploads = Array.from(groups, ([label, sent]): Upload => ({
    label,
    layout: 'canvas',
    submitters: [{ id: sent[0].id, name: sent[0].name }],
    late: sent.some((file) => file.late),
    contents: sent.map(({ item, file }) => ({ item, as: file })),
  }));
  return { uploads, rest: all.filter(({ parsed }) => !parsed).map(({ item }) => item) };
}

function parse(fileName: string, knownIds: ReadonlySet<string>): Parsed | undefined {
  const anonymous = /^(LATE_)?anon_([A-Za-z0-9]+)_(?:\d+_(.+)|((?:text|link)\.html))$/s.exec(
    fileName,
  );
  if (anonymous) {
    return { id: anonymous[2], late: !!anonymous[1], file: anonymous[3] ?? anonymous[4] };
  }
  // A name may end in a number and a file may start with one, so there can be several readings.
  const pattern = /_(?=([1-9]\d*)_(?:\d+_(.+)|((?:text|link)\.html))$)/gs;
  const readings = Array.from(fileName.matchAll(pattern), (match): Parsed => {
    const lead = fileName.slice(0, match.index);
    const name = lead.replace(/_LATE$/, '');
    return { name, id: match[1], late: name !== lead, file: match[2] ?? match[3] };
  });
  const long = readings.filter(({ id }) => id.length > 2);
  return (
    readings.find(({ late }) => late) ??
    long.find(({ id }) => knownIds.has(id)) ??
    readings.findLast(({ id }) => knownIds.has(id)) ??
    long[0] ??
    readings.at(-1)
  );
}
