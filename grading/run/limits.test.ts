import { afterEach, expect, test } from '@jest/globals';
import { sandboxed } from '../dev/testing/sandboxed';
import { LINE } from '../sandbox/protocol';
import { Sandbox } from '../sandbox/sandbox';
import { explain } from './explain';
import type { Session } from './recording';
import { openingLine } from './replay';

const codeOf = sandboxed('main.ts');
const SHORT_TIME = () => 0.4;

/** Builds the session of `run(input)`, whose answer is 0. */
function sessionOf(input: number | string): Session {
  const sent = [
    '{"op":"export","values":["main.ts","run"]}',
    `{"op":"call","values":[["ref","2.1"],["undefined"],${JSON.stringify(input)}]}`,
  ];
  const answers = ['{"values":[["ref","2.1"]],"objects":[["2.1","function"]]}', '{"values":[0]}'];
  return {
    key: `${input}`,
    sent,
    answers,
    cost: { steps: 10, cpuMs: 0, characters: `${input}`.length },
  };
}

/** Tells what becomes of each input, in turn, with one runner. */
function endings(
  body: string,
  inputs: (number | string)[],
  timeLimit: (size: number) => number = SHORT_TIME,
) {
  const code = codeOf(`export function run(n: any) { ${body}; return 0; }`);
  const runner = code.newRunner('main.ts', { timeLimit });
  const sessions = inputs.map(sessionOf);
  runner.replay(sessions);
  return sessions.map((session) => {
    const { fault } = runner.answersTo(session)!.at(-1)!;
    return fault
      ? explain(fault, code.program).summary.replace(/^.*?(endless loop|not run|memory)[^]*/, '$1')
      : 'ends';
  });
}

const SPIN = 'for (let i = 0; i < n || n < 0; i++)';
const SLOW = 3_000_000;

afterEach(() => void delete process.env.WAR_DEADLINE_SECONDS);

test('code that passes the first limit gets a second try, every time', () => {
  expect(endings(SPIN, [1, SLOW, SLOW + 1, SLOW + 2], () => 20)).toEqual(Array(4).fill('ends'));
});

test('once a second try has failed, calls with that time limit get no more', () => {
  expect(endings(SPIN, [-1, SLOW, 1])).toEqual(['endless loop', 'endless loop', 'ends']);
});

test('an endless loop on a short input takes nothing from a long one', () => {
  const timeLimit = (size: number) => (size < 5 ? 0.4 : 20);
  expect(endings(SPIN, [-1, SLOW], timeLimit)).toEqual(['endless loop', 'ends']);
});

test('code that is slow at every step is given up after a few calls', () => {
  const inputs = Array.from({ length: 14 }, (_, index) => index);
  const told = endings("for (const text = 'a'.repeat(1e5); ; ) JSON.stringify(text)", inputs);
  expect(told).toEqual([
    ...Array(told.indexOf('not run')).fill('endless loop'),
    ...Array(14 - told.indexOf('not run')).fill('not run'),
  ]);
  expect(told.indexOf('not run')).toBeGreaterThan(3);
});

test('a process that dies in the middle of a batch fails only the call that was to blame', () => {
  const body = 'if (n === 2) for (const all = []; ; ) all.push(Array(5e6).fill(0.5))';
  expect(endings(body, [1, 2, 3], () => 20)).toEqual(['ends', 'memory', 'ends']);
});

test('so does one that dies in a later batch of a session', () => {
  const { program } = codeOf(`let calls = 0;
    export function run(n: number) {
      if (n === 3) for (const all = []; ; ) all.push(Array(5e6).fill(0.5));
      return ++calls;
    }`);
  const sandbox = new Sandbox();
  const limits = { steps: 1e9, cpuMs: 20_000 };
  const [lookUp] = sessionOf(0).sent;
  const calls = (...inputs) => inputs.map((input) => LINE.message + sessionOf(input).sent[1]);
  sandbox.send(
    program,
    [openingLine(program, { limits }), LINE.message + lookUp, ...calls(1)],
    20_000,
  );
  const answers = sandbox.send(program, calls(2, 3, 4), 20_000);
  sandbox.end();
  expect(answers).toMatchObject([{ message: '{"values":[2]}' }, { fault: { kind: 'memory' } }]);
});

test('an array that keeps growing is stopped, but one long array is not', () => {
  const body =
    'let all = [...Array(5000)]; for (let i = 0; i < n; i++) all = all.concat(i % 2 ? [] : [i])';
  const code = codeOf(`export function run(n: number) { ${body}; return 0; }`);
  const runner = code.newRunner('main.ts', { longestArray: 1000 });
  const sessions = [sessionOf(150), sessionOf(250)];
  runner.replay(sessions);
  const told = sessions.map((each) => code.problemIn(runner.answersTo(each)!.at(-1)!)?.summary);
  expect(told).toEqual([undefined, expect.stringContaining('kept growing and had 5,099 items')]);
});

test('a session that can wait gets its second try when a test asks for it', () => {
  const code = codeOf(`export function run(n: number) { ${SPIN}; return 0; }`);
  const runner = code.newRunner('main.ts', { timeLimit: () => 20 });
  const session = sessionOf(SLOW);
  runner.replay([session], { canWait: () => true });
  expect(runner.answersTo(session)).toBeUndefined();
  const { ask } = runner.open([], session.cost);
  expect(session.sent.map((message) => ask(message).message)).toEqual(session.answers);
});

test('second tries that finish have a limit in all', () => {
  const runner = codeOf(`export function run(n: number) { ${SPIN}; return 0; }`).newRunner(
    'main.ts',
    // This leaves 0.6 ms in all, and 10 seconds for each.
    { scale: 1e-6, timeLimit: () => 1e7 },
  );
  const sessions = [sessionOf(SLOW), sessionOf(SLOW + 1)];
  runner.replay(sessions);
  const faults = sessions.map((session) => runner.answersTo(session)!.at(-1)!.fault?.message);
  expect(faults).toEqual([undefined, 'not run']);
});

test("past a host's deadline, no more calls are made", () => {
  process.env.WAR_DEADLINE_SECONDS = '0.001';
  expect(endings('', [1])).toEqual(['not run']);
});
