// All that is worked out about one failing part, once, for its leads and its repair.
import type { Location } from '../../results/result';
import type { Problem } from '../../run/student-code';
import type { Difference } from '../exercise';
import { type Candidate, candidatesOf, narrow } from './edit-search';
import type { Gathered } from './evidence';

export interface Investigation<Probe> {
  evidence: Gathered<Probe>;
  /** Set if the file as a whole cannot be used. */
  unusable?: Problem;
  difference?: Difference<Probe>;
  /** The best first. */
  candidates: Candidate[];
}

/** `earlier` drew on fewer cases. What it found is tried again on these, which is much quicker. */
export async function investigate<Probe>(
  evidence: Gathered<Probe>,
  unusable: Problem | undefined,
  earlier?: Investigation<Probe>,
): Promise<Investigation<Probe>> {
  const { exercise, inspection, wrong } = evidence;
  if (wrong.length === 0) return { evidence, candidates: [] };
  if (unusable) {
    const { location } = unusable;
    const { file } = exercise.target;
    const edits = location
      ? [
          ...inspection.syntaxEdits(location),
          ...inspection.smallEdits([location]).filter(({ lines }) => lines.includes(location.line)),
        ]
      : exercise.entry
        ? inspection.exportEdits(file, exercise.entry.owner, exercise.entry.method)
        : [];
    // Nothing can be switched in a file that does not load.
    const apart = edits.map((edit) => ({
      ...edit,
      patches: edit.patches.map((patch) => ({ ...patch, node: undefined })),
    }));
    return {
      evidence,
      unusable,
      candidates: await narrow(
        evidence,
        earlier?.candidates ?? (await candidatesOf(evidence, apart)),
        wrong[0],
      ),
    };
  }
  if (earlier && earlier.evidence.wrong.length > 0) {
    const target = earlier.difference?.shown ?? earlier.evidence.wrong[0];
    return { ...earlier, evidence, candidates: await narrow(evidence, earlier.candidates, target) };
  }

  // The notes come from the student's side, and feedback that fails must not cost a repair.
  const difference = await exercise.watch?.(evidence).catch(() => undefined);
  const target = difference?.shown ?? wrong[0];
  const [{ notes }] = await evidence.watch([target.probe]);
  const ran = Object.keys(notes.ran ?? {}).flatMap(
    (site): Location | [] => evidence.placeOf(Number(site)) ?? [],
  );
  const edits = inspection.smallEdits(ran.length > 0 ? ran : undefined);
  return {
    evidence,
    difference,
    candidates: await narrow(evidence, await candidatesOf(evidence, edits), target),
  };
}
