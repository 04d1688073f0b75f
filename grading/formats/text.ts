// This is feedback for a tired reader: the score, one thing in full, a line or two on the rest, and
// what is next.
import { createColors } from 'picocolors';
import type { PartResult, Result, TestResult } from '../results/result';
import { isProgram } from '../results/rubric';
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
  notesOn,
  scoreRuleOf,
  testsOf,
} from './focus';
import { cut, heightOf, withoutMiddle, wrapped } from './lines';

export interface TextOptions {
  colour?: boolean;
  /** This adds a section with every lead, note and test. */
  all?: boolean;
  /** This says how to ask for that section, as in "npm run details". */
  howToSeeAll?: string;
  /** This replaces the line with the score. */
  score?: string;
  /** This stands under the score, and is never left out. */
  news?: string;
  /** This says what to do next if all is well. */
  whenDone?: string;
  /** Detail is given up until the text fits. */
  maxLines?: number;
  /** Sentences are wrapped to this width. */
  columns?: number;
}

/** Each kind of detail may take this many lines. */
interface Detail {
  tests: number;
  notes: number;
  printed: number;
  tryIt: number;
  failure: number;
}

const LEVELS_OF_DETAIL: Detail[] = [
  { tests: 4, notes: 24, printed: 6, tryIt: 14, failure: 40 },
  { tests: 0, notes: 10, printed: 4, tryIt: 14, failure: 40 },
  { tests: 0, notes: 5, printed: 3, tryIt: 0, failure: 26 },
  { tests: 0, notes: 2, printed: 1, tryIt: 0, failure: 18 },
];
/** The section with every test has the rest, and nothing is said twice. */
const ABOVE_EVERY_TEST: Detail = { tests: 0, notes: Infinity, printed: 0, tryIt: 14, failure: 40 };
const LINES_OF_AN_EXAMPLE = 8;

const joined = (blocks: (string | false | undefined)[], separator: string): string =>
  blocks.filter(Boolean).join(separator);

export function formatText(result: Result, options: TextOptions = {}): string {
  if (result.status !== 'graded') return `${printable(whyNoScore(result))}\n`;
  if (options.all)
    return `${joined([withDetail(result, ABOVE_EVERY_TEST, options), ...everyTest(result, options.colour)], '\n\n')}\n`;
  const fits = (text: string): boolean =>
    heightOf(text, options.columns) <= (options.maxLines ?? Infinity);
  const texts = LEVELS_OF_DETAIL.map((detail) => withDetail(result, detail, options));
  return `${texts.find(fits) ?? essentials(result, options)}\n`;
}

/** This gives the lines above and below the parts. */
function frameOf(result: Result, options: TextOptions): [string, string] {
  const { bold } = createColors(options.colour ?? false);
  const shown = (text: string): string => wrapped(printable(text), options.columns);
  const score = options.score ?? `Score: ${result.score} / ${result.maxScore}`;
  const next = nextStep(result) ?? options.whenDone;
  return [
    joined([bold(shown(score)), shown(options.news ?? '')], '\n'),
    next ? bold(shown(`Next: ${next}`)) : '',
  ];
}

function withDetail(result: Result, detail: Detail, options: TextOptions): string {
  const { bold } = createColors(options.colour ?? false);
  const shown = (text: string): string => wrapped(printable(text), options.columns);
  const [top, next] = frameOf(result, options);
  const parts = inOrder(result).map((part) => {
    const isFocus = part === focusOf(result);
    const blocks = (isFocus ? inFull : inBrief)(result, part, detail, !!options.all);
    const body = blocks.map((block) => block && shown(indent(printable(block))));
    return joined([bold(shown(titleOf(result, part))), ...body], isFocus ? '\n\n' : '\n');
  });
  const general = result.notes.filter(({ part }) => !part).map(({ message }) => `Note: ${message}`);
  const hasMore = result.tests.some(isFailure) && !options.all && options.howToSeeAll;
  const bottom = joined([hasMore && `${options.howToSeeAll} shows every test.`, next], '\n');
  return joined([top, ...parts, shown(cut(general.join('\n'), detail.notes)), bottom], '\n\n');
}

/** On a small screen the score, the one thing to work on and the next step come before all else. */
function essentials(result: Result, options: TextOptions): string {
  const { columns, maxLines = Infinity } = options;
  const { bold } = createColors(options.colour ?? false);
  const shown = (text: string): string => wrapped(printable(text), columns);
  const [top, next] = frameOf(result, options);
  const [part, ...others] = inOrder(result);
  const title = bold(shown(titleOf(result, part)));
  const message = mainMessageOf(result, part) || notesOn(result, part).join('\n');
  const [example, ...rest] = message.split('\n\n').map((block) => shown(indent(printable(block))));
  const pointer = options.howToSeeAll && `${options.howToSeeAll} shows more.`;
  const brief = joined([...others.map((each) => shown(titleOf(result, each))), pointer], '\n');
  const layouts = [
    joined([top, title, example, ...rest, joined([brief, next], '\n')], '\n\n'),
    joined([top, `${title}\n${example}`, ...rest, joined([pointer, next], '\n')], '\n\n'),
  ];
  const linesLeft = maxLines - heightOf(joined([top, title, next], '\n'), columns);
  const body = joined([withoutMiddle(example, LINES_OF_AN_EXAMPLE), ...rest], '\n');
  const tightest = joined(
    [top, title, ...body.split('\n').slice(0, Math.max(linesLeft, 1)), next],
    '\n',
  );
  return layouts.find((text) => heightOf(text, columns) <= maxLines) ?? tightest;
}

/** A test file has a note that says how many wrong programs it caught, and nothing is said twice. */
const countsUnlessNoted = (result: Result, part: PartResult): string | undefined =>
  isProgram(part) ? countsOf(testsOf(result, part), part) : undefined;

function titleOf(result: Result, part: PartResult): string {
  const tests = testsOf(result, part);
  const title = `${part.title} (${part.file})${tests.length > 0 ? `: ${pointsOf(tests)}` : ''}`;
  if (part.notStarted) return `${title}, not started`;
  if (tests.length === 0) return title;
  if (part !== focusOf(result)) return joined([title, countsUnlessNoted(result, part)], '. ');
  return result.leads[0] ? `${title}. Start here: ${headlineOf(result.leads[0])}.` : title;
}

const openIn = (result: Result, part: PartResult): TestResult[] =>
  testsOf(result, part).filter(({ status }) => status === 'failed');

/** This gives the part's lead, or else its first failure. */
function mainMessageOf(result: Result, part: PartResult): string {
  const lead = result.leads.find((each) => each.part === part.id);
  const [test] = openIn(result, part);
  if (lead || !test || part.notStarted) return lead?.message ?? '';
  return test.toDo ? test.summary : `${headingOf([test])}\n${indent(test.message)}`;
}

function printedIn(result: Result, part: PartResult, most: number): string {
  const test = [...openIn(result, part), ...testsOf(result, part)].find(({ output }) => output);
  return test && most > 0 && !part.notStarted ? printedBy(test, most).join('\n') : '';
}

function inFull(
  result: Result,
  part: PartResult,
  detail: Detail,
  listsEveryTest: boolean,
): (string | undefined)[] {
  const [tests, open] = [testsOf(result, part), openIn(result, part)];
  const notes = listsEveryTest ? '' : cut(notesOn(result, part).join('\n'), detail.notes);
  if (part.notStarted || tests.length === 0) return [notes];
  const [lead, ...later] = result.leads.filter((each) => each.part === part.id);
  const listed = open.slice(0, detail.tests).map((test) => markOf(test).padEnd(6) + test.name);
  if (listed.length > 0 && open.length > listed.length)
    listed.push(`… and ${open.length - listed.length} more`);
  return [
    cut(mainMessageOf(result, part), detail.failure),
    lead?.tryIt && heightOf(lead.tryIt) <= detail.tryIt ? lead.tryIt : undefined,
    printedIn(result, part, detail.printed),
    scoreRuleOf(part),
    joined([...later.map((each) => `After that, look at ${headlineOf(each)}.`), notes], '\n'),
    joined([countsUnlessNoted(result, part), ...listed], '\n'),
  ];
}

function inBrief(
  result: Result,
  part: PartResult,
  detail: Detail,
  listsEveryTest: boolean,
): (string | undefined)[] {
  const leads = result.leads.filter((lead) => lead.part === part.id);
  const always = [scoreRuleOf(part), ...leads.map((lead) => `Look at ${headlineOf(lead)}.`)];
  if (listsEveryTest) return always;
  const [first] = openIn(result, part);
  const hasReason = leads.length === 0 && first?.cause && !first.toDo;
  return [
    ...always,
    hasReason ? cut(first.summary, 3) : undefined,
    cut(notesOn(result, part).join('\n'), detail.notes),
    printedIn(result, part, detail.tests > 0 ? detail.printed : 0),
  ];
}
