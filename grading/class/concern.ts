import type { Location } from '../results/result';
import { groupBy } from '../support/group-by';

/** These are the headings of the "Needs a person" list, most urgent first. */
const CONCERNS = {
  rules: 'GRADED BY OTHER RULES THAN LAST TIME',
  damaged: 'Stored files were damaged',
  former: 'NO LONGER IN THE GRADES',
  'grader-error': 'The grader failed',
  unreadable: 'Could not be graded',
  identity: 'Check who this is',
  stranger: 'Not on the roster',
  outdated: 'Decided before the work or its score changed',
  conflict: 'Markers disagree',
  'hidden-mark': 'An override hides a mark',
  lower: 'Newer files earn less',
  files: 'Graded without a file that may matter',
  review: 'Look at the result',
  earlier: 'Graded on an earlier download',
  marks: 'Marks that do not count yet',
  gradebook: 'Check before importing',
  download: 'Left out of the download',
  unmarked: 'Waiting for marks',
  missing: 'Nothing submitted',
};

const NEXT_STEPS: Record<Concern['kind'], string> = {
  rules:
    'Unless you meant to change the rules, import nothing, and run again with the right --settings.',
  damaged: 'You need do nothing, unless an entry here says so. The damaged files are in damaged/.',
  former:
    'To get them back, run again with their download named too, or with a --roster that lists them.',
  'grader-error': 'Run the same command again, which retries these students.',
  unreadable:
    'Correct their files in the unpacked download and run again, or set their total in the report.',
  identity: 'Correct the roster, or put the work in a folder named by the right id, and run again.',
  stranger:
    'They are graded, but not in gradebook.csv. If they are enrolled, export the roster again. ' +
    'If the id is wrong, rename their files in the unpacked download. Then run again.',
  outdated:
    'The decision still counts. In the report, change or clear it, or accept the result to keep it. A new row of 0 points in --adjustments keeps it too.',
  conflict: 'Give the right value in the report, which replaces the others, or correct the files.',
  'hidden-mark':
    "Clear the total in the report, and set a part's score or add points instead. If the total is right, clear the mark.",
  lower:
    'Accept the result in the report, or add points. To grade the earlier files, name their download with --forget STUDENT.',
  files:
    'Correct the file in the unpacked download and run again, or accept the result in the report.',
  review:
    "Read their code in the report. Then accept the result, add points or set the part's score. A row of 0 points in --adjustments accepts it too.",
  earlier: 'Their grade stays as it is until you do what the entry says.',
  marks: 'Correct the file and run again.',
  gradebook: 'Settle these entries before you import gradebook.csv.',
  download:
    "If one of these files is a student's work, put it in a folder named by their id, and run again.",
  unmarked:
    'Give the marks in the report, or in marking-sheet.csv with --marks. Until then their totals are not exported.',
  missing:
    'Their grade is blank, not 0. Add a late download when it comes, or set their total to 0 in the report.',
};

/** The path is the one that the student gave the file. */
export interface SentFile {
  path: string;
  text: string;
}

/** A concern is something that only a person can settle. Its message is written for staff. */
export interface Concern {
  kind: keyof typeof CONCERNS;
  /** For a `review`, this is the kind of the review entry, such as "too-slow". */
  topic?: string;
  /** This is the id of the student whom the concern is about. */
  student?: string;
  message: string;
  location?: Location;
  /**
   * Any one of these fields of the report's form settles the concern. An `unmarked` one needs them
   * all.
   */
  fields?: string[];
}

export interface ConcernGroup {
  kind: Concern['kind'];
  title: string;
  /** This tells staff what to do about any of the concerns. */
  next: string;
  concerns: Concern[];
}

export function titleOf({ kind, topic }: Concern): string {
  return CONCERNS[kind] + (topic ? `: ${topic.replaceAll('-', ' ')}` : '');
}

/** Marks that are still to be given are routine work, so they are not counted as a problem. */
export function needsAPerson({ kind }: Concern): boolean {
  return kind !== 'unmarked';
}

/** Builds the "Needs a person" list, most urgent first. */
export function groupConcerns(all: Concern[]): ConcernGroup[] {
  return (Object.keys(CONCERNS) as Concern['kind'][]).flatMap((kind) => {
    const alike = all.filter((concern) => concern.kind === kind);
    return Array.from(groupBy(alike, titleOf), ([title, concerns]) => ({
      kind,
      title,
      next: NEXT_STEPS[kind],
      concerns,
    }));
  });
}
