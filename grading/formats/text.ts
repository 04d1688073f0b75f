import { createColors } from 'picocolors';
import type { Note, PartResult, Result, TestResult } from '../results/result';
import {
  groupFailures,
  headingOf,
  isTypeErrorIn,
  pointsOf,
  printedBy,
  whyNoScore,
} from './failures';
import { indent } from '../support/indent';
import { nextStep } from './next-step';
import { plain } from '../support/plain';

export interface TextOptions {
  colour?: boolean;
  /** Replaces the closing lines. */
  closing?: string[];
}

type Colours = ReturnType<typeof createColors>;

/** Without a diagnosis, this many failures in a part get their whole trace. */
const TRACES = 2;

export function formatText(result: Result, options: TextOptions = {}): string {
  const colours = createColors(options.colour ?? false);
  if (result.status !== 'graded') return `${plain(whyNoScore(result))}\n`;
  const next = nextStep(result);
  const closing = options.closing ?? [
    `Score: ${result.score} / ${result.maxScore}`,
    ...(next ? [`Next: ${next}`] : []),
  ];
  const isInAPart = (note: Note): boolean => result.parts.some((part) => isTypeErrorIn(part, note));
  const general = result.notes.filter(
    (note) => note.kind === 'assumed' || (note.kind === 'type-error' && !isInAPart(note)),
  );
  const blocks = [
    ...result.parts.flatMap((part) => partBlocks(result, part, colours)),
    general.map(({ message }) => `Note: ${plain(message)}`).join('\n'),
    colours.bold(plain(closing.join('\n'))),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function partBlocks(result: Result, part: PartResult, colours: Colours): string[] {
  const tests = result.tests.filter((test) => test.part === part.id);
  const groups = groupFailures(tests.filter((test) => !isBrief(test)));
  const diagnosis = result.diagnosis.filter((each) => each.part === part.id);
  const notes = result.notes
    .filter((note) => note.part === part.id && note.kind !== 'type-error')
    .filter(({ message }) => !groups.some(([first]) => first.summary === message))
    .map(({ message }) => indent(plain(message)));
  const typeErrors = indent(
    plain(
      result.notes
        .filter((note) => isTypeErrorIn(part, note))
        .map(({ message }) => message)
        .join('\n'),
    ),
  );
  const points = tests.length > 0 ? `: ${pointsOf(tests)}` : '';
  const title = colours.bold(`${part.title} (${part.file})${points}`);
  if (part.notStarted) return [`${title}, not started`, typeErrors, ...notes];
  if (tests.length === 0) return [[title, ...notes].join('\n')];

  if (groups[0]?.length === tests.length) {
    const example =
      tests[0].message === tests[0].summary ? '.' : `, as in: ${headingOf([tests[0]])}`;
    const heading = `All ${tests.length} tests fail for one reason${example}`;
    return [`${title}\n${failureBlock(heading, tests[0], true, colours)}`, typeErrors, ...notes];
  }
  const traces = diagnosis.length > 0 ? 1 : TRACES;
  return [
    [title, ...testLines(tests, colours)].join('\n'),
    typeErrors,
    ...diagnosis.map(({ rules, message }) =>
      indent(`${colours.yellow(`Diagnosis [${rules.join(', ')}]`)}\n${indent(plain(message))}`),
    ),
    ...notes,
    ...groups.map((group, i) => failureBlock(headingOf(group), group[0], i < traces, colours)),
  ];
}

/** A failure that needs one line is told in the list of tests. */
function isBrief({ status, cause, message }: TestResult): boolean {
  return status === 'failed' && !cause && !message.includes('\n');
}

function testLines(tests: TestResult[], colours: Colours): string[] {
  const shown = new Set<string | undefined>();
  return tests.flatMap((test) => {
    const isPass = test.status === 'passed';
    const mark = isPass ? colours.green('pass') : colours.red('FAIL');
    const hidden = test.visibility === 'hidden' ? colours.dim(' (hidden)') : '';
    const line = `  ${mark}  ${pointsOf([test]).padEnd(11)} ${test.name}${hidden}`;
    if (isBrief(test)) return [line, indent(plain(test.message), 20)];
    // The same lines under every test would bury the list.
    const isNews = isPass && shown.size < 3 && test.output && !shown.has(test.output);
    if (isNews) shown.add(test.output);
    return isNews ? [line, indent(plain(printedBy(test, 5).join('\n')), 8)] : [line];
  });
}

function failureBlock(
  heading: string,
  test: TestResult,
  isWhole: boolean,
  colours: Colours,
): string {
  const body = [isWhole ? test.message : test.summary, ...printedBy(test, isWhole ? 20 : 5)];
  return indent(`${colours.red(heading)}\n${indent(plain(body.join('\n')))}`);
}
