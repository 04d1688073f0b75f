import { groupBy } from '../../support/group-by';

/**
 * Looks things up by id. Failing an exact match it overlooks what a spreadsheet or a typist does
 * to an id: case, leading zeros and a closing `.0`.
 */
export function idIndex<T>(items: readonly T[], idsOf: (item: T) => string[]): (id: string) => T[] {
  const pairs = items.flatMap((item) => idsOf(item).map((id) => ({ id, item })));
  const exact = groupBy(pairs, ({ id }) => id);
  const loose = groupBy(pairs, ({ id }) => loosely(id));
  return (id) => {
    const found = id === '' ? [] : (exact.get(id) ?? loose.get(loosely(id)) ?? []);
    return [...new Set(found.map(({ item }) => item))];
  };
}

function loosely(id: string): string {
  return id
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/^0*(\d+)([.,]0+)?$/, '$1');
}
