// Jest's `expect` takes longer to load, and to call, than most test files take to run. So this one
// compares two whole numbers or two booleans itself, in Jest's words, and leaves all else to Jest's.
import type { Expect } from 'expect';
import type { JestKit } from './jest/kit';

const EQUALITIES: Record<PropertyKey, string | undefined> = Object.assign(Object.create(null), {
  toBe: 'Object.is equality',
  toEqual: 'deep equality',
  toStrictEqual: 'deep equality',
});
const MODIFIERS: PropertyKey[] = ['not', 'resolves', 'rejects'];
const { is } = Object;
const { isSafeInteger } = Number;

const isPlain = (value: unknown): boolean =>
  typeof value === 'boolean' || (isSafeInteger(value) && !is(value, -0));

export class Assertions {
  readonly expect: Expect;
  private jest: Expect | undefined;
  /** The file has reached for more than a matcher, as `expect.extend` does, which may change any. */
  private isExtended = false;
  private ownCount = 0;

  constructor(
    private readonly kit: () => JestKit,
    private readonly matchers: Record<string, () => never>,
  ) {
    const expect = (...args: unknown[]): unknown =>
      // Jest has its own complaint about a second argument.
      args.length > 1 ? Reflect.apply(this.load(), undefined, args) : this.about(args[0], []);
    this.expect = new Proxy(expect, {
      get: (own, key) => {
        if (key in own || key === '__esModule') return Reflect.get(own, key);
        this.isExtended = true;
        return Reflect.get(this.load(), key);
      },
    }) as Expect;
  }

  isAsProvided(expect: unknown): boolean {
    return expect === this.expect && !this.isExtended;
  }

  beginTest(): void {
    this.ownCount = 0;
    this.jest?.setState({ assertionCalls: 0, expectedAssertionsNumber: null });
  }

  /** How many the test made, and the error if it had announced another number. */
  endTest(): { count: number; miscount?: unknown } {
    const { jest, ownCount } = this;
    if (!jest) return { count: ownCount };
    const count = jest.getState().assertionCalls + ownCount;
    jest.setState({ assertionCalls: count });
    return { count, miscount: jest.extractExpectedAssertionsErrors()[0]?.error };
  }

  private load(): Expect {
    if (!this.jest) (this.jest = this.kit().expect()).extend(this.matchers);
    return this.jest;
  }

  private about(actual: unknown, modifiers: PropertyKey[]): object {
    const get = (_: object, name: PropertyKey): unknown => {
      if (MODIFIERS.includes(name)) return this.about(actual, [...modifiers, name]);
      const byJest = (): unknown => this.kit().matcher(this.load(), actual, modifiers, name);
      if (modifiers.length > 0 || !EQUALITIES[name] || this.isExtended) return byJest();
      return (...args: unknown[]): unknown => {
        const [expected] = args;
        if (!isPlain(actual) || !isPlain(expected) || typeof actual !== typeof expected)
          return Reflect.apply(byJest() as () => void, undefined, args);
        this.ownCount++;
        if (actual === expected) return undefined;
        const heading = `expect(received).${name as string}(expected) // ${EQUALITIES[name]}`;
        const message = `${heading}\n\nExpected: ${expected}\nReceived: ${actual}`;
        const matcherResult = { actual, expected, message, name, pass: false };
        throw Object.assign(new Error(message), { matcherResult });
      };
    };
    return new Proxy({}, { get });
  }
}
