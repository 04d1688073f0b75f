// Jest loads an environment once and outside the tests' context, where the compiler runs faster.
import { TestEnvironment } from 'jest-environment-node';
import { readProvided } from '../compile/resolve';
import { endSpare, prepareSpare } from '../sandbox/sandbox';
import { failedWith, idOf, type Outcomes } from '../results/outcome';
import { messageOf } from '../support/errors';
import { current, type Desk } from './submission-source';
import { plainJestDesk } from './plain-jest-source';
import type { Grader } from './register-suite';
import { SandboxedStudent } from './sandboxed-code';

interface TestEvent {
  name: string;
  test?: { name: string; errors: unknown[] };
}

export default class GradingEnvironment extends TestEnvironment {
  private student: SandboxedStudent | undefined;
  private outcomes: Outcomes = {};

  override async setup(): Promise<void> {
    await super.setup();
    const desk = current.desk ?? (await plainJestDesk());
    prepareSpare(desk.seats > 1);
    this.global.grader = this.graderFor(desk);
  }

  override async teardown(): Promise<void> {
    await Promise.all([this.student?.end(), endSpare()]);
    await super.teardown();
  }

  handleTestEvent({ name, test }: TestEvent): void {
    if (name !== 'test_done' || !test) return;
    const [error] = test.errors.flat();
    const output = this.student?.takeOutput();
    this.outcomes[idOf(test.name)] =
      test.errors.length === 0 ? { status: 'passed', output } : failedWith(error, messageOf(error));
  }

  private graderFor(desk: Desk): Grader {
    return {
      settings: desk.settings,
      seats: desk.seats,
      begin: async ({ parts, providedFolder }) => {
        this.outcomes = {};
        const submission = await desk.next(parts.map((part) => part.file));
        const provided = readProvided(providedFolder);
        return (this.student = new SandboxedStudent(
          submission,
          provided,
          desk.settings.limitScale,
        ));
      },
      end: async () => {
        await this.student?.end();
        this.student = undefined;
        desk.finished(this.outcomes);
      },
    };
  }
}
