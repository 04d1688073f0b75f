// Jest loads an environment once and outside the tests' context, where the compiler runs faster.
import { TestEnvironment } from 'jest-environment-node';
import { readProvided } from '../compile/resolve';
import { inspectProgram } from '../inspect/inspection';
import { endSpare, prepareSpare } from '../sandbox/sandbox';
import { failedWith, idOf, type Outcomes } from '../results/outcome';
import { messageOf } from '../support/errors';
import { keepCompilerWarm } from '../support/warm-compiler';
import { type SubmissionSource } from './submission-source';
import { plainJestSource } from './plain-jest-source';
import type { SuiteHost } from './register-suite';
import { SandboxedCode } from './sandboxed-code';

interface TestEvent {
  name: string;
  test?: { name: string; errors: unknown[] };
}

export default class GradingEnvironment extends TestEnvironment {
  private student: SandboxedCode | undefined;
  private outcomes: Outcomes = {};

  /** The `war` command passes one in. A run of `jest` by itself has none. */
  private readonly given: SubmissionSource | undefined;

  constructor(...[config, context]: ConstructorParameters<typeof TestEnvironment>) {
    super(config, context);
    this.given = config.projectConfig.testEnvironmentOptions.source as SubmissionSource | undefined;
  }

  override async setup(): Promise<void> {
    await super.setup();
    const source = this.given ?? (await plainJestSource());
    prepareSpare(!!source.isWaitedFor);
    this.global.suiteHost = this.hostFor(source);
  }

  override async teardown(): Promise<void> {
    await Promise.all([this.student?.end(), endSpare()]);
    await super.teardown();
  }

  handleTestEvent({ name, test }: TestEvent): void {
    if (name !== 'test_done' || !test) return;
    const [error] = test.errors.flat();
    const output = this.student?.takeOutput();
    this.outcomes[idOf(test.name)] ??=
      test.errors.length === 0 ? { status: 'passed', output } : failedWith(error, messageOf(error));
    // A command reads only the outcomes, so Jest need not copy, format and keep each failure.
    if (this.given) test.errors.length = 0;
  }

  private hostFor(source: SubmissionSource): SuiteHost {
    return {
      settings: source.settings,
      capacity: source.capacity,
      begin: async (assignment) => {
        this.outcomes = {};
        const submission = await source.next(assignment);
        Object.assign(this.outcomes, source.known?.());
        const provided = readProvided(assignment.providedFolder);
        return (this.student = new SandboxedCode(submission, provided, source.settings.limitScale));
      },
      runSoFar: (assignment, { rubric, tests }) => ({
        rubric,
        tests,
        outcomes: this.outcomes,
        inspect: (file) => inspectProgram(this.student!.files, file, assignment),
      }),
      end: async () => {
        await this.student?.end();
        this.student = undefined;
        keepCompilerWarm();
        source.finished(this.outcomes);
      },
    };
  }
}
