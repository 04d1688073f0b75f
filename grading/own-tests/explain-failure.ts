// Tells a student why one of their tests fails: its calls, what it expected, and what came back.
import ts from 'typescript';
import { bounded } from '../compile/bounded';
import { isLoop, lineOf, methodCallAt, nodesIn, parse } from '../compile/syntax';
import type { Location } from '../results/result';
import { type Call, showCalls } from '../run/calls';
import { explain } from '../run/explain';
import type { Fault } from '../sandbox/protocol';
import { memoize } from '../support/memoize';
import { truncate } from '../support/words';
import { callsAmong } from './calls-in-run';
import { withOneResult } from './one-result';
import type { OwnTest, TestFile } from './test-file';

const MAX_MESSAGES = 300;
const MAX_LINES = 8;
const MAX_LINE_LENGTH = 200;
const NOT_REACHED =
  'It was not reached, because the tests before it used up the time for this file.';
const MINUS_ZERO =
  'Jest tells 0 and -0 apart, and -x is -0 when x is 0. Write 0 - x, which gives 0.';

export interface Explanation {
  location?: Location;
  lines: string[];
  /** The test did not expect the result of this call. It is given only where that is clear. */
  disputed?: Call;
  /** Advice is about the way in which the test is written, so a file gets each piece once. */
  advice?: string;
}

/** Only the loops inside a test count. A `map` makes data, so it is no loop of checks. */
const linesInLoops = memoize(({ source }: TestFile): Set<number> => {
  const isLooping = (node: ts.Node): boolean =>
    isLoop(node) || methodCallAt(node)?.name === 'forEach';
  const declaresTests = (node: ts.Node): boolean => /\b(test|it)\b[.\w]*\(/.test(node.getText());
  const linesOf = (loop: ts.Node): number[] => nodesIn(loop).map((node) => lineOf(node));
  const find = (): number[] =>
    nodesIn(parse('tests.ts', source))
      .filter((node) => isLooping(node) && !declaresTests(node))
      .flatMap(linesOf);
  return new Set(bounded(find));
});

function failsInALoop(file: TestFile, { stack }: Fault): boolean {
  return `${stack}`.split('\n').some((frame) => {
    const location = file.program.locate(frame);
    return location?.file === file.subject.file && linesInLoops(file).has(location.line);
  });
}

function adviceFor(file: TestFile, { ending }: OwnTest, call?: Call): string | undefined {
  if (/^Expected: -0\nReceived: 0$/m.test(ending!.fault!.message)) return MINUS_ZERO;
  if (ending!.property) return undefined;
  if (!failsInALoop(file, ending!.fault!)) {
    return ending!.checks > 1
      ? 'One wrong check loses the whole test, with the checks before it. Give each case a test of its own.'
      : undefined;
  }
  const called =
    call && !call.code.includes('\n') ? /^[\w$.]+(?=\()/.exec(call.code)?.[0] : undefined;
  return [
    'One wrong expectation in a loop loses the whole table. With test.each, every row is a test of its own:',
    "  test.each(rows)('%j gives %j', (input, expected) => {",
    `    expect(${called ?? 'yourCall'}(input)).toEqual(expected);`,
    '  });',
    'There, rows is a list of [input, expected] pairs.',
  ].join('\n');
}

/**
 * `isSecret` says that the answers came from the solution, of which a test is shown one at most.
 */
export function explainFailure(file: TestFile, test: OwnTest, isSecret: boolean): Explanation {
  const { run, ending } = test;
  if (!run || !ending?.fault) return { lines: [NOT_REACHED] };
  const { fault, property } = ending;
  const { summary, location } = explain(fault, file.program, [], 'It');
  const cut = (line: string): string => truncate(line, MAX_LINE_LENGTH);

  const exchanges = property
    ? run.exchanges.slice(property.from, property.to)
    : run.exchanges.filter((each) => each.test === test.position);
  const calls = callsAmong(run, exchanges.slice(-MAX_MESSAGES));
  const last = calls.at(-1);
  if (test.status === 'stopped') {
    const wasInACall = exchanges.at(-1)?.answer.fault && last && last.answer === undefined;
    const why = wasInACall
      ? `${last.code} had to be stopped. Try a smaller input.`
      : fault.kind === 'unavailable'
        ? fault.message
        : summary;
    return { location, lines: [cut(why)] };
  }

  // The earlier calls matter where they built an object, or made one run of a property.
  const shown = property || calls.some(({ name }) => name) ? calls : calls.slice(-1);
  // A property often compares two results.
  const results = property && shown.at(-2)?.value !== undefined ? 2 : 1;
  const setUp = showCalls(shown.slice(0, shown.length + 1 - results))
    .split('\n')
    .slice(0, -1);
  const message = fault.kind === 'threw' ? `${fault.message}` : summary;
  const words = isSecret
    ? withOneResult(message, file.source, last)
    : message
        .replace(/^Error: expect\(received\)\.to(Be|Equal)\(.*\s+(?=Expected: .*\nReceived: )/, '')
        .split('\n')
        .filter(Boolean)
        .slice(0, MAX_LINES);
  const received = /^Received: (.*)/m.exec(message)?.[1];
  const isDisputed = received
    ? received === JSON.stringify(last?.value)
    : /^Assertion|toEqual|toStrictEqual/.test(message);
  return {
    location,
    lines: [
      ...(property ? [cut(`The property fails for ${property.input}.`)] : []),
      ...setUp.map(cut),
      ...shown.slice(-results).map(({ code, answer }) => `${cut(code)} gives ${answer}.`),
      ...words.map(cut),
    ],
    disputed: isDisputed && !property ? last : undefined,
    advice: adviceFor(file, test, last),
  };
}
