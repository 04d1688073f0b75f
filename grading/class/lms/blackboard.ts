import { decode } from '../../support/decode';
import { groupBy } from '../../support/group-by';
import type { Clues, Item, Sent, SortedItems } from '../download/upload';
import { clean, type Table } from '../students/table';
import { claimById, type Export, type Platform } from './platform';

// The word before the time stamp is "attempt", in the course's language.
const NAME = /^(.+_.+?)_[^_\d]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/is;
const COLUMN = /^(.*?)\s*\[[^\]\d]*(\d[\d.,]*)?[^\]]*\]\s*\|\s*\d+$/s;
const IDENTITY = /^((last|first)name|username|studentid)$/;
const RECEIPT_BYTES = 100_000;
const EARLIER_FEEDBACK = /(^|\n\n)Feedback for .*$/s;

export const BLACKBOARD: Platform = {
  name: 'Blackboard',
  uploadsIn,
  // A group's upload bears the group's name in place of a username.
  claim: (_, candidates) =>
    candidates.byId.length === 0 ? { owners: candidates.team } : claimById(candidates),
  exportIn,
};

/**
 * Blackboard names each file `<Assignment>_<username>_attempt_<stamp>_<file>`, and adds a receipt
 * for each attempt.
 */
async function uploadsIn(items: Item[], { knownIds }: Clues): Promise<SortedItems | undefined> {
  const files = items.flatMap((item) => {
    const [, label, stamp, as] = NAME.exec(item.name) ?? [];
    const rank = Number(stamp?.replaceAll('-', ''));
    return label === undefined ? [] : [{ item, label, as: as as string | undefined, rank }];
  });
  const groups = groupBy(files, ({ label }) => label);
  const titleLength = lengthOfTitle([...groups.keys()], knownIds);
  if (titleLength === undefined || files.length < items.length / 2) return undefined;
  const uploads: Sent[] = [];
  for (const [label, sent] of groups) {
    const receipt = await readReceipt(sent.find(({ as }) => as === undefined)?.item, label);
    uploads.push({
      label,
      submitters: [receipt ?? { id: label.slice(titleLength) }],
      contents: sent.flatMap(({ item, as, rank }) =>
        as ? [{ item, as, rank, attempt: rank }] : [],
      ),
    });
  }
  return { uploads, rest: items.filter((item) => !NAME.test(item.name)) };
}

/** Both a title and a username can hold `_`. The title is what most names begin with. */
function lengthOfTitle(labels: string[], knownIds: ReadonlySet<string>): number | undefined {
  const starts = labels.flatMap((label) =>
    Array.from(label.matchAll(/_/g), ({ index }) => ({ label, title: label.slice(0, index + 1) })),
  );
  const [best] = [...groupBy(starts, ({ title }) => title.toLowerCase()).values()]
    .filter((sharers) => sharers.length > labels.length / 2)
    .map((sharers) => {
      const { length } = sharers[0].title;
      const known = sharers.filter(({ label }) => knownIds.has(label.slice(length))).length;
      return { length, known, sharers: sharers.length };
    })
    .sort((a, b) => b.sharers - a.sharers || b.known - a.known || b.length - a.length);
  return best?.length;
}

/** A receipt begins "Name: Full Name (username)". */
async function readReceipt(
  item: Item | undefined,
  label: string,
): Promise<{ id: string; name: string } | undefined> {
  if (item === undefined || item.size > RECEIPT_BYTES) return undefined;
  const text = await item.read().then(
    (bytes) => decode(bytes)?.text,
    () => undefined,
  );
  const [, name, id] = /^[^:：\n]+[:：](.*)\((.+)\)\s*$/.exec(text?.split(/[\r\n]/)[0] ?? '') ?? [];
  return label.endsWith(`_${id}`) ? { id, name: name.trim() } : undefined;
}

function exportIn({ header, keys, lines }: Table): Export | undefined {
  const gradeColumns = header.flatMap((title, index) => {
    const [, name, outOf] = COLUMN.exec(clean(title)) ?? [];
    return name === undefined ? [] : [{ index, title, name, outOf }];
  });
  if (gradeColumns.length === 0) return undefined;
  const isEnglish = keys.includes('username');
  // In any language, the export begins with the last name, the first name and the username.
  const identity = [...keys.keys()].filter((i) =>
    isEnglish ? IDENTITY.test(keys[i]) : i < Math.min(4, gradeColumns[0].index),
  );
  const [feedback, format] = ['feedbacktolearner', 'feedbackformat'].map((key) =>
    keys.indexOf(key),
  );
  const hasFeedback = feedback >= 0 && format >= 0;
  return {
    platform: BLACKBOARD.name,
    lines,
    idColumn: isEnglish ? keys.indexOf('username') : identity.slice(0, 3).at(-1),
    nameColumns: isEnglish ? undefined : identity.length > 2 ? [0, 1] : [],
    gradeColumns,
    columnsWith: (grade) => [...identity, grade, ...(hasFeedback ? [feedback, format] : [])],
    ungraded: /^(needs grading|in progress)\b/i,
    addFeedback: hasFeedback
      ? (cells, text) => {
          const staffs = cells[feedback].replace(EARLIER_FEEDBACK, '').trim();
          cells[feedback] = [staffs, escaped(text)].filter(Boolean).join('\n\n');
          cells[format] = 'SMART_TEXT';
        }
      : undefined,
    importSteps: () => [
      'In Blackboard, in the Grade Center, choose "Work Offline", then "Upload".',
      hasFeedback
        ? 'The file holds the feedback too.'
        : 'To send the feedback with the grades, download this assignment\'s column alone with "Include Comments", and give that file as --roster.',
      'These steps are for the Original course view, which is ending. The menus of Ultra differ.',
    ],
  };
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
