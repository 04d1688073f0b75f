// Code meets the built-ins of ES2025 on every version of Node, and none that are newer.
import { unavailable } from './node';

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

/** Only some versions of Node have these. */
const refused = (): [owner: object | undefined, names: string][] => [
  [globalThis, 'Temporal Float16Array DisposableStack AsyncDisposableStack SuppressedError'],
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
];

function define(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function refuse(owner: object, name: string): void {
  const why = `${name} is newer than ES2025, which this course uses. Do without it.`;
  define(owner, name, unavailable(why));
}

/** `load` runs core-js. That takes longer than most tests, so it waits for the first use. */
export function evenOutBuiltIns(load: () => void): void {
  const refuseNewer = (): void => {
    const { Iterator } = globalThis as Owner;
    if (Iterator) for (const name of ['concat', 'zip', 'zipKeyed']) refuse(Iterator, name);
  };
  for (const [owner, names] of refused()) for (const name of names.split(' ')) refuse(owner!, name);
  refuseNewer();

  const missing = supplied().flatMap(([owner, names]) =>
    names
      .split(' ')
      .filter((name) => !(name in owner))
      .map((name) => ({ owner: owner as Owner, name })),
  );
  const supply = (): void => {
    for (const { owner, name } of missing) delete owner[name];
    load();
    refuseNewer();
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
