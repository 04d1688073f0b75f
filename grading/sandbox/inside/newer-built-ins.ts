// Gives code the built-ins of ES2025 on every version of Node, and none that are newer.

type Owner = Record<string, unknown>;

const ITERATOR_HELPERS = 'map filter take drop flatMap reduce toArray forEach some every find';
const SET_METHODS =
  'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom';

const iteratorPrototype = (): object => Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** An older Node lacks some of these, and `supplied-built-ins.js` then brings them from core-js. */
const supplied = (): [owner: object, names: string][] => [
  [Object, 'groupBy'],
  [Map, 'groupBy'],
  [Array, 'fromAsync'],
  [Promise, 'withResolvers try'],
  [RegExp, 'escape'],
  [Set.prototype, SET_METHODS],
  [iteratorPrototype(), ITERATOR_HELPERS],
  [globalThis, 'Iterator'],
];

/** Only some versions of Node have these, so they are removed. */
const REFUSED: [owner: object, names: string][] = [
  [globalThis, 'Temporal Float16Array DisposableStack AsyncDisposableStack SuppressedError'],
  [globalThis, '__core-js_shared__'],
  [Math, 'f16round sumPrecise'],
  [Error, 'isError'],
  [JSON, 'rawJSON isRawJSON'],
  [Map.prototype, 'getOrInsert getOrInsertComputed'],
  [WeakMap.prototype, 'getOrInsert getOrInsertComputed'],
  [Uint8Array, 'fromBase64 fromHex'],
  [Uint8Array.prototype, 'toBase64 toHex setFromBase64 setFromHex'],
  [ArrayBuffer.prototype, 'transfer transferToFixedLength'],
  [DataView.prototype, 'getFloat16 setFloat16'],
  [Date.prototype, 'toTemporalInstant'],
  [Intl, 'DurationFormat'],
  [iteratorPrototype(), 'chunks windows includes join'],
];

function define(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** Explains an error that comes from using a built-in which has been removed. */
export function adviceOnNewer(message: string): string {
  const name = /(\w+) is not (a function|a constructor|defined)$/.exec(message)?.[1] ?? '';
  const isRefused = REFUSED.some(([, names]) => names.split(' ').includes(name));
  return isRefused
    ? `\n${name} is newer than ES2025, which this course uses. Write your code without it.`
    : '';
}

function removeNewer(): void {
  const iterator = Object.getOwnPropertyDescriptor(globalThis, 'Iterator')?.value ?? {};
  for (const [owner, names] of [...REFUSED, [iterator, 'concat zip zipKeyed']])
    for (const name of names.split(' ')) delete owner[name];
}

/** `load` runs core-js. That takes longer than most tests, so it waits for the first use. */
export function normalizeBuiltIns(load: () => void): void {
  removeNewer();
  const missing = supplied().flatMap(([owner, names]) =>
    names
      .split(' ')
      .filter((name) => !(name in owner))
      .map((name) => ({ owner: owner as Owner, name })),
  );
  const supply = (): void => {
    for (const { owner, name } of missing) delete owner[name];
    load();
    removeNewer();
  };
  for (const { owner, name } of missing) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => (supply(), owner[name]),
      set(value) {
        define(this, name, value);
      },
    });
  }
}
