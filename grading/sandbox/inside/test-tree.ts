// Supplies Jest's `describe`, `test` and hooks. They only collect, and test-file.ts runs what they
// collect.
import type { DeclaredTest, Fault } from '../protocol';
import { allow, faultOf, limitsLeft, stopWith } from './guard';
import type { JestKit } from './jest/kit';
import { only } from './node';

export type Body = (done?: (error?: unknown) => void) => unknown;
export type Hook = 'beforeAll' | 'beforeEach' | 'afterEach' | 'afterAll';
type Mode = 'skip' | 'only' | 'todo' | undefined;

export interface Block extends Record<Hook, Body[]> {
  name: string;
  mode: Mode;
}

export interface Test {
  name: string;
  mode: Mode;
  body: Body;
  /** The blocks go from the outermost to the innermost. */
  blocks: Block[];
  timeout?: number;
  loadFault?: Fault;
}

/** The other blocks are still declared after one has used up the limits. */
const AFTER_A_RUNAWAY = { steps: 1_000_000, cpuMs: 100 };

function newBlock(name: string, mode: Mode): Block {
  return { name, mode, beforeAll: [], beforeEach: [], afterEach: [], afterAll: [] };
}

const nameOf = (title: unknown): string => (typeof title === 'function' ? title.name : `${title}`);

export const unsupported = (name: string): string =>
  `It uses ${name}, which is outside the part of Jest that the grader supports.`;

export class TestTree {
  readonly tests: Test[] = [];
  isClosed = false;
  private blocks = [newBlock('', undefined)];

  constructor(private readonly each: JestKit['each']) {}

  /**
   * Returns each test's full name, and whether it runs. A `.only` is taken to have been left by
   * accident.
   */
  declared(): DeclaredTest[] {
    return this.tests.map((test) => {
      const path = [...test.blocks.slice(1), test];
      const has = (mode: Mode): boolean => path.some((each) => each.mode === mode);
      return {
        name: path
          .map((each) => each.name)
          .join(' › ')
          .slice(0, 200),
        mode: test.mode === 'todo' ? 'todo' : has('skip') ? 'skip' : 'run',
        isOnly: has('only') || undefined,
        loadFault: test.loadFault?.kind,
      };
    });
  }

  globals(): Record<string, unknown> {
    const test = this.family('test', (mode) => this.addTest.bind(this, mode));
    const describe = this.family('describe', (mode) => this.addBlock.bind(this, mode));
    const hook = (kind: Hook) => (body: Body) => void this.blocks.at(-1)![kind].push(body);
    return {
      test,
      it: test,
      xtest: test.skip,
      xit: test.skip,
      fit: test.only,
      describe,
      xdescribe: describe.skip,
      fdescribe: describe.only,
      beforeAll: hook('beforeAll'),
      beforeEach: hook('beforeEach'),
      afterEach: hook('afterEach'),
      afterAll: hook('afterAll'),
    };
  }

  /** Declares a test that repeats a fault from outside any test, so that the student sees it. */
  addFailure(name: string, fault: Fault): void {
    if (this.isClosed) return;
    const body = (): never => stopWith(fault);
    this.tests.push({ name, mode: undefined, body, blocks: this.blocks, loadFault: fault });
  }

  private family(
    name: string,
    declare: (mode: Mode) => (title: unknown, body: Body) => void,
  ): Record<string, unknown> {
    const withEach = (mode: Mode): object => {
      const declareOne = declare(mode);
      return Object.assign(declareOne, { each: this.each(declareOne, name === 'test') });
    };
    // A test that cannot run still gets declared, so that the student sees it named.
    const refusing = (variant: string): object => {
      const { refuse } = only({} as { refuse: Body }, () => unsupported(`${name}.${variant}`));
      const declareOne = (title: unknown): void => this.addTest(undefined, title, () => refuse());
      return Object.assign(declareOne, { each: () => declareOne });
    };
    const variants = { skip: withEach('skip'), only: withEach('only'), todo: declare('todo') };
    const refused = { failing: refusing('failing') };
    const concurrent = Object.assign(withEach(undefined), variants);
    return Object.assign(withEach(undefined), variants, refused, { concurrent });
  }

  private addTest(mode: Mode, title: unknown, body: Body, timeout?: number): void {
    if (this.isClosed) throw new Error('Tests cannot be nested. Move this one out of the other.');
    this.tests.push({ name: nameOf(title), mode, body, blocks: this.blocks, timeout });
  }

  private addBlock(mode: Mode, title: unknown, body: Body): void {
    const outer = this.blocks;
    this.blocks = [...outer, newBlock(nameOf(title), mode)];
    try {
      body();
    } catch (error) {
      // Jest would give up on the file. Here the other tests still count.
      this.addFailure('(the describe block itself)', faultOf(error));
      const left = limitsLeft();
      allow(left.steps > 0 && left.cpuMs > 0 ? left : AFTER_A_RUNAWAY);
    } finally {
      this.blocks = outer;
    }
  }
}
