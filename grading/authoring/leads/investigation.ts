// All that is worked out about one failing part, once, for its leads and its repair.
import type { Edit } from '../../inspect/edit';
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

/** A fault that only long runs show is one of counting. */
const COUNTS = /\d{3}|\d_\d|\+\+|--|[+-]= *1|[+-] 1\b|[^=]= *[01]\b|limit|max/i;

export async function investigate<Probe>(
  evidence: Gathered<Probe>,
  unusable: Problem | undefined,
): Promise<Investigation<Probe>> {
  const { exercise, inspection, wrong } = evidence;
  if (wrong.length === 0 || unusable?.isHopeless) return { evidence, unusable, candidates: [] };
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
      candidates: await narrow(evidence, await candidatesOf(evidence, apart), wrong[0]),
    };
  }

  // The notes come from the student's side, and feedback that fails must not cost a repair.
  const difference = await exercise.watch?.(evidence).catch(() => undefined);
  const target = difference?.shown ?? wrong[0];
  const [{ notes }] = await evidence.watch([target.probe]);
  const ran = Object.keys(notes.ran ?? {}).flatMap(
    (site): Location | [] => evidence.placeOf(Number(site)) ?? [],
  );
  const counts = ({ file, lines, patches }: Edit): boolean =>
    COUNTS.test(evidence.student.files[file].split('\n')[lines[0] - 1] + patches[0].text);
  const edits = inspection
    .smallEdits(ran.length > 0 ? ran : undefined)
    .filter((edit) => !evidence.isCostly(target) || counts(edit));
  return {
    evidence,
    difference,
    candidates: await narrow(evidence, await candidatesOf(evidence, edits), target),
  };
}
