import { groupBy } from '../../support/group-by';
import { hashOf } from '../../support/hash';

/** Gives each id a file name that is safe and unique on every operating system. */
export function fileNames(ids: string[]): Map<string, string> {
  const alike = groupBy(ids, (id) => id.toLowerCase());
  return new Map(
    ids.map((id) => {
      const safe = id
        .slice(0, 60)
        .replace(/[^\p{L}\p{N} @+(),._-]|^[. ]|[. ]$/gu, '_')
        .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, '_');
      if (safe === id && alike.get(id.toLowerCase())?.length === 1) return [id, id];
      return [id, `${safe}~${hashOf(id).slice(0, 12)}`];
    }),
  );
}
