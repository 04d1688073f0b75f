// Student code may have replaced any built-in, so these are captured before it runs.
const { isArray } = Array;
const { keys } = Object;
const NativePromise = Promise;

export const { parse, stringify } = JSON;

/** Describes any value briefly, in the manner of `console.log`. */
export function describe(value: unknown, parents: unknown[] = []): string {
  if (typeof value === 'string') return stringify(value.slice(0, 200));
  if (typeof value === 'bigint') return `the BigInt ${`${value}`.slice(0, 40)}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof NativePromise) return 'a promise';
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (parents.includes(value)) return '[circular]';
  if (parents.length > 2) return '…';

  const inner = (item: unknown): string => describe(item, [...parents, value]);
  if (isArray(value)) return `[${firstFew(value, inner)}]`;
  if (value instanceof Map || value instanceof Set) return inner([...value]);
  const field = (key: string): string => `${key}: ${inner((value as never)[key])}`;
  return `{ ${firstFew(keys(value), field)} }`;
}

function firstFew<T>(items: T[], show: (item: T) => string): string {
  const shown = Array.from(items.slice(0, 30), (item) => show(item)).join(', ');
  return items.length > 30 ? `${shown}, … ${items.length - 30} more` : shown;
}
