// Finds the containers in a value, whatever they are made of: arrays, linked lists, maps or strings.
import type { Change, Item } from '../notes';

const MAX_DEPTH = 3;
const MAX_ITEMS = 200;
const MAX_FIELDS = 16;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const fieldsOf = (value: object): [string, unknown][] =>
  value instanceof Map || value instanceof Set
    ? [...value.entries()].map(([key, item], index) => [
        `${value instanceof Map ? key : index}`,
        item,
      ])
    : Object.entries(value);

/**
 * Lists the followed numbers (see `Notes.least`) that can be reached from a value, in order. A
 * node's own come before those of its links.
 */
function itemsIn(value: unknown, least: number, seen: Set<object>, items: Item[] = []): Item[] {
  if (typeof value === 'number' && value >= least) items.push(value);
  if (typeof value === 'string' && value.length >= `${least}`.length)
    items.push(...(value.match(/\d+/g) ?? []).map(Number).filter((each) => each >= least));
  if (!isObject(value) || seen.has(value) || items.length > MAX_ITEMS || seen.size > MAX_ITEMS)
    return items;
  seen.add(value);
  const fields = Array.isArray(value)
    ? value.slice(0, MAX_ITEMS)
    : fieldsOf(value).map(([, field]) => field);
  for (const field of fields) if (!isObject(field)) itemsIn(field, least, seen, items);
  for (const field of fields) if (isObject(field)) itemsIn(field, least, seen, items);
  return items;
}

/** Every position keeps its place, since an index may say where the items in use begin. */
function itemsOfArray(array: unknown[], least: number): Item[] {
  return Array.from(array.slice(0, MAX_ITEMS), (item) => {
    if (typeof item === 'number') return item >= least ? item : `${item}`;
    const inside = itemsIn(item, least, new Set());
    if (Array.isArray(item)) return `[${inside.join(' ')}]`;
    return inside.length === 1
      ? inside[0]
      : isObject(item)
        ? 'an object'
        : `${typeof item === 'string' ? JSON.stringify(item.slice(0, 12)) : item}`;
  });
}

/** Reports the value and its fields, each by its path: as items, as a small number, or as nothing. */
export function containersIn(
  value: unknown,
  path: string,
  least: number,
  report: (path: string, value: Change['value'] | undefined) => void,
  depth = 0,
): void {
  // A class holds its static fields.
  const isClass = typeof value === 'function' && depth === 0;
  if (typeof value === 'number') return value < least ? report(path, value) : undefined;
  if (Array.isArray(value)) report(path, itemsOfArray(value, least));
  else if (!isClass) {
    const items = itemsIn(value, least, new Set());
    report(path, items.length > 0 ? items : undefined);
  }
  if (depth >= MAX_DEPTH || !(isObject(value) || isClass)) return;
  if (Array.isArray(value)) {
    if (value.length <= 4)
      value.forEach(
        (item, index) =>
          isObject(item) && containersIn(item, `${path}[${index}]`, least, report, depth + 1),
      );
    return;
  }
  for (const [name, field] of fieldsOf(value as object).slice(0, MAX_FIELDS))
    containersIn(field, `${path}.${name}`, least, report, depth + 1);
}
