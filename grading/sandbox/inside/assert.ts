// The common functions of node:assert.
import { describe } from './values';

export function isDeepStrictEqual(left: unknown, right: unknown): boolean {
  if (typeof left !== 'object' || typeof right !== 'object' || !left || !right)
    return Object.is(left, right);
  if (Object.getPrototypeOf(left) !== Object.getPrototypeOf(right)) return false;
  if (left instanceof Map || left instanceof Set) {
    const [ours, theirs] = [[...left], [...(right as Set<unknown>)]];
    return (
      ours.length === theirs.length &&
      ours.every((one) => theirs.some((other) => isDeepStrictEqual(one, other)))
    );
  }
  const keys = Object.keys(left) as never[];
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => key in right && isDeepStrictEqual(left[key], right[key]))
  );
}

function ok(holds: unknown, message?: unknown): void {
  if (holds) return;
  if (message instanceof Error) throw message;
  throw Object.assign(new Error(`${message ?? 'Assertion failed'}`), { name: 'AssertionError' });
}

function comparing(holds: (left: unknown, right: unknown) => boolean, wanted: boolean) {
  return (left: unknown, right: unknown, message?: unknown): void => {
    if (holds(left, right) === wanted) return;
    ok(false, message ?? `${describe(left)} ${wanted ? 'is not' : 'is'} ${describe(right)}`);
  };
}

function throws(run: () => void): void {
  try {
    run();
  } catch {
    return;
  }
  ok(false, 'Missing expected exception.');
}

export function createAssert(): object {
  const loosely = (left: unknown, right: unknown): boolean => left == right;
  const assert = Object.assign((holds: unknown, message?: unknown) => ok(holds, message), {
    ok,
    fail: (message?: unknown) => ok(false, message),
    equal: comparing(loosely, true),
    notEqual: comparing(loosely, false),
    strictEqual: comparing(Object.is, true),
    notStrictEqual: comparing(Object.is, false),
    deepEqual: comparing(isDeepStrictEqual, true),
    deepStrictEqual: comparing(isDeepStrictEqual, true),
    notDeepStrictEqual: comparing(isDeepStrictEqual, false),
    throws,
    doesNotThrow: (run: () => void) => void run(),
  });
  return Object.assign(assert, { strict: assert });
}
