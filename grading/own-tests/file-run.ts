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
  type TestPlan,
} from '../sandbox/protocol';
import { isLookUp, isStop, type Message, stopMessage } from '../sandbox/remote/message';
import type { Sandbox } from '../sandbox/sandbox';
import { groupBy } from '../support/group-by';
import { memoize } from '../support/memoize';
import type { Responder, Request } from './implementation';
import { limitPassedBy, type Usage } from './limits';

/** This stands for a test's position while the file is being loaded. */
export const LOADING = -1;

export interface Exchange extends Request {
  /** The test at this position sent it. */
  test: number;
  answer: Answer;
  /** So many events of the run came before it. */
  eventIndex: number;
}

/** An ending tells how a test, or the loading of the file, ended. */
export interface Ending extends Pick<Details, 'fault' | 'output'> {
  checks: number;
  usage: Usage;
  property?: FailedProperty;
}

export interface FileRun {
  declared: DeclaredTest[];
  endings: Map<number, Ending>;
  exchanges: Exchange[];
  /** The test at this position had to be stopped, which ended the run. */
  stoppedTest?: number;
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
  /** The run is known to start with these exchanges, so their answers are sent in one batch. */
  known?: Exchange[];
  /** The run will probably make the requests of this one, so they can be answered ahead. */
  earlier?: FileRun;
  /** This is asked after the loading and after each test. */
  isOver?(run: FileRun, test: number): boolean;
  /** A stop normally ends the run, since it can leave the implementation unusable. */
  goesOnAfterStops?: boolean;
}

/** These bound the requests that are answered ahead in one batch. */
const ANSWERED_AHEAD = { least: 12, most: 1500, characters: 200_000 };
/** A call needs its export, and then perhaps a method of that. */
const MAX_LOOK_UPS = 2;
const OUT_OF_TIME = 'It was cut short, because the file had used up its time.';
const NOT_GRADED = 'It reaches for code that is not graded.';
const GARBLED: Fault = {
  kind: 'unavailable',
  message: 'It changes a built-in that the grader needs.',
  stack: '',
};

const noUsage = (): Usage => ({ messages: 0, characters: 0, steps: 0 });

function eventIn({ message }: Answer): Record<string, unknown> {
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

/** A line is sent for each event. After an event that is no request, the line is empty. */
interface Sent {
  request?: Request;
  answer?: Answer;
  /** The answer is copied from an earlier session, so the responder has not seen the request. */
  isCopied?: boolean;
}

const textOf = (request?: Request): string =>
  request ? JSON.stringify({ session: request.session, message: request.message }) : '';

/** These lines take a run as far as the last of these exchanges. */
function sentFor(known: Exchange[]): Sent[] {
  const sent = Array<Sent>((known.at(-1)?.eventIndex ?? -1) + 1).fill({});
  for (const exchange of known)
    sent[exchange.eventIndex] = { request: exchange, answer: exchange.answer };
  return sent;
}

const exchangesByTest = memoize(({ exchanges }: FileRun) => groupBy(exchanges, ({ test }) => test));

class FileRunner {
  private readonly run: FileRun = {
    declared: [],
    endings: new Map(),
    exchanges: [],
    unusedProperties: [],
  };
  private test = LOADING;
  private usage = noUsage();
  private wasStopped = false;
  /** The latest session has had so many messages, and began with these look-ups. */
  private latest = { session: -1, messages: 0, lookUps: [] as Exchange[] };
  private responder: Responder | undefined;

  constructor(
    private readonly file: RunnableFile,
    private readonly newResponder: () => Responder,
    private readonly options: RunOptions,
  ) {}

  runToEnd(): FileRun {
    const { sandbox, program, plan } = this.file;
    const send = (sent: Sent[], ...first: string[]): Answer[] => {
      const lines = sent.map(
        ({ request, answer }) => `${LINE.message}${textOf(request)}\t${answer?.message ?? ''}`,
      );
      sandbox.current = undefined;
      return sandbox.send(program, [...first, ...lines], plan.limits.cpuMs);
    };
    // Each line is answered by the next event, so `sent[index]` is meant for `events[index]`.
    let sent = sentFor(this.options.known ?? []);
    let events = send(sent, LINE.runTests + JSON.stringify(plan));
    for (let eventIndex = 0, index = 0; ; eventIndex++, index++) {
      const line = events[index];
      const event = eventIn(line);
      const request = typeof event.message === 'string' ? (event as unknown as Request) : undefined;
      if (!request && !this.takeIn(event, line)) return this.run;

      const ahead = sent[index];
      const fits =
        ahead &&
        ahead.request?.message === request?.message &&
        ahead.request?.session === request?.session;
      if (!fits) {
        // The responder has seen requests that the file has not made after all.
        if (ahead && !ahead.isCopied) this.responder = undefined;
        sent = request ? this.answersFrom(request) : [{}];
        if (sent.length === 1) sent.push(...this.nextLookUps(request));
        [events, index] = [[line, ...send(sent)], 0];
      }
      if (!request) continue;
      if (sent[index].isCopied) this.responder?.catchUp([request]);
      this.note({ ...request, answer: sent[index].answer!, test: this.test, eventIndex });
    }
  }

  /**
   * Where code is loaded afresh for each call, a session usually starts with the same look-ups as
   * the last one did. A fresh load answers them in the same way, so they need no round trip.
   */
  private nextLookUps(request: Request | undefined): Sent[] {
    if (this.file.plan.reloaded.length === 0 || (request && isLookUp(request.message))) return [];
    return this.latest.lookUps.map(({ session, message, answer }) => ({
      request: { session: session + 1, message },
      answer,
      isCopied: true,
    }));
  }

  /** The requests that followed this one in an earlier run are answered with it. */
  private answersFrom(request: Request): Sent[] {
    const { file, usage, run } = this;
    const refusal =
      limitPassedBy(usage, file.scale) ??
      (file.isOutOfTime() ? OUT_OF_TIME : undefined) ??
      (isAllowed(request.message, file.plan) ? undefined : NOT_GRADED);
    if (refusal) return [{ request, answer: { message: stopMessage(refusal) } }];

    if (!this.responder) (this.responder = this.newResponder()).catchUp(run.exchanges);
    const requests = [request, ...this.likelyAfter(request)];
    return this.responder
      .answer(requests)
      .map((answer, index) => ({ request: requests[index], answer }));
  }

  /** The longer a test has followed the earlier run, the further it is expected to. */
  private likelyAfter({ session, message }: Request): Request[] {
    const { earlier } = this.options;
    const done = this.usage.messages;
    const script = (earlier && exchangesByTest(earlier).get(this.test)) ?? [];
    if (script[done]?.message !== message || isStop(script[done].answer.message)) return [];
    const shift = session - script[done].session;
    const likely = script.slice(
      done + 1,
      done + Math.min(ANSWERED_AHEAD.least + 2 * done, ANSWERED_AHEAD.most),
    );
    let characters = 0;
    return likely
      .filter(
        (each) =>
          (characters += each.message.length) < ANSWERED_AHEAD.characters &&
          !isStop(each.answer.message),
      )
      .map((each) => ({ session: each.session + shift, message: each.message }));
  }

  private note(exchange: Exchange): void {
    const { message, answer } = exchange;
    this.usage.messages++;
    this.usage.characters += message.length + answer.message.length;
    this.usage.steps += answer.steps ?? 0;
    if (isStop(answer.message)) [this.wasStopped, this.responder] = [true, undefined];
    this.noteLookUp(exchange);
    this.run.exchanges.push(exchange);
  }

  private noteLookUp(exchange: Exchange): void {
    const { session, answer } = exchange;
    if (session > this.latest.session) this.latest = { session, messages: 0, lookUps: [] };
    if (session < this.latest.session) return;
    const { lookUps } = this.latest;
    const isAtStart = this.latest.messages++ === lookUps.length && lookUps.length < MAX_LOOK_UPS;
    if (isAtStart && isLookUp(exchange.message) && !isStop(answer.message)) lookUps.push(exchange);
  }

  /** This takes in an event that is not a request, and returns whether the run goes on. */
  private takeIn(event: Record<string, unknown>, { fault, output, steps = 0 }: Answer): boolean {
    const { run, test, usage, file, options } = this;
    if (event.finished) {
      if (Array.isArray(event.unusedProperties)) run.unusedProperties = event.unusedProperties;
      return false;
    }
    // Anything else means that the process has died, or that the file has garbled what it sends.
    const isExpected = test === LOADING ? Array.isArray(event.declared) : event.ended === test;
    if (isExpected && test === LOADING) run.declared = event.declared as DeclaredTest[];
    const { checks = 0, property } = event as Partial<Ending>;
    usage.steps += steps;
    run.endings.set(test, {
      checks,
      property,
      output,
      usage,
      fault: fault ?? (isExpected ? undefined : GARBLED),
    });
    const isStopped = isRunaway(fault) || (this.wasStopped && !options.goesOnAfterStops);
    if (!isExpected || (isStopped && test !== LOADING)) run.stoppedTest = test;

    [this.usage, this.wasStopped] = [noUsage(), false];
    do this.test++;
    while (
      this.test < run.declared.length &&
      (run.declared[this.test].mode !== 'run' || file.plan.skip.includes(this.test))
    );
    return run.stoppedTest === undefined && !options.isOver?.(run, test) && !file.isOutOfTime();
  }
}

export function runFile(
  file: RunnableFile,
  newResponder: () => Responder,
  options: RunOptions = {},
): FileRun {
  return new FileRunner(file, newResponder, options).runToEnd();
}
