// Tells a student why one of their tests fails: its calls, what it expected, and what came back.
import ts from 'typescript';
import { bounded } from '../compile/bounded';
import { isLoop, lineOf, methodCallAt, nodesIn, parse } from '../compile/syntax';
import type { Location } from '../results/result';
import { type Call, callsIn, showCalls } from '../run/calls';
import { explain } from '../run/explain';
import type { Fault } from '../sandbox/protocol';
import { groupBy } from '../support/group-by';
import { memoize } from '../support/memoize';
import type { Exchange, FileRun } from './file-run';
import type { OwnTest, TestFile } from './test-file';

const MAX_MESSAGES = 300;
const MAX_LINES = 8;
const MAX_LINE_LENGTH = 200;
const NOT_REACHED =
  'It was not reached, because the tests before it used up the time for this file.';
/** To describe an error or an object, a matcher asks for the name of its class. */
const BY_A_MATCHER = /^(constructor\b|[\w$]+\.prototype\b|[A-Z][\w$]*\.name$)/;
const COMPARED = /^(Expected|Received)(?: [a-z]+)?: +(?:not |[<>]=? )?(.*)/;
const MATCHER = /^Error: (expect\([a-z]*\)(\.[a-zA-Z]+){1,3}\([a-z]*\))/;
/** JavaScript's own words, in which only a name from the file varies. */
const SLIP =
  /^(?:Reference|Type)Error: (?:(.+) is not (?:defined|iterable|a function|a constructor)|Cannot (?:read properties of (?:undefined|null) \(reading '(.+)'\)|access '(.+)' before initialization))$/;

export interface Explanation {
  location?: Location;
  lines: string[];
  /** The call whose result the test did not expect, if it is clear which that was. */
  disputed?: Call;
  /** Advice for a test whose failure takes other checks with it. */
  advice?: string;
}

/** The calls in some of a run's exchanges. Their sessions are read from the start, for the names. */
export function callsAmong(run: FileRun, some: Exchange[]): Call[] {
  const sessions = sessionsIn(run);
  return [...groupBy(some, ({ session }) => session)].flatMap(([session, own]) => {
    const all = sessions.get(session)!;
    const [first, end] = [all.indexOf(own[0]), all.indexOf(own.at(-1)!) + 1];
    const [sent, answers] = [
      all.map(({ message }) => message),
      all.map(({ answer }) => answer.message),
    ];
    return callsIn(sent.slice(0, end), answers).filter(({ sentAt }) => sentAt >= first);
  });
}

/** Objects are numbered through the whole file, which means nothing to the reader of one test. */
function withPlainNames(calls: Call[]): Call[] {
  const [only, ...others] = calls.flatMap(({ name }) => name ?? []);
  if (!only || others.length > 0) return calls;
  const renamed = (text: string): string => text.replaceAll(only, only.replace(/\d+$/, ''));
  return calls.map((call) => ({ ...call, code: renamed(call.code), name: call.name && renamed(call.name) }));
}

const sessionsIn = memoize(({ exchanges }: FileRun) =>
  groupBy(exchanges, ({ session }) => session),
);

/** The lines of the loops that stand inside a test. A `map` makes data, and is no loop of checks. */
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
 * A test can pack any number of the solution's results into its message. So only those lines are
 * kept that come from the file's own text, or that hold no more than the last call's result does.
 */
function withOneResult(message: string, source: string, last: Call | undefined): string[] {
  const [first, ...others] = message.split('\n');
  const isSmall = (value: string): boolean =>
    value.length <= (last?.answer?.length ?? 0) + 1 ||
    /^(true|false|null|undefined|NaN)$/.test(value) ||
    source.includes(value.replace(/^"(.*)"$/, '$1'));
  const compared = others.filter((line) => COMPARED.test(line)).slice(0, 2);
  const shown = compared.filter((line) => isSmall(COMPARED.exec(line)![2]));
  if (shown.length === 2) return shown;
  const words = SLIP.exec(first)
    ?.slice(1)
    .find(Boolean)
    ?.match(/[\w$]+/g) ?? [first.replace(/^\w+: /, '')];
  const isOwnText = words.every((word) => source.includes(word) || /^\w+_\d$|^0$/.test(word));
  if (isOwnText || first === 'The property returned false.') return [first];
  const matcher = MATCHER.exec(first)?.[1];
  return matcher ? [`${matcher} fails.`, ...shown] : [];
}

/** `isSecret` says that the answers came from the solution, of which a test is shown one at most. */
export function explainFailure(file: TestFile, test: OwnTest, isSecret: boolean): Explanation {
  const { run, ending } = test;
  if (!run || !ending?.fault) return { lines: [NOT_REACHED] };
  const { fault, property } = ending;
  const { summary, location } = explain(fault, file.program, [], 'It');
  const cut = (line: string): string =>
    line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;

  const own = property
    ? run.exchanges.slice(property.from, property.to)
    : run.exchanges.filter((each) => each.test === test.position);
  const calls = withPlainNames(callsAmong(run, own.slice(-MAX_MESSAGES)).filter(({ code }) => !BY_A_MATCHER.test(code)));
  const last = calls.at(-1);
  if (test.status === 'refused') {
    const wasInACall = own.at(-1)?.answer.fault && last && last.answer === undefined;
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
