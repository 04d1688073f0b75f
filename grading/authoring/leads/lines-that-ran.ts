import { type Location, showLocation } from '../../results/result';
import type { Evidence } from '../exercise';

export type RanLine = Location & { code: string };

/** The lines that run on some of the probes, in the order of the text, but for those `known`. */
export async function linesThatRan<Probe>(
  evidence: Evidence<Probe>,
  probes: Probe[],
  known: Location[] = [],
): Promise<RanLine[]> {
  const runs = await evidence.watch(probes);
  const places = runs
    .flatMap(({ notes }) => Object.keys(notes.ran ?? {}))
    .flatMap((site) => evidence.locationOf(Number(site)) ?? []);
  const lines = new Map(places.map((place) => [showLocation(place), place]));
  for (const place of known) lines.delete(showLocation(place));
  return [...lines.values()]
    .sort((one, other) => one.line - other.line)
    .map((place) => ({
      ...place,
      code: evidence.student.files[place.file].split('\n')[place.line - 1]?.trim() ?? '',
    }));
}
