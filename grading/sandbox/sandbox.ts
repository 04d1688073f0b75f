// Runs one student's code, in as many processes in turn as it takes.
import { bundle } from './bundles';
import { type SandboxProcess, unusedProcess } from './process';
import {
  type Answer,
  type Definition,
  type Details,
  IMPORT_LIMITS,
  type LibraryName,
  LINE,
  type Module,
  type ProgramLayout,
  SEND_AGAIN,
} from './protocol';
import { stopMessage } from './remote/message';

/** A sandbox has to be given this before it can run a program. */
export interface Runnable {
  id: string;
  layout: ProgramLayout;
  modules: Record<string, Module>;
  libraries: LibraryName[];
}

/** A process ended for a reason that is not the student's. The work has to be started again. */
export class SandboxFailure extends Error {}

const isOpening = (line: string): boolean => line.startsWith(LINE.open);

function answerIn(line: string): Answer {
  const tab = line.indexOf('\t');
  if (tab < 0) return { message: line };
  try {
    const details: Details = JSON.parse(line.slice(tab + 1));
    return Object.assign(details, { message: line.slice(0, tab) });
  } catch {
    // Code that replaces built-ins can garble its own answers.
    return { message: line.slice(0, tab) };
  }
}

export class Sandbox {
  /** This identifies the session or test run that is under way, which a later batch can go on with. */
  current: object | undefined;
  private process: SandboxProcess | undefined;
  private hasDied = false;
  /** These are the lines of the latest session, from its opening. A run of a test file has none. */
  private session: string[] | undefined;
  private readonly defined = new Set<string>();

  /** A trusted sandbox runs the solution and the staff's other programs, and never a student's. */
  constructor(readonly isTrusted = false) {}

  /** Starts the process ahead of need, so that other work can be done meanwhile. */
  start(): this {
    this.process ??= unusedProcess();
    return this;
  }

  /**
   * Gives an answer for each line that takes one, up to a stop that ends the batch.
   * `cpuMs` is the longest that the limits allow any one of the lines.
   */
  send(program: Runnable, lines: string[], cpuMs: number): Answer[] {
    const earlier = isOpening(lines[0]) ? [] : this.session;
    const count = earlier?.length ?? 0;
    this.noteSession(lines);
    if (this.hasDied || !this.session || lines.length === 1)
      return this.exchange(program, lines, cpuMs);

    // One write for all the answers is much quicker. If the process dies, that leaves no sign of
    // which line was to blame, so the session is played again with a write for each answer.
    const answers = this.exchange(program, lines, cpuMs, true);
    if (!this.hasDied) return answers;
    const again = this.exchange(program, [...earlier!.slice(0, count), ...lines], cpuMs);
    const repeated = Math.max(count - 1, 0);
    return again.slice(Math.min(repeated, again.length - 1));
  }

  end(): void {
    this.process?.end();
    [this.process, this.current] = [undefined, undefined];
    this.defined.clear();
  }

  private noteSession(lines: string[]): void {
    for (const line of lines) {
      if (isOpening(line)) this.session = [];
      else if (line.startsWith(LINE.runTests)) this.session = undefined;
      this.session?.push(line);
    }
  }

  private exchange(program: Runnable, lines: string[], cpuMs: number, buffers = false): Answer[] {
    const batch = [...(buffers ? [LINE.buffer] : []), ...this.definitionsFor(program), ...lines];
    const silenceMs = cpuMs * 1.25 + IMPORT_LIMITS.cpuMs;
    const { text, death } = this.start().process!.exchange(batch, silenceMs);
    const written = text.split('\n').slice(0, -1);
    if (!death && written.pop() === SEND_AGAIN)
      return this.exchange(program, lines, cpuMs, buffers);

    const answers = written.map(answerIn);
    // A process that has died or run out of memory cannot be used again.
    if (death || answers.at(-1)?.fault?.kind === 'memory') this.end();
    if (!death) return answers;
    this.hasDied = true;
    if (death.cause === 'unknown')
      throw new SandboxFailure(`A sandbox process ended by itself: ${death.detail}`);
    const fault = { kind: death.cause, message: '', stack: '' };
    return [...answers, { message: stopMessage(death.cause), fault }];
  }

  private definitionsFor({ id, layout, modules, libraries }: Runnable): string[] {
    if (this.defined.has(id)) return [];
    const isNew = (name: string): boolean => !this.defined.has(name) && !!this.defined.add(name);
    const definitions: Definition[] = [
      ...libraries.filter(isNew).map((library) => ({ library, code: bundle(library) })),
      ...Object.keys(modules)
        .filter(isNew)
        .map((module) => ({ module, definition: modules[module] })),
      { program: id, layout },
    ];
    this.defined.add(id);
    return definitions.map((definition) => LINE.define + JSON.stringify(definition));
  }
}
