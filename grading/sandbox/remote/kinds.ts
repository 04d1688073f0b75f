// These kinds of data are copied. Each can be read as a flat list, and written from one.

export interface Kind {
  create(contents: unknown[]): object;
  read(data: never): unknown[];
  write(data: never, contents: unknown[]): void;
  /** If this is true, `read` would give these contents. It is quicker, since it makes no list. */
  holds?(data: never, contents: unknown[]): boolean;
}

type Fields = Record<string, unknown>;
type Numbers = { length: number; [index: number]: unknown };

/**
 * Jest treats a value that has one of these as a matcher or as a special collection, so with them a
 * student's answer could claim to equal anything.
 */
export const isReservedKey = (key: unknown): boolean =>
  typeof key === 'string'
    ? /^(asymmetricMatch$|\$\$typeof$|@@__IMMUTABLE)/.test(key)
    : key === Symbol.toStringTag || key === Symbol.hasInstance;

function readFields(data: Fields): unknown[] {
  const contents: unknown[] = [];
  for (const key of Object.keys(data)) contents.push(key, data[key]);
  return contents;
}

function holdsFields(data: Fields, contents: unknown[]): boolean {
  let index = 0;
  for (const key in data) {
    if (key !== contents[index] || !Object.is(data[key], contents[index + 1])) return false;
    index += 2;
  }
  return index === contents.length;
}

function writeFields(data: Fields, contents: unknown[]): void {
  for (const key of Object.keys(data)) delete data[key];
  for (let index = 0; index < contents.length; index += 2) {
    const [key, value] = [String(contents[index]), contents[index + 1]];
    if (isReservedKey(key)) continue;
    // An assignment to an inherited name, such as `__proto__`, could run a setter.
    if (!(key in data)) data[key] = value;
    else
      Object.defineProperty(data, key, {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  }
}

function readItems(data: Numbers): unknown[] {
  const contents = new Array(data.length);
  for (let index = 0; index < data.length; index++) contents[index] = data[index];
  return contents;
}

export function holdsItems(data: Numbers, contents: unknown[]): boolean {
  if (data.length !== contents.length) return false;
  for (let index = 0; index < contents.length; index++)
    if (!Object.is(data[index], contents[index])) return false;
  return true;
}

function writeItems(data: Numbers, contents: unknown[]): void {
  if (Array.isArray(data)) data.length = contents.length;
  for (let index = 0; index < contents.length; index++) data[index] = contents[index];
}

const TYPED_ARRAYS =
  'Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float32 Float64 BigInt64 BigUint64'
    .split(' ')
    .map((element) => `${element}Array`);

const typedArray = (name: string): Kind => ({
  create: ({ length }) => Reflect.construct((globalThis as Fields)[name] as typeof Array, [length]),
  read: readItems,
  write: writeItems,
});

/** The keys are the names of classes. */
export const KINDS: Record<string, Kind> = {
  Object: { create: () => ({}), read: readFields, write: writeFields, holds: holdsFields },
  Array: { create: () => [], read: readItems, write: writeItems, holds: holdsItems },
  Map: {
    create: () => new Map(),
    read: (map: Map<unknown, unknown>) => [...Map.prototype.entries.call(map)].flat(),
    write(map: Map<unknown, unknown>, contents) {
      Map.prototype.clear.call(map);
      for (let index = 0; index < contents.length; index += 2)
        Map.prototype.set.call(map, contents[index], contents[index + 1]);
    },
  },
  Set: {
    create: () => new Set(),
    read: (set: Set<unknown>) => [...Set.prototype.values.call(set)],
    write(set: Set<unknown>, contents) {
      Set.prototype.clear.call(set);
      for (const item of contents) Set.prototype.add.call(set, item);
    },
  },
  Date: {
    create: () => new Date(0),
    read: (date: Date) => [Date.prototype.getTime.call(date)],
    write: (date: Date, [time]) => void Date.prototype.setTime.call(date, time as number),
  },
  RegExp: {
    create: ([source, flags]) => new RegExp(String(source), String(flags)),
    read: ({ source, flags }: RegExp) => [source, flags],
    write() {},
  },
  Error: {
    create: () => new Error(),
    read(error: Error) {
      // The prototype may be a handle, and to ask it for anything would read this error again.
      const cause = Object.hasOwn(error, 'cause') ? error.cause : undefined;
      return [error.message, cause, ...readFields(error as never)];
    },
    write(error: Error, [message, cause, ...fields]) {
      writeFields(error as never, fields);
      const hidden = { writable: true, configurable: true };
      Object.defineProperty(error, 'message', { ...hidden, value: message });
      if (cause !== undefined) Object.defineProperty(error, 'cause', { ...hidden, value: cause });
    },
  },
  ...Object.fromEntries(TYPED_ARRAYS.map((name) => [name, typedArray(name)])),
};

/** An object with a method or a getter of its own has to stay where its `this` is. */
function holdsOnlyData(object: object): boolean {
  return Reflect.ownKeys(object).every((key) => {
    const field = Object.getOwnPropertyDescriptor(object, key)!;
    return typeof key === 'string' && 'value' in field && typeof field.value !== 'function';
  });
}

/** Returns the kind of an object that is copied, or undefined for one that crosses as a handle. */
export function kindOf(object: object, isOfProvidedClass: boolean): string | undefined {
  if (Array.isArray(object)) return 'Array';
  const prototype = Object.getPrototypeOf(object);
  if (prototype === Object.prototype || prototype === null)
    return holdsOnlyData(object) ? 'Object' : undefined;
  // The prototype of a class that extends Error is an instance of Error too.
  if (Object.hasOwn(object, 'constructor')) return undefined;
  const name = Object.prototype.toString.call(object).slice('[object '.length, -1);
  if (name !== 'Object') return Object.hasOwn(KINDS, name) ? name : undefined;
  return isOfProvidedClass ? 'Object' : undefined;
}
