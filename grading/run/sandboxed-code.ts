import type { Submission } from '../submission/submission';
import { Compiler } from '../compile/compiler';
import { Program, type Sources } from '../compile/program';
import type { Files } from '../compile/resolve';
import { typeErrors } from '../compile/type-check';
import { Sandbox } from '../sandbox/sandbox';
import { PartRunner } from './part-runner';
import { missingFile } from './explain';
import { OwnTestRunner } from './own-tests/runner';
import { subjectFiles } from './own-tests/subject-files';
import type { Attempt, Job, OwnTests, OwnTestsSpec, StudentCode, Target } from './student-code';

/** What a submission has in common with its edited copies. */
class Shared {
  readonly compiler = new Compiler();
  readonly sandbox = new Sandbox();
  /** For calls made while the first is busy running tests. It starts only if it is needed. */
  readonly secondSandbox = new Sandbox();
  isRunningTests = false;
}

export class SandboxedCode implements StudentCode {
  readonly files: Files;
  private readonly runners = new Map<string, PartRunner>();
  private readonly wrongFiles = new Set<string>();
  private copies = 0;
  private output: string | undefined;

  constructor(
    submission: Submission,
    private readonly provided: Files,
    private readonly limitScale: number,
    private readonly shared = new Shared(),
    private readonly copy = '',
  ) {
    this.files = submission.files;
  }

  async call(target: Target, jobs: Job[], probing?: boolean): Promise<Attempt[]> {
    if (!Object.hasOwn(this.files, target.file)) return [{ problem: missingFile(target.file) }];
    const attempts = await this.runnerOf(target).call(jobs, probing);
    this.output ??= attempts.find((attempt) => attempt.output)?.output;
    return attempts;
  }

  async runAhead(target: Target, jobs: Job[]): Promise<void> {
    if (Object.hasOwn(this.files, target.file)) await this.runnerOf(target).runAhead(jobs);
  }

  edited(changed: Files): StudentCode {
    const submission = { files: { ...this.files, ...changed }, notes: [] };
    const copy = `${this.copy}${++this.copies}.`;
    return new SandboxedCode(submission, this.provided, this.limitScale, this.shared, copy);
  }

  tryOut(target: Target, jobs: (Job & { trial: object })[]): Promise<Attempt[]> {
    return this.runnerOf(target).tryOut(jobs);
  }

  async ownTests(spec: OwnTestsSpec): Promise<OwnTests> {
    const { file } = spec;
    if (!Object.hasOwn(this.files, file)) {
      const nothing = { catches: async () => false, guessing: async () => undefined };
      return { problem: missingFile(file), tests: [], calls: 0, isOutOfTime: false, ...nothing };
    }
    const program = new Program(file, this.sources(), subjectFiles(spec, this.files));
    const runner = new OwnTestRunner(spec, program, this.shared.sandbox, this.limitScale);
    // While a test waits for an answer, an implementation may call the student's own code.
    const whileRunning = async <T>(run: () => Promise<T>): Promise<T> => {
      this.shared.isRunningTests = true;
      return run().finally(() => (this.shared.isRunningTests = false));
    };
    const { problem, tests, calls, otherRunner } = await whileRunning(() => runner.vet());
    return {
      ...{ problem, tests, calls, otherRunner },
      get isOutOfTime() {
        return runner.isOutOfTime;
      },
      catches: (wrong) => whileRunning(() => runner.catches(wrong)),
      guessing: (wrongs) => whileRunning(() => runner.guessing(wrongs)),
    };
  }

  noteWrongAnswer(target: Target): void {
    this.wrongFiles.add(target.file);
    this.runnerOf(target).noteWrongAnswer();
  }

  typeErrors(files: string[]): ReturnType<StudentCode['typeErrors']> {
    const usable = Object.fromEntries(
      Object.entries(this.files).filter(([, text]) => !this.shared.compiler.gaveUpOn(text)),
    );
    const present = files.filter((file) => Object.hasOwn(usable, file));
    return present.length > 0 ? typeErrors(present, usable, this.provided) : [];
  }

  /** The first thing printed by a call since this was last asked. */
  takeOutput(): string | undefined {
    const { output } = this;
    this.output = undefined;
    return output;
  }

  async end(): Promise<void> {
    await Promise.all([this.shared.sandbox.end(), this.shared.secondSandbox.end()]);
  }

  private sources(): Sources {
    const { files, provided, copy } = this;
    return { files, provided, copy, compile: this.shared.compiler.forOneProgram() };
  }

  private runnerOf({ file, driver }: Target): PartRunner {
    const key = `${file} ${this.shared.isRunningTests}`;
    if (!this.runners.has(key)) {
      const program = new Program(file, this.sources());
      const sandbox = this.shared.isRunningTests ? this.shared.secondSandbox : this.shared.sandbox;
      const runner = new PartRunner(program, program.addDriver(driver), sandbox, this.limitScale);
      if (this.wrongFiles.has(file)) runner.noteWrongAnswer();
      this.runners.set(key, runner);
    }
    return this.runners.get(key)!;
  }
}
