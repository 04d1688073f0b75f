import { type Answer, TEST_FILE, type TestPlan } from '../protocol';
import { halt, spend } from './guard';
import { print } from './output';
import type { Host } from './runtime';
import { parse, stringify } from './values';

const STEPS_PER_CALL = 2000;
const STEPS_PER_ITEM = 5;
const { isArray } = Array;

type Table = Record<PropertyKey, unknown>;

/** The student's own file, which is loaded only if a test uses more of it than the subject. */
export interface OwnFile {
  exports(): Table;
  /** Set if the file cannot be used. `exports` then has its constants at most. */
  fault?: string;
}

/**
 * What a test file imports in place of an implementation. Calls are answered by the grader, in
 * another process, so there is no source to read and nothing but results to tell two apart by.
 */
export class Subject {
  calls = 0;
  private readonly owner: string;
  private readonly method: string;
  private next: { argument: unknown; expected: number } | undefined;
  private isReadingAhead = false;

  constructor(
    plan: TestPlan,
    private readonly host: Host,
    private readonly areAsProvided: (test: unknown, expect: unknown) => boolean,
  ) {
    [this.owner, this.method] = plan.subject;
  }

  /** The student's module, with the grader's method in place of theirs however it is reached. */
  inPlaceOf(file: OwnFile): object {
    const { owner, method } = this;
    let loaded: Table | undefined;
    const exported = (): Table => (loaded ??= this.redirected(file.exports()));
    const lacking = (name: string): undefined =>
      file.fault && !this.isReadingAhead
        ? halt('unavailable', `It uses ${name}, but ${file.fault}`)
        : undefined;
    const own = (key: string): unknown => exported()[key] ?? lacking(key);
    const ownClass = (use: string): Table =>
      (exported()[owner] ?? exported().default ?? lacking(use) ?? exported()) as Table;

    const theClass: object = new Proxy(
      Object.assign(function () {}, { [method]: this.call }),
      {
        construct: (_, args) => Reflect.construct(ownClass(`new ${owner}()`) as never, args),
        get(target, key) {
          if (typeof key === 'symbol' || key in target) return Reflect.get(target, key);
          return key === owner ? theClass : ownClass(`${owner}.${key}`)[key];
        },
      },
    );
    const fixed: Table = {
      [owner]: theClass,
      default: theClass,
      [method]: this.call,
      __esModule: true,
    };
    const get = (_: object, key: string | symbol): unknown =>
      key in fixed || typeof key === 'symbol' || key === 'then' ? fixed[key] : own(key);
    return new Proxy(
      {},
      {
        get,
        ownKeys: () => [...new Set([owner, ...Object.keys(exported())])],
        getOwnPropertyDescriptor: (_, key) => ({
          get: () => get(_, key),
          enumerable: true,
          configurable: true,
        }),
      },
    );
  }

  /** The compiler puts this around the argument of a call whose expected answer it can see. */
  readonly expecting = (argument: unknown, read: () => unknown[]): unknown => {
    this.next = undefined;
    this.isReadingAhead = true;
    try {
      const { 0: test, 1: expect, 2: called, 3: expected } = read();
      const isKnown = this.areAsProvided(test, expect) && called === this.call;
      if (isKnown && typeof expected === 'number') this.next = { argument, expected };
    } catch {
      // A name that is not there fails the test by itself, in its own place.
    }
    this.isReadingAhead = false;
    return argument;
  };

  /** Makes the student's own helpers call the grader's method too. */
  private redirected(exports: Table): Table {
    for (const holder of [exports[this.owner], exports.default] as (Table | undefined)[]) {
      for (const each of [holder, holder?.prototype] as (Table | undefined)[]) {
        if (each?.[this.method]) Reflect.set(each, this.method, this.call);
      }
    }
    return exports;
  }

  private readonly call = (argument: unknown): unknown => {
    const expected = this.next && this.next.argument === argument ? this.next.expected : null;
    this.next = undefined;
    const items = isArray(argument) ? argument.length : 0;
    if (items > TEST_FILE.items) {
      halt('unavailable', `It passes an array of more than ${TEST_FILE.items} items.`);
    }
    spend(STEPS_PER_CALL + STEPS_PER_ITEM * items);
    const question = `{"ask":${asJson(argument)},"expected":${asJson(expected)}}`;
    const answer: Answer = parse(this.host.ask(question));
    this.calls++;
    if ('refused' in answer) return halt('unavailable', answer.refused);
    if (answer.output) print(() => answer.output!);
    if ('error' in answer) throw new Error(answer.error);
    overwrite(argument, answer.argumentAfter);
    return answer.value;
  };
}

function asJson(value: unknown): string {
  try {
    return stringify(value) ?? 'null';
  } catch {
    // A BigInt or a circular value, which the grader refuses as it does null.
    return 'null';
  }
}

function overwrite(array: unknown, items: unknown): void {
  if (!isArray(array) || !isArray(items)) return;
  // On a frozen array this throws, as the implementation itself would have.
  array.length = items.length;
  items.forEach((item, index) => (array[index] = item));
}
