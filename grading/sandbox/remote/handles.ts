// A handle is a proxy that asks the other side to do what is done to it. Both halves are here.
import { isReservedKey } from './kinds';

export type Request = (op: string, ...operands: unknown[]) => unknown;
export type Operations = Record<string, (...operands: never[]) => unknown>;

type Callable = (...args: unknown[]) => unknown;

const ACCESSORS: PropertyKey[] = ['__proto__', 'caller', 'arguments'];

/**
 * Each side uses its own `call`, `bind`, `toString` and the like. So a handle never leads to the
 * other side's built-ins, or to the source of a function.
 */
const baseOf = (target: unknown): object =>
  typeof target === 'function' ? Function.prototype : Object.prototype;

export function newHandle(isFunction: boolean, request: Request): object {
  // A bound function has no fixed properties, so the proxy is free to report the real one's.
  const blank = isFunction ? function () {}.bind(null) : {};
  const handle: object = new Proxy(blank, {
    apply: (_, self, args) => request('call', handle, self, ...args),
    construct: (_, args, subclass) => request('new', handle, subclass, ...args) as object,
    get(_, key, receiver) {
      const isAsked = !isReservedKey(key) && !ACCESSORS.includes(key);
      const value = isAsked ? request('get', handle, key, receiver) : undefined;
      return value === undefined ? Reflect.get(baseOf(blank), key, receiver) : value;
    },
    set: (_, key, value, receiver) =>
      receiver === handle
        ? (request('set', handle, key, value) as boolean)
        : Reflect.set({}, key, value, receiver),
    defineProperty: (_, key, { value }) => request('set', handle, key, value) as boolean,
    deleteProperty: (_, key) => request('delete', handle, key) as boolean,
    has: (_, key) => !isReservedKey(key) && (request('has', handle, key) as boolean),
    ownKeys: () => request('keys', handle) as string[],
    getOwnPropertyDescriptor(_, key) {
      const kind = request('describe', handle, key) as string | undefined;
      if (kind === undefined) return undefined;
      const common = { enumerable: kind.startsWith('enumerable'), configurable: true };
      if (kind.endsWith('value'))
        return { ...common, value: Reflect.get(handle, key), writable: true };
      // A getter must not run yet: on a prototype, it would not find an instance's fields.
      return {
        ...common,
        get() {
          return Reflect.get(handle, key, this);
        },
      };
    },
    getPrototypeOf: () => request('prototype', handle) as object | null,
  });
  return handle;
}

/** A test may do these things to an object of the code's. The first operand is that object. */
export const ON_CODE = {
  call: (target: Callable, self: unknown, ...args: unknown[]) => Reflect.apply(target, self, args),
  new: (target: Callable, subclass: Callable, ...args: unknown[]) =>
    Reflect.construct(target, args, subclass),
  get(target: object, key: PropertyKey, receiver: unknown): unknown {
    if (ACCESSORS.includes(key)) return undefined;
    const value = Reflect.get(target, key, receiver);
    const isInherited = key !== 'constructor' && value === Reflect.get(baseOf(target), key);
    return isInherited ? undefined : value;
  },
  set: (target: object, key: PropertyKey, value: unknown) => Reflect.set(target, key, value),
  delete: (target: object, key: PropertyKey) => Reflect.deleteProperty(target, key),
  has: (target: object, key: PropertyKey) => Reflect.has(target, key),
  keys: (target: object) => Reflect.ownKeys(target),
  describe(target: object, key: PropertyKey): string | undefined {
    const property = Object.getOwnPropertyDescriptor(target, key);
    if (!property) return undefined;
    return `${property.enumerable ? 'enumerable' : 'hidden'} ${'value' in property ? 'value' : 'getter'}`;
  },
  prototype: (target: object) => Object.getPrototypeOf(target),
} satisfies Operations;

const isMock = (target: object): boolean => '_isMockFunction' in target;

/** A key is checked before it is used, because an object could turn into another key on each use. */
const isOpenKey = (key: unknown): key is PropertyKey =>
  (typeof key === 'string' || typeof key === 'symbol') &&
  key !== 'constructor' &&
  !ACCESSORS.includes(key);

const canChange = (target: object, key: unknown): key is PropertyKey =>
  typeof target !== 'function' && isOpenKey(key);

/** The code may use what a test lends it, but cannot reach the test's classes or a mock's records. */
export const ON_TEST = {
  ...ON_CODE,
  get: (target: object, key: unknown, receiver: unknown) =>
    isOpenKey(key) && (!isMock(target) || key === 'length' || key === 'name')
      ? ON_CODE.get(target, key, receiver)
      : undefined,
  set: (target: object, key: unknown, value: unknown) =>
    canChange(target, key) && ON_CODE.set(target, key, value),
  delete: (target: object, key: unknown) => canChange(target, key) && ON_CODE.delete(target, key),
  prototype: baseOf,
} satisfies Operations;
