// Runs a student's test file in the order, and with the verdicts, that Jest would give.
import type { Expect } from 'expect';
import { watchSpies } from '../jest-object';
import type { DeclaredTest, Details, Fault, Link, TestEvent, TestPlan } from '../protocol';
import { isStop, type Message } from '../remote/message';
import { RemoteCode } from '../remote/remote-code';
import { allow, faultOf, step, stepsLeft, stop, stoppedBy } from './guard';
import { installJest } from './jest-globals';
import { Loader, type Packages } from './loader';
import { restartOutput, takeOutput } from './output';
import { clock } from './repeatable';
import type { Host } from './runtime';
import { Properties } from './test-properties';
import type { Block, Body, Test, TestTree } from './test-tree';
import { testedModule } from './tested-module';
import { parse, stringify } from './values';

const MAX_TESTS = 5000;
/** This is Jest's usual timeout, measured on the sandbox's own clock. */
const TIMEOUT_MS = 5000;

export class TestFile {
  static readonly FINISHED = stringify({ finished: true } satisfies TestEvent);

  /** The grader has sent lines ahead for events that did not come. */
  isOutOfStep = false;
  private readonly tree: TestTree;
  private readonly expect: Expect;
  private readonly loader: Loader;
  private readonly remote: RemoteCode;
  private readonly properties: Properties;
  private readonly opened = new Map<Block, Fault | undefined>();
  private declared: DeclaredTest[] = [];
  private sessions = 0;
  private messages = 0;
  private deadline = 0;
  private interrupt: (error: unknown) => void = () => {};

  constructor(
    private readonly plan: TestPlan,
    private readonly host: Host,
    nodePackages: Packages,
  ) {
    this.properties = new Properties(plan.shrink, () => this.messages);
    const { tree, expect, packages } = installJest(host, nodePackages, this.properties);
    [this.tree, this.expect] = [tree, expect];
    this.loader = new Loader(host, packages, plan);
    this.loader.topLevel.onPassedOver = (fault) =>
      tree.addFailure('(code outside any test)', fault);
    this.loader.standIn = (link) => this.standIn(link);
    this.remote = new RemoteCode({
      open: () => this.ask.bind(this, this.sessions++),
      names: this.loader.names,
      clock,
      reloaded: plan.reloaded,
      spies: watchSpies(globalThis),
      fail: (error) => this.interrupt(error),
    });
  }

  run(): string {
    let isWanted = this.load();
    for (let index = 0; isWanted && index < this.declared.length; index++) {
      if (!this.willRun(index)) continue;
      let ended: { checks: number; fault?: Fault } | undefined;
      void this.runTest(index).then((outcome) => (ended = outcome));
      for (this.host.runMicrotasks(); !ended; this.host.runMicrotasks()) this.letTimePass();
      const { fault, property } = this.properties.explain(ended.fault);
      isWanted = this.report({ ended: index, checks: ended.checks, property }, fault);
    }
    const unusedProperties = this.properties.unused();
    return stringify({ finished: true, unusedProperties } satisfies TestEvent);
  }

  /** Returns whether the grader wants the run to go on. */
  private report(event: TestEvent, fault?: Fault): boolean {
    const details: Details = {
      fault,
      output: takeOutput(),
      steps: this.plan.limits.steps - stepsLeft(),
    };
    restartOutput();
    return this.exchange(`${stringify(event)}\t${stringify(details)}`, '') !== undefined;
  }

  private exchange(event: string, request: string): string | undefined {
    let line = this.host.exchange(event);
    if (line !== undefined && !line.startsWith(`${request}\t`)) {
      this.isOutOfStep = true;
      line = this.host.exchange(event);
      this.isOutOfStep = false;
    }
    return line?.slice(request.length + 1);
  }

  private ask(session: number, message: string): string {
    if (stoppedBy()) stop('steps');
    this.messages++;
    const request = stringify({ session, message } satisfies TestEvent);
    const reply = this.exchange(request, request);
    if (reply === undefined) stop('exit');
    // A test must not be able to tell implementations apart by catching a stop.
    if (isStop(reply)) stop('unavailable', (parse(reply) as Message).stopped);
    return reply;
  }

  private load(): boolean {
    try {
      allow(this.plan.limits);
      this.loader.load(this.plan.file);
      if (this.tree.tests.length > MAX_TESTS)
        stop('unavailable', `It declares more than ${MAX_TESTS} tests. Keep the ones that matter.`);
    } catch (error) {
      this.report({ declared: [], checks: 0 }, { ...faultOf(error), loading: true });
      return false;
    }
    this.tree.isClosed = true;
    this.declared = this.tree.declared();
    return this.report({ declared: this.declared, checks: this.expect.getState().assertionCalls });
  }

  private standIn({ tested, own, constants }: Extract<Link, { tested: string }>): object {
    const source = 'file' in own ? own : constants;
    return testedModule(this.remote.standInFor(tested), this.plan.tested[tested], {
      exports: () => (source && 'file' in source ? this.loadAsFarAsItGoes(source.file) : {}),
      fault: 'file' in own ? undefined : 'unavailable' in own ? own.unavailable : 'it is missing.',
    });
  }

  /**
   * Tests count whether or not the student's own code works, so an error in that code is ignored
   * here.
   */
  private loadAsFarAsItGoes(file: string): Record<string, unknown> {
    const { topLevel } = this.loader;
    const { onPassedOver } = topLevel;
    topLevel.onPassedOver = undefined;
    try {
      this.loader.load(file);
    } catch (error) {
      if (stoppedBy()) throw error;
    } finally {
      topLevel.onPassedOver = onPassedOver;
    }
    return Object(this.loader.exportsSoFar(file));
  }

  /** This is called when the test is still waiting although its promises have settled. */
  private letTimePass(): void {
    try {
      step();
      if (!clock.fireWhileWaiting(this.deadline))
        throw new Error('The test never finished: it waits for a promise, or never calls done().');
    } catch (error) {
      this.interrupt(error);
    }
  }

  private willRun(index: number): boolean {
    return this.declared[index].mode === 'run' && !this.plan.skip.includes(index);
  }

  private async runTest(index: number): Promise<{ checks: number; fault?: Fault }> {
    const test = this.tree.tests[index];
    allow(this.plan.limits);
    let fault: Fault | undefined;
    for (const block of test.blocks) {
      if (!this.opened.has(block)) this.opened.set(block, await this.attempt(block.beforeAll));
      fault ??= this.opened.get(block);
    }
    this.expect.setState({ assertionCalls: 0, expectedAssertionsNumber: null });
    fault ??= await this.attempt(test.blocks.flatMap((block) => block.beforeEach));
    fault ??= await this.attempt([test.body], test.timeout);
    const inwardOut = [...test.blocks].reverse();
    const afterwards = await this.attempt(inwardOut.flatMap((block) => block.afterEach));
    const checks = this.expect.getState().assertionCalls;
    const [miscount] = this.expect.extractExpectedAssertionsErrors();
    fault ??= afterwards ?? (miscount ? faultOf(miscount.error) : undefined);

    const next = this.nextToRun(index);
    const closing = inwardOut.filter((block) => !next?.blocks.includes(block));
    // Jest fails the whole file for a failing afterAll. Here it goes to the test that ran last.
    const atClose = await this.attempt(closing.flatMap((block) => block.afterAll));
    return { checks, fault: fault ?? atClose };
  }

  private nextToRun(index: number): Test | undefined {
    let next = index + 1;
    while (next < this.declared.length && !this.willRun(next)) next++;
    return this.tree.tests[next];
  }

  private async attempt(bodies: Body[], timeout = TIMEOUT_MS): Promise<Fault | undefined> {
    try {
      for (const body of bodies) {
        this.deadline = clock.time + timeout;
        await new Promise((resolve, reject) => {
          this.interrupt = reject;
          // With resolve(returned), a promise that never settles could not be interrupted.
          const finish = (returned?: unknown): void =>
            void Promise.resolve(returned).then(resolve, reject);
          // As in Jest, what is thrown just after `done()` still fails the test.
          if (body.length > 0) body((error) => (error ? reject(error) : finish()));
          else finish(body());
        });
      }
      return stoppedBy();
    } catch (error) {
      return faultOf(error);
    }
  }
}
