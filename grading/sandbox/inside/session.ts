// This is the code's side of the boundary: one fresh load of a program, and the calls that a test
// makes on it.
import { START } from '../clock';
import { type Details, type Fault, IMPORT_LIMITS, type Opening } from '../protocol';
import { Connection } from '../remote/connection';
import { ON_CODE } from '../remote/handles';
import { type Message, stopMessage, toJson } from '../remote/message';
import { exportOf } from './default-export';
import {
  allow,
  cpuMsLeft,
  faultOf,
  limitGrowth,
  limitsLeft,
  stepsLeft,
  stop,
  stoppedBy,
  stopWith,
} from './guard';
import { Loader, type Packages } from './loader';
import { restartOutput, takeOutput } from './output';
import { clock, spiedGlobals } from './repeatable';
import type { Host } from './runtime';
import { parse } from './values';

const { toString } = Object.prototype;

export class Session {
  private readonly loader: Loader;
  private readonly connection: Connection;
  private readonly imported = new Map<string, unknown>();
  private thrown: Fault | undefined;
  private stepsAtLastAnswer: number;
  private msAtLastAnswer: number;
  private hasSettled = false;
  private callbacksLeft: number;

  constructor(
    private readonly opening: Opening,
    private readonly host: Host,
    packages: Packages,
  ) {
    clock.reset(opening.seed);
    spiedGlobals.clear();
    restartOutput();
    allow(opening.limits);
    this.callbacksLeft = opening.limits.callbacks ?? Infinity;
    limitGrowth(opening.longestArray);
    [this.stepsAtLastAnswer, this.msAtLastAnswer] = [stepsLeft(), opening.limits.cpuMs];
    this.loader = new Loader(host, packages, opening);
    this.connection = new Connection({
      names: this.loader.names,
      onObjects: ON_CODE,
      others: {
        export: (file: string, name: string) => exportOf(this.import(file), name),
        exports: (file: string) => Object.keys(this.import(file) as object),
        spy: (name: string, spy?: () => void) =>
          void (spy ? spiedGlobals.set(name, spy) : spiedGlobals.delete(name)),
        settle: () => this.settle(),
      },
      exchange: (message) => {
        if (stoppedBy() || --this.callbacksLeft < 0) stop('steps');
        return host.exchange(this.withDetails(message)) ?? stop('exit');
      },
      beforeRequest: (operands) => {
        // An async function throws by passing its error to one of the test's callbacks.
        const error = operands.find((each) => toString.call(each) === '[object Error]');
        if (error) this.thrown = faultOf(error);
      },
      received: ({ now = 0, start = START, op }) => {
        clock.start = start;
        clock.time = Math.max(clock.time, now);
        if (op) this.hasSettled = false;
      },
      sending: () => ({
        stopped: stoppedBy()?.kind,
        isAsync: (this.loader.isAsync && !this.hasSettled) || undefined,
        timerDue: clock.nextDue,
        lastTimerDue: clock.lastDue,
      }),
      thrown: (error) => {
        this.thrown = faultOf(error);
        return error;
      },
    });
  }

  /** Tells whether the process must hear from the grader before it goes on with its batch. */
  endsBatch(isOver: boolean): boolean {
    const { limits, continuesAfterStop, heavySteps = Infinity } = this.opening;
    const kind = stoppedBy()?.kind;
    if (kind) return kind === 'time' || kind === 'memory' || !continuesAfterStop;
    return isOver && limits.steps - stepsLeft() > heavySteps;
  }

  answer(text: string): string {
    const stopped = stoppedBy();
    if (stopped) return this.withDetails(stopMessage(stopped.kind));
    if (this.opening.limitsEachCall) {
      allow(this.opening.limits);
      this.callbacksLeft = this.opening.limits.callbacks ?? Infinity;
      this.stepsAtLastAnswer = stepsLeft();
    }
    try {
      const request: Message = parse(text);
      // A reply arrives here only if this code did not call back where the solution did.
      return this.withDetails(request.op ? this.connection.answer(request) : stopMessage('exit'));
    } catch (error) {
      // The answer itself could not be written, as when a getter in it throws.
      this.thrown = faultOf(error);
      return this.withDetails(stopMessage(this.thrown.kind));
    }
  }

  private import(file: string): unknown {
    if (this.imported.has(file)) return this.imported.get(file);
    const left = limitsLeft();
    allow(IMPORT_LIMITS);
    let fault: Fault | undefined;
    try {
      this.imported.set(file, this.loader.load(file));
      if (!stoppedBy()) this.loader.finishAsyncWork(file);
    } catch (error) {
      fault = faultOf(error);
    }
    fault ??= stoppedBy();
    allow(left);
    if (fault) stopWith({ ...fault, loading: true });
    return this.imported.get(file);
  }

  private settle(): void {
    do this.host.runMicrotasks();
    while (clock.fireNext(clock.time));
    this.hasSettled = true;
  }

  private withDetails(message: string): string {
    const { passedOver } = this.loader.topLevel;
    const details: Details = {
      steps: this.stepsAtLastAnswer - stepsLeft() || undefined,
      fault: stoppedBy() ?? this.thrown,
      output: takeOutput(),
      passedOver: passedOver.length > 0 ? passedOver.splice(0) : undefined,
      notes: this.opening.notes,
    };
    this.thrown = undefined;
    this.stepsAtLastAnswer = stepsLeft();
    if (this.opening.isTimed) {
      const cpuMs = cpuMsLeft();
      [details.cpuMs, this.msAtLastAnswer] = [this.msAtLastAnswer - cpuMs, cpuMs];
    }
    const json = toJson(details);
    return json === '{}' ? message : `${message}\t${json}`;
  }
}
