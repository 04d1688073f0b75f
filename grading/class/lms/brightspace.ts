import { groupBy } from '../../support/group-by';
import type { Item, Sent, SortedItems, Submitter } from '../download/upload';
import { namesAgree, wordsOf } from '../students/names';
import { clean, type Table } from '../students/table';
import {
  type Candidates,
  type Claim,
  claimWithWrongName,
  type Export,
  type Platform,
} from './platform';

const NAME = /^(\d+)-\d+ - (.+?) - ((?:(?! - ).)*\b20\d\d\b.*?)(?: - (.+))?$/s;
const COLUMN = /^(.*?) Points Grade(?: <.*?Max ?Points:\s*([\d.,]+).*>)?/is;
const IDENTITY = /^(orgdefinedid|username|(last|first)name)$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

export const BRIGHTSPACE: Platform = {
  name: 'Brightspace',
  uploadsIn,
  claim,
  exportIn,
  isMatchedByName: true,
  feedback: {
    button: 'above the submissions, press "Add Feedback Files", then publish the drafts',
  },
};

/**
 * Brightspace names each attempt's folder `<userId>-<assignmentId> - <Name> - <date>`. A loose file
 * has ` - <file>` after that.
 */
function uploadsIn(items: Item[]): SortedItems | undefined {
  const files = items.flatMap((item) => {
    const [, id, name, date, as] = NAME.exec(item.name) ?? [];
    if (id === undefined) return [];
    const attempt = as === undefined ? item.name : item.name.slice(0, -` - ${as}`.length);
    const replyAs = as === undefined ? `${attempt}/feedback.txt` : `${attempt} - feedback.txt`;
    return [
      { item, id, name, as: as ?? (item.isFolder ? '' : item.name), replyAs, time: timeOf(date) },
    ];
  });
  if (files.length === 0) return undefined;
  const uploads = Array.from(
    groupBy(files, ({ id }) => id),
    ([id, sent]): Sent => {
      // Without every date there is no newest attempt, and files that differ are left to a person.
      const isDated = sent.every(({ time }) => time > 0);
      const [{ name, replyAs }] = sent.toSorted((a, b) => b.time - a.time);
      return {
        label: `${id} - ${name}`,
        submitters: [{ id, name }],
        contents: sent.map(({ item, as, time }) => ({
          item,
          as,
          ...(isDated && { rank: time, attempt: time }),
        })),
        replyAs,
      };
    },
  );
  // The download has an index of its own.
  const isRest = ({ name }: Item): boolean => !NAME.test(name) && !/^index\.html?$/i.test(name);
  return { uploads, rest: items.filter(isRest) };
}

/** Parses "Oct 1, 2026 919 PM" or "1 October 2026 21:19". It returns NaN for any other form. */
function timeOf(date: string): number {
  // Where an id stands in the name's place, the name comes before the date, and ends with a dash.
  const text = date.toLowerCase().replace(/^.*\S- (?=.*\b20\d\d\b)|\.zip$/g, '');
  const [, before, year, hour, minute, half] =
    /^(.*)\b(20\d\d)\D+(\d\d?)\D?(\d\d)\s*(?:([ap])\.?m\.?)?$/.exec(text) ?? [];
  const month = MONTHS.findIndex((each) => before?.includes(each));
  if (month < 0) return NaN;
  const hours = half === undefined ? +hour : (+hour % 12) + (half === 'p' ? 12 : 0);
  return Date.UTC(+year, month, Number(/\d+/.exec(before)?.[0]), hours, +minute);
}

function claim({ id, name = '' }: Submitter, candidates: Candidates): Claim {
  const { upload, byName, hasNamesake } = candidates;
  // A person settles a shared name by adding the download's number to the right row.
  const numbered = byName.filter(({ lines }) => lines[0].cells.some((cell) => clean(cell) === id));
  if (numbered.length === 1) return { owners: numbered };
  if (byName.length === 0) return claimUnderAnotherName(name, candidates);
  if (byName.length === 1 && !hasNamesake) {
    const remark =
      "Brightspace's download has no id that its gradebook has, so students were matched by name, " +
      'where nobody else has that name. You need do nothing, unless a student is listed here.';
    return { owners: byName, remark };
  }
  const doubt =
    `Several students are called ${name}, so none has this grade. ` +
    `Add a column to the roster, and put ${id} in the right student's row.`;
  return { owners: [], rowId: upload.label, doubt };
}

function claimUnderAnotherName(name: string, candidates: Candidates): Claim {
  const { upload, byId, inName, team } = candidates;
  if (team.length > 0) return { owners: team };
  // Some universities put the gradebook's id where the name would be.
  if (inName.match && /\d/.test(inName.match.id)) return { owners: inName.match.students };
  if (byId.length !== 1) return { owners: [], rowId: upload.label };
  const ownWords = wordsOf(byId[0].name);
  const fits = wordsOf(name).some((word) => word.length > 1 && ownWords.includes(word));
  if (fits || ownWords.length === 0 || namesAgree(name, byId[0].name)) return { owners: byId };
  return claimWithWrongName(
    candidates,
    'If it is theirs, spell their name on the roster as Brightspace does.',
  );
}

function exportIn({ header, keys, lines }: Table): Export | undefined {
  const end = keys.indexOf('endoflineindicator');
  if (end < 0) return undefined;
  return {
    platform: BRIGHTSPACE.name,
    lines,
    idColumn: keys.includes('orgdefinedid') ? keys.indexOf('orgdefinedid') : undefined,
    tidyId: (cell) => cell.replace(/^#/, ''),
    gradeColumns: header.flatMap((title, index) => {
      const [, name, outOf] = COLUMN.exec(clean(title)) ?? [];
      return name === undefined ? [] : [{ index, title, name, outOf }];
    }),
    newColumn: (name, outOf) => `${name} Points Grade <Numeric MaxPoints:${outOf}>`,
    columnsWith: (grade) => [...[...keys.keys()].filter((i) => IDENTITY.test(keys[i])), grade, end],
    importSteps: () => [
      'In Brightspace, in Grades, press "Import".',
      'Imported grades are published at once, not kept as drafts, so import them only when they are final.',
    ],
  };
}
