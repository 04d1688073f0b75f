import type { Submission } from '../submission/submission';
import { Program } from '../compile/program';
import type { Files } from '../compile/resolve';
import { typeErrors } from '../compile/type-check';
import type { Link } from '../sandbox/protocol';
import { Sandbox } from '../sandbox/sandbox';
import { PartRunner } from './part-runner';
import { missingFile } from './explain';
import { OwnTestRunner } from './own-tests';
import type { Attempt, Job, OwnTests, OwnTestsSpec, StudentCode, Target } from './student-code';

export class SandboxedCode implements StudentCode {
  readonly files: Files;
  private readonly runners = new Map<string, PartRunner>();
  /** For calls made while the first is busy running tests. It starts only if it is needed. */
  private readonly secondSandbox = new Sandbox();
  private isRunningTests = false;
  private copies = 0;
  private output: string | undefined;

  constructor(
    submission: Submission,
    private readonly provided: Files,
    private readonly limitScale: number,
    private readonly sandbox = new Sandbox(),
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

  edited(changed: Files): StudentCode {
    const submission = { files: { ...this.files, ...changed }, notes: [] };
    const copy = `${this.copy}${++this.copies}.`;
    return new SandboxedCode(submission, this.provided, this.limitScale, this.sandbox, copy);
  }

  tryOut(target: Target, jobs: (Job & { trial: object })[]): Promise<Attempt[]> {
    return this.runnerOf(target).tryOut(jobs);
  }

  async ownTests(spec: OwnTestsSpec): Promise<OwnTests> {
    const { file, subject, offLimits } = spec;
    if (!Object.hasOwn(this.files, file)) {
      return { problem: missingFile(file), tests: [], catches: async () => false };
    }
    const replaced: Record<string, Link> = { [subject.file]: { provided: 'subject' } };
    for (const other of offLimits) {
      const allowed = `${subject.owner}.${subject.method}`;
      replaced[other] = { unavailable: `It uses ${other}, but a test may call ${allowed} only.` };
    }
    const program = new Program(file, this.files, this.provided, 'tests', replaced);
    this.isRunningTests = true;
    try {
      return await new OwnTestRunner(spec, program, this.sandbox, this.limitScale).vet();
    } finally {
      this.isRunningTests = false;
    }
  }

  typeErrors(files: string[]): ReturnType<StudentCode['typeErrors']> {
    const present = files.filter((file) => Object.hasOwn(this.files, file));
    return present.length > 0 ? typeErrors(present, this.files, this.provided) : [];
  }

  /** The first thing printed by a call since this was last asked. */
  takeOutput(): string | undefined {
    const { output } = this;
    this.output = undefined;
    return output;
  }

  async end(): Promise<void> {
    await Promise.all([this.sandbox.end(), this.secondSandbox.end()]);
  }

  private runnerOf({ file, driver }: Target): PartRunner {
    const key = `${file} ${this.isRunningTests}`;
    if (!this.runners.has(key)) {
      const program = new Program(file, this.files, this.provided, 'program', {}, this.copy);
      const sandbox = this.isRunningTests ? this.secondSandbox : this.sandbox;
      this.runners.set(
        key,
        new PartRunner(program, program.addDriver(driver), sandbox, this.limitScale),
      );
    }
    return this.runners.get(key)!;
  }
}
