// Feedback for a tired reader: the score, one thing in full, a line or two on the rest, and what is next.
import { createColors } from 'picocolors';
import type { Lead, PartResult, Result, TestResult } from '../results/result';
import { indent } from '../support/indent';
import { printable } from '../support/printable';
import { everyTest } from './every-test';
import { headingOf, pointsOf, printedBy, whyNoScore } from './failures';
import {
  countsOf,
  focusOf,
  headlineOf,
  inOrder,
  isFailure,
  markOf,
  nextStep,
  repairOf,
  testsOf,
} from './focus';

export interface TextOptions {
  colour?: boolean;
  /** Adds a section with every lead, note and test. */
  all?: boolean;
  /** How to ask for that section, as in "npm run details". */
  howToSeeAll?: string;
  /** Replaces the line with the score. */
  score?: string;
  /** What to do next if all is well. */
  whenDone?: string;
  /** Detail is given up until the text fits. */
  maxLines?: number;
}

/** How many lines each kind of detail may take. */
interface Room {
  tests: number;
  notes: number;
  printed: number;
  tryIt: number;
  failure: number;
}

const ROOMS: Room[] = [
  { tests: 4, notes: 24, printed: 6, tryIt: 14, failure: 40 },
  { tests: 0, notes: 10, printed: 4, tryIt: 14, failure: 40 },
  { tests: 0, notes: 5, printed: 3, tryIt: 0, failure: 26 },
  { tests: 0, notes: 2, printed: 1, tryIt: 0, failure: 18 },
];

export function formatText(result: Result, options: TextOptions = {}): string {
  if (result.status !== 'graded') return `${printable(whyNoScore(result))}\n`;
  const { bold } = createColors(options.colour ?? false);
  const next = nextStep(result) ?? options.whenDone;
  const general = result.notes.filter(({ part }) => !part).map(({ message }) => `Note: ${message}`);
  const hasMore = result.tests.some(isFailure) && !options.all && options.howToSeeAll;
  const within = (room: Room): string[] => [
    bold(printable(options.score ?? `Score: ${result.score} / ${result.maxScore}`)),
    ...inOrder(result).map((part) => {
      const [heading, ...rest] = partBlocks(result, part, room)
        .filter(Boolean)
        .map((block) => printable(block!));
      return [bold(heading), ...rest.map((block) => indent(block))].join(
        part === focusOf(result) ? '\n\n' : '\n',
      );
    }),
    printable(cut(general.join('\n'), room.notes)),
    [
      hasMore && `${options.howToSeeAll} shows every test.`,
      next && bold(printable(`Next: ${next}`)),
    ]
      .filter(Boolean)
      .join('\n'),
  ];
  const texts = ROOMS.map((room) => within(room).filter(Boolean).join('\n\n'));
  const text =
    texts.find((each) => each.split('\n').length <= (options.maxLines ?? Infinity)) ?? texts.at(-1);
  return `${[text, ...(options.all ? everyTest(result, options.colour) : [])].join('\n\n')}\n`;
}

function cut(text: string, most: number): string {
  const lines = text.split('\n');
  return lines.length <= most + 1
    ? text
    : [...lines.slice(0, most), `… and ${lines.length - most} more lines`].join('\n');
}

function partBlocks(result: Result, part: PartResult, room: Room): (string | undefined)[] {
  const tests = testsOf(result, part);
  const isFocus = part === focusOf(result);
  const leads = result.leads.filter((lead) => lead.part === part.id);
  const title = `${part.title} (${part.file})${tests.length > 0 ? `: ${pointsOf(tests)}` : ''}`;
  const notes = cut(notesOn(result, part, tests).join('\n'), room.notes);
  if (part.notStarted) return [`${title}, not started`, notes];
  if (tests.length === 0) return [title, notes];

  const open = tests.filter(({ status }) => status === 'failed');
  const alsoAt = leads
    .slice(isFocus ? 1 : 0)
    .map((lead) => `${isFocus ? 'After that, look' : 'Look'} at ${headlineOf(lead)}.`);
  const printed = printedBy(
    [...open, ...tests].find(({ output }) => output) ?? tests[0],
    room.printed,
  ).join('\n');
  if (!isFocus) {
    const reason =
      leads.length === 0 && open[0]?.cause && !open[0].toDo ? cut(open[0].summary, 3) : undefined;
    return [
      `${title}. ${countsOf(tests, part)}`,
      repairOf(part),
      alsoAt.join('\n'),
      reason,
      notes,
      room.tests > 0 ? printed : undefined,
    ];
  }
  const listed = open.slice(0, room.tests).map((test) => `${markOf(test).padEnd(6)}${test.name}`);
  const more =
    listed.length > 0 && open.length > listed.length
      ? [`… and ${open.length - listed.length} more`]
      : [];
  return [
    leads[0] ? `${title}. Start here: ${headlineOf(leads[0])}.` : title,
    ...(leads[0] ? leadBlocks(leads[0], room) : [open[0] && cut(failureOf(open[0]), room.failure)]),
    printed,
    repairOf(part),
    [...alsoAt, notes].filter(Boolean).join('\n'),
    [countsOf(tests, part), ...listed, ...more].join('\n'),
  ];
}

function leadBlocks({ message, tryIt }: Lead, room: Room): (string | undefined)[] {
  return [
    cut(message, room.failure),
    tryIt && tryIt.split('\n').length <= room.tryIt ? tryIt : undefined,
  ];
}

function failureOf(test: TestResult): string {
  return test.toDo ? test.summary : `${headingOf([test])}\n${indent(test.message)}`;
}

/** One check looks at the types of all the parts, so a type error goes by its file where it can. */
function notesOn({ notes, parts }: Result, part: PartResult, tests: TestResult[]): string[] {
  return notes
    .filter(
      ({ kind, location, part: id }) =>
        ((kind === 'type-error' && parts.find(({ file }) => file === location?.file)?.id) || id) ===
        part.id,
    )
    .map(({ message }) => message)
    .filter((message) => !tests.some(({ summary }) => summary === message));
}
