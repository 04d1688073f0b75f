// Passes over a top-level statement that reads input, exits or never ends. The compiler puts these
// hooks around each statement that runs as a file is imported.
import { type Details, type Fault, IMPORT_LIMITS } from '../protocol';
import { allow, faultOf, limitsLeft, stop, stoppedBy } from './guard';
import { unavailable } from './node';
import { restartOutput } from './output';
import type { Host } from './runtime';

export interface TopLevelHooks {
  /** `position` is where in the file the statement starts. */
  begin(line: number, position: number): void;
  /** Throws if the statement was stopped and went on, as an async function or a `catch` does. */
  end<Value>(value?: Value): Value | undefined;
  /** Rethrows the error, or returns a value in place of the statement's. */
  failed(error: unknown): unknown;
  awaited(line: number): unknown;
}

const NO_VALUE = 'This value needs input, and grading gives none.';

export class TopLevel {
  passedOver: NonNullable<Details['passedOver']> = [];
  onPassedOver?: (fault: Fault) => void;
  private lackedInput = false;

  constructor(
    private readonly host: Host,
    private readonly program: string,
  ) {}

  hooksFor(file: string): TopLevelHooks {
    let [line, position] = [0, 0];
    const statement = (): string => `${this.program} ${file} ${position}`;
    const passOver = (fault: Fault): object => {
      this.passedOver.push({ file, line, why: fault.kind });
      this.onPassedOver?.(fault);
      return unavailable(fault.message || NO_VALUE);
    };
    return {
      begin: (...place) => {
        [line, position] = place;
        // The file is imported again for every test, and waiting for this once is enough.
        if (this.host.isEndless(statement())) stop('steps');
      },
      end: (value) => (stoppedBy() ? stop('steps') : value),
      failed: (error) => {
        const { kind } = stoppedBy() ?? {};
        const fault = faultOf(error);
        // A statement that fails for lack of an earlier one's result fails because of the sandbox.
        if (kind === 'memory' || (!kind && !this.lackedInput)) throw error;
        this.lackedInput ||= kind !== 'exit';
        this.goOnAfter(fault, statement());
        return passOver(fault);
      },
      awaited: (at) => {
        [line, this.lackedInput] = [at, true];
        return passOver({ kind: 'unavailable', message: 'It awaits at the top level.', stack: '' });
      },
    };
  }

  /** An async function that a top-level statement called goes on once the file has been loaded. */
  finishAsyncWork(file: string): void {
    const work = `${this.program} ${file} async`;
    if (this.host.isEndless(work)) allow({ steps: -1, cpuMs: 0 });
    this.host.runMicrotasks();
    const fault = stoppedBy();
    if (!fault || fault.kind === 'memory') return;
    this.passedOver.push({ stack: fault.stack, why: fault.kind });
    this.goOnAfter(fault, work);
  }

  private goOnAfter({ kind }: Fault, statement: string): void {
    const isEndless = kind === 'steps' || kind === 'time' || kind === 'output';
    if (isEndless) {
      this.host.noteEndless(statement);
      restartOutput();
    }
    allow(isEndless ? IMPORT_LIMITS : limitsLeft());
  }
}
