// Runs a student's test file once, and relays each of its calls to an implementation.
import type { Program } from '../compile/program';
import {
  type Answer,
  type DeclaredTest,
  type Details,
  type FailedProperty,
  type Fault,
  isRunaway,
  LINE,
  type TestEvent,
  type TestPlan,
} from '../sandbox/protocol';
import { isStop, type Message, stopMessage } from '../sandbox/remote/message';
import type { Sandbox } from '../sandbox/sandbox';
import type { Player, Request } from './implementation';
import { limitPassedBy, type Usage } from './limits';

/** Stands for a test's position while the file is being loaded. */
export const LOADING = -1;

export interface Exchange extends Request {
  /** The position of the test that sent it. */
  test: number;
  answer: Answer;
  /** How many events of the run came before it. */
  position: number;
}

/** How a test, or the loading of the file, ended. */
export interface Ending extends Pick<Details, 'fault' | 'output'> {
  checks: number;
  usage: Usage;
  property?: FailedProperty;
}

export interface FileRun {
  declared: DeclaredTest[];
  endings: Map<number, Ending>;
  exchanges: Exchange[];
  /** The test that had to be stopped, which ended the run. */
  stopped?: number;
  unusedProperties: string[];
}

export interface RunnableFile {
  sandbox: Sandbox;
  program: Program;
  plan: TestPlan;
  scale: number;
  isOutOfTime(): boolean;
}

export interface RunOptions {
  /** The first exchanges of a run with the same plan. Their answers are sent in one batch. */
  known?: Exchange[];
  /** Asked after the loading and after each test. */
  isOver?(run: FileRun, test: number): boolean;
  /** A stop normally ends the run, since it can leave the implementation unusable. */
  goesOnAfterStops?: boolean;
}

const OUT_OF_TIME = 'It was cut short, because the file had used up its time.';
const NOT_GRADED = 'It reaches for code that is not graded.';
const GARBLED: Fault = {
  kind: 'unavailable',
  message: 'It changes a built-in that the grader needs.',
  stack: '',
};

const noUsage = (): Usage => ({ messages: 0, characters: 0, steps: 0 });
const stopFor = (reason: string): Answer => ({ message: stopMessage(reason) });

function eventIn({ message }: Answer): Partial<Record<string, unknown>> & (TestEvent | object) {
  try {
    return Object(JSON.parse(message));
  } catch {
    return {};
  }
}

/** The sandbox asks for nothing else, unless the file has tampered with it. */
function isAllowed(message: string, { tested }: TestPlan): boolean {
  try {
    const { op, values }: Message = JSON.parse(message);
    if (op !== 'export') return op === undefined || (typeof op === 'string' && op !== 'exports');
    return tested[values[0] as string].some((name) => name.split('.')[0] === values[1]);
  } catch {
    return false;
  }
}

/** The lines that take a run as far as the last of these exchanges. Other events get an empty line. */
function linesFor(known: Exchange[]): string[] {
  const lines = Array<string>((known.at(-1)?.position ?? -1) + 1).fill(LINE.message);
  for (const { position, answer } of known) lines[position] += answer.message;
  return lines;
}

export function runFile(file: RunnableFile, player: Player, options: RunOptions = {}): FileRun {
  const { sandbox, program, plan } = file;
  const { known = [], isOver, goesOnAfterStops } = options;
  const run: FileRun = { declared: [], endings: new Map(), exchanges: [], unusedProperties: [] };
  let [test, usage, wasStopped] = [LOADING, noUsage(), false];

  function answerTo(request: Request): Answer {
    const refusal =
      limitPassedBy(usage, file.scale) ??
      (file.isOutOfTime() ? OUT_OF_TIME : undefined) ??
      (isAllowed(request.message, plan) ? undefined : NOT_GRADED);
    return refusal ? stopFor(refusal) : player.answer([request])[0];
  }

  /** Gives nothing if the file has not asked what it asked before. */
  function relay({ session, message }: Request, position: number): Answer | undefined {
    const earlier = known[run.exchanges.length];
    if (earlier && (earlier.position !== position || earlier.message !== message)) return undefined;
    usage.messages++;
    usage.characters += message.length;
    const answer = earlier?.answer ?? answerTo({ session, message });
    usage.characters += answer.message.length;
    usage.steps += answer.steps ?? 0;
    wasStopped ||= isStop(answer.message);
    run.exchanges.push({ session, message, test, answer, position });
    return answer;
  }

  /** Returns whether the run goes on. */
  function end(ending: Omit<Ending, 'usage'>, steps = 0): boolean {
    const ended = test;
    run.endings.set(ended, { ...ending, usage: { ...usage, steps: usage.steps + steps } });
    const isStopped = isRunaway(ending.fault) || (wasStopped && !goesOnAfterStops);
    if (ended !== LOADING && isStopped) run.stopped = ended;
    [usage, wasStopped] = [noUsage(), false];
    test = run.declared.findIndex(
      ({ mode }, index) => index > ended && mode === 'run' && !plan.skip.includes(index),
    );
    return run.stopped === undefined && !isOver?.(run, ended) && !file.isOutOfTime();
  }

  const send = (lines: string[]): Answer[] => sandbox.send(program, lines, plan.limits.cpuMs);
  sandbox.current = undefined;
  player.passOver(known);
  const first = send([LINE.runTests + JSON.stringify(plan), ...linesFor(known)]);
  for (let position = 0, reply = ''; ; position++) {
    const line = first[position] ?? send([LINE.message + reply])[0];
    const [event, { fault, output, steps }] = [eventIn(line), line];
    if ('finished' in event) {
      const { unusedProperties } = event;
      return { ...run, unusedProperties: Array.isArray(unusedProperties) ? unusedProperties : [] };
    }
    const isFirst = !run.endings.has(LOADING);
    if (isFirst ? Array.isArray(event.declared) : event.ended === test) {
      if (isFirst) run.declared = event.declared as DeclaredTest[];
      const { checks, property } = event as Pick<Ending, 'checks' | 'property'>;
      if (!end({ checks, property, fault, output }, steps)) return run;
      reply = '';
      continue;
    }
    const answer = typeof event.message === 'string' && relay(event as Request, position);
    if (!answer) {
      // The process has died, or the file has garbled what it sends.
      const stopped = test;
      end({ checks: 0, fault: fault ?? GARBLED });
      return { ...run, stopped };
    }
    reply = answer.message;
  }
}
