// A `Code` is a submission, the solution or an edited copy of either, ready to be run in a sandbox.
import { Compiler } from '../compile/compiler';
import { Program, type Sources } from '../compile/program';
import type { Answer } from '../sandbox/protocol';
import { Stopped } from '../sandbox/remote/connection';
import { isLookUp } from '../sandbox/remote/message';
import { Names } from '../sandbox/remote/names';
import { RemoteCode } from '../sandbox/remote/remote-code';
import { Sandbox } from '../sandbox/sandbox';
import type { Files } from '../support/tree';
import { compileProblem, explain, missingFile, type Problem } from './explain';
import type { Cost } from './limits';
import type { Suite } from './recording';
import { type Played, Runner, type RunnerOptions } from './runner';

/** Code is compiled and run in an environment, which its edited copies share. */
export interface Environment extends Pick<Suite, 'provided' | 'skeletons' | 'limitScale'> {
  placeholders: string[];
  sandbox: Sandbox;
  compiler: Compiler;
  helpers?: Files;
  hasNoSecondTry?: boolean;
}

export interface UseOptions extends Partial<Pick<RunnerOptions, 'opening' | 'hasNoSecondTry'>> {
  /**
   * These are the provided classes as the caller has them. They are needed to pass objects of those
   * classes.
   */
  names?: Names;
  /** The calls would cost the solution this much, which sets their limits. */
  cost?: Cost;
}

export interface Attempt<Value> {
  value?: Value;
  problem?: Problem;
  /** These are the notes that watched code took, as they stood at the end. */
  notes?: object;
}

const SMALL_COST: Cost = { steps: 10_000, cpuMs: 0, characters: 200 };

export function newEnvironment(
  { provided, skeletons, limitScale }: Pick<Suite, 'provided' | 'skeletons' | 'limitScale'>,
  placeholders: string[] = [],
): Environment {
  const [sandbox, compiler] = [new Sandbox(), new Compiler()];
  return { provided, skeletons, limitScale, placeholders, sandbox, compiler };
}

/** Gives the look-ups that led up to a session's first call, without the notes of that session. */
function lookUpsIn({ sent, answers }: Played): Played {
  const firstCall = sent.findIndex((message) => !isLookUp(message));
  const before = answers.slice(0, Math.max(firstCall, 0));
  return { sent, answers: before.map((answer) => ({ ...answer, notes: undefined })) };
}

export class Code {
  private compiled: Program | undefined;
  private readonly runners = new Map<string, Runner>();
  /** A fresh load answers the look-ups of the last `use` alike, so they need no round trip. */
  private lastUse: { key: string; played: Played } | undefined;

  constructor(
    readonly files: Files,
    readonly environment: Environment,
  ) {}

  get sources(): Sources {
    return { ...this.environment, files: this.files };
  }

  get program(): Program {
    const entries = this.environment.skeletons.map(({ file }) => file);
    return (this.compiled ??= new Program(entries, this.sources));
  }

  edited(changed: Files, environment?: Pick<Environment, 'hasNoSecondTry'>): Code {
    return new Code({ ...this.files, ...changed }, { ...this.environment, ...environment });
  }

  /** Says why the file cannot be imported at all, if that is clear before it is run. */
  problemWith(file: string): Problem | undefined {
    if (!Object.hasOwn(this.files, file)) return missingFile(file);
    const error = this.program.errorIn(file);
    return error && compileProblem(error, this.files[error.location.file]);
  }

  problemIn({ fault }: Answer): Problem | undefined {
    return fault && explain(fault, this.program, this.environment.placeholders);
  }

  /**
   * Returns the runner whose answers are graded. Each part has its own, so one cannot use up
   * another's time.
   */
  runnerFor(file: string): Runner {
    if (!this.runners.has(file)) this.runners.set(file, this.newRunner(file));
    return this.runners.get(file)!;
  }

  newRunner(file: string, options: Partial<RunnerOptions> = {}): Runner {
    const { sandbox, skeletons, limitScale: scale, hasNoSecondTry } = this.environment;
    const { timeLimit, longestArray, ignoresSignOfZero } =
      skeletons.find((each) => each.file === file) ?? {};
    return new Runner(this.program, sandbox, {
      scale,
      timeLimit,
      longestArray,
      ignoresSignOfZero,
      hasNoSecondTry,
      ...options,
    });
  }

  /** Makes the caller's own calls on a fresh load of a file. They affect no test's verdict. */
  use<Exports, Value>(
    file: string,
    calls: (exports: Exports) => Value,
    { names = new Names(() => {}), cost = SMALL_COST, ...options }: UseOptions = {},
  ): Attempt<Value> {
    const problem = this.problemWith(file);
    if (problem) return { problem };
    const hasNoSecondTry = !this.runnerFor(file).isSlow;
    const key = JSON.stringify([file, options.opening?.seed, options.opening?.switches]);
    const known = this.lastUse?.key === key ? [lookUpsIn(this.lastUse.played)] : [];
    const session = this.newRunner(file, { hasNoSecondTry, ...options }).open(known, cost);
    this.lastUse = { key, played: session.played };
    const remote = new RemoteCode({ names, open: () => (text) => session.ask(text).message });
    const last = (): Answer | undefined => session.played.answers.at(-1);
    try {
      const value = calls(remote.standInFor(file) as Exports);
      return { value, notes: last()?.notes };
    } catch (error) {
      // If the code itself did not fail, it lacks an export or gave a value that the caller cannot
      // use.
      const summary =
        error instanceof Stopped ? error.message : `Your code cannot be used: ${error}`;
      const problem = (last() && this.problemIn(last()!)) ?? { kind: 'threw', summary };
      return { problem, notes: last()?.notes };
    }
  }
}
