import type { DeclaredTest, Fault, Reply, TestPlan } from '../protocol';
import { limitsOfTest, TEST_FILE } from '../protocol';
import { Assertions } from './expect';
import { allowSteps, faultOf, halt, haltedBy, remainingSteps, step } from './guard';
import type { JestKit } from './jest/kit';
import { createJestObject } from './jest-object';
import type { Loader } from './loader';
import { onFirstUse } from './on-first-use';
import { otherRunners } from './other-runners';
import { format } from './output';
import { now } from './repeatable';
import type { Host } from './runtime';
import { Subject } from './subject';
import { type Block, type Body, type Test, TestTree, unsupported } from './test-tree';
import { fireNextTimer } from './timers';

/** Public, since the student's own properties hold no secret. */
const FAST_CHECK_SEED = 1000;
const SNAPSHOT_MATCHERS = [
  'toMatchSnapshot',
  'toMatchInlineSnapshot',
  'toThrowErrorMatchingSnapshot',
  'toThrowErrorMatchingInlineSnapshot',
];

/** Runs a student's test file in the order and with the verdicts that Jest would give. */
export class TestFile {
  private readonly assertions: Assertions;
  private readonly tree: TestTree;
  private readonly subject: Subject;
  private readonly opened = new Map<Block, Fault | undefined>();
  private declared: DeclaredTest[] = [];
  private defaultTimeout = 5000;
  private deadline = 0;
  private reply: Reply | undefined;
  private interrupt: (error: unknown) => void = () => {};

  constructor(
    private readonly plan: TestPlan,
    private readonly loader: Loader,
    host: Host,
  ) {
    let loaded: JestKit | undefined;
    const kit = (): JestKit =>
      (loaded ??= (host.library('jest') as { kit: (how: typeof format) => JestKit }).kit(format));
    this.tree = new TestTree(
      (...how) =>
        (...table: unknown[]) =>
          kit().each(...how)(...table),
    );
    const refuse = (name: string) => () => halt('unavailable', unsupported(name));
    const refused = Object.fromEntries(SNAPSHOT_MATCHERS.map((name) => [name, refuse(name)]));
    this.assertions = new Assertions(kit, refused);
    const { expect } = this.assertions;
    const jest = createJestObject(host, (ms) => void (this.defaultTimeout = ms));
    const declarers = this.tree.globals();
    const globals = { ...declarers, expect, jest };
    Object.assign(globalThis, globals);

    loader.onPassedOver = (fault) => this.tree.addFailure('(code outside any test)', fault);
    loader.subject = this.subject = new Subject(
      plan,
      host,
      (test, used) => test === declarers.test && this.assertions.isAsProvided(used),
    );
    const fastCheck = onFirstUse(() => {
      const library = host.library('fast-check') as typeof import('fast-check');
      library.configureGlobal({ seed: FAST_CHECK_SEED, endOnFailure: !plan.shrink });
      return library;
    });
    Object.assign(loader.provided, otherRunners(globals, loader.provided.assert!), {
      expect: () => Object.assign(expect, { expect }),
      '@jest/globals': () => globals,
      'fast-check': () => fastCheck,
    });
  }

  load(): Reply {
    try {
      allowSteps(this.plan.limits.steps);
      this.loader.load(this.plan.entry);
      if (this.tree.tests.length > TEST_FILE.tests) {
        halt(
          'unavailable',
          `It declares more than ${TEST_FILE.tests} tests. Keep the ones that matter.`,
        );
      }
      this.tree.isClosed = true;
      this.declared = this.tree.declared();
      return { value: this.declared, calls: this.subject.calls };
    } catch (error) {
      return { fault: { ...faultOf(error), loading: true } };
    }
  }

  start(index: number): void {
    this.reply = undefined;
    if (this.willRun(index)) void this.runTest(index);
    else this.reply = { calls: this.subject.calls };
  }

  /** Called whenever promises have settled. If the test is still waiting, time moves on. */
  poll(): Reply | undefined {
    if (this.reply) return this.reply;
    try {
      step();
      if (!fireNextTimer(this.deadline)) {
        throw new Error('The test never finished: it waits for a promise, or never calls done().');
      }
    } catch (error) {
      this.interrupt(error);
    }
    return undefined;
  }

  private willRun(index: number): boolean {
    return this.declared[index].mode === 'run' && !this.plan.skip.includes(index);
  }

  private async runTest(index: number): Promise<void> {
    const test = this.tree.tests[index];
    const { steps } = limitsOfTest(this.plan, index);
    allowSteps(steps);
    let fault: Fault | undefined;
    for (const block of test.blocks) {
      if (!this.opened.has(block)) this.opened.set(block, await this.attempt(block.beforeAll));
      fault ??= this.opened.get(block);
    }
    this.assertions.beginTest();
    fault ??= await this.attempt(test.blocks.flatMap((block) => block.beforeEach));
    fault ??= await this.attempt([test.body], test.timeout);
    const inwardOut = [...test.blocks].reverse();
    const afterwards = await this.attempt(inwardOut.flatMap((block) => block.afterEach));
    const { count: assertions, miscount } = this.assertions.endTest();
    fault ??= afterwards ?? (miscount ? faultOf(miscount) : undefined);

    const next = this.nextToRun(index);
    const closing = inwardOut.filter((block) => !next?.blocks.includes(block));
    // Jest fails the file for a failing afterAll, so it goes to the test that ran last.
    const atClose = await this.attempt(closing.flatMap((block) => block.afterAll));
    const counts = { steps: steps - remainingSteps(), calls: this.subject.calls, assertions };
    this.reply = { value: true, fault: fault ?? atClose, ...counts };
  }

  private nextToRun(index: number): Test | undefined {
    let next = index + 1;
    while (next < this.declared.length && !this.willRun(next)) next++;
    return this.tree.tests[next];
  }

  private async attempt(bodies: Body[], timeout?: number): Promise<Fault | undefined> {
    try {
      for (const body of bodies) {
        this.deadline = now() + (timeout ?? this.defaultTimeout);
        await new Promise((resolve, reject) => {
          this.interrupt = reject;
          // As in Jest, what is thrown just after `done()` still fails the test.
          const done = (error: unknown): void =>
            error ? reject(error) : finishWith(undefined, resolve, reject);
          if (body.length > 0) body(done);
          else finishWith(body(), resolve, reject);
        });
      }
      return haltedBy();
    } catch (error) {
      return faultOf(error);
    }
  }
}

function finishWith(
  returned: unknown,
  resolve: (value: unknown) => void,
  reject: (error: unknown) => void,
): void {
  // Not resolve(returned): after that, a promise that never settles could not be interrupted.
  Promise.resolve(returned).then(resolve, reject);
}
