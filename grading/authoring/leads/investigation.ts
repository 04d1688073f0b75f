// All that is worked out about one failing part, once, for its leads and its repair.
import type { Edit } from '../../inspect/edit';
import { LIKELIHOOD } from '../../inspect/likelihood';
import { showLocation } from '../../results/result';
import type { Problem } from '../../run/student-code';
import type { Difference } from '../exercise';
import { type Candidate, candidatesOf, locationOfEdit, narrow } from './edit-search';
import type { Gathered } from './evidence';
import { linesThatRan } from './lines-that-ran';

/** A fault that only long runs show is one of counting. */
const COUNTS = /\d{3}|\d_\d|\+\+|--|[+-]= *1|[+-] 1\b|[^=]= *[01]\b|limit|max/i;

export interface Investigation<Probe> {
  evidence: Gathered<Probe>;
  /** Set if the file as a whole cannot be used. */
  unusable?: Problem;
  difference?: Difference<Probe>;
  /** The edits that help, the best first. Where the `rules` are known, fewer have to be tried. */
  search(rules?: string[]): Promise<Candidate[]>;
}

/** The notes come from the student's side, so they can have any shape. */
function unlessMalformed(error: Error): undefined {
  if (error.name !== 'TypeError') throw error;
}

export async function investigate<Probe>(
  evidence: Gathered<Probe>,
  unusable: Problem | undefined,
): Promise<Investigation<Probe>> {
  const { exercise, wrong } = evidence;
  if (wrong.length === 0 || unusable?.isHopeless)
    return { evidence, unusable, search: async () => [] };
  const difference = unusable ? undefined : await exercise.watch?.(evidence).catch(unlessMalformed);
  const target = difference?.shown ?? wrong[0];

  let all: Promise<Edit[]> | undefined;
  const searches: Record<string, Promise<Candidate[]>> = {};
  async function search(rules: string[] = []): Promise<Candidate[]> {
    const every = await (all ??= unusable
      ? Promise.resolve(editsToLoad(evidence, unusable))
      : editsFor(evidence, target.probe));
    const isWanted =
      unusable || evidence.isCostly(target) ? undefined : await aboutRules(evidence, rules);
    const edits = isWanted ? every.filter(isWanted) : every;
    const key = edits.length === every.length ? '' : rules.join();
    return (searches[key] ??= candidatesOf(evidence, edits).then((found) =>
      narrow(evidence, found, target),
    ));
  }
  return { evidence, unusable, difference, search };
}

function editsToLoad<Probe>(
  { exercise, inspection }: Gathered<Probe>,
  { location }: Problem,
): Edit[] {
  const { target, entry } = exercise;
  if (!location) return entry ? inspection.exportEdits(target.file, entry.owner, entry.method) : [];
  const onItsLine = inspection
    .smallEdits([location])
    .filter(({ lines }) => lines.includes(location.line));
  // Nothing can be switched in a file that does not load.
  return [...inspection.syntaxEdits(location), ...onItsLine].map((edit) => ({
    ...edit,
    patches: edit.patches.map(({ start, end, text }) => ({ start, end, text })),
  }));
}

async function editsFor<Probe>(evidence: Gathered<Probe>, probe: Probe): Promise<Edit[]> {
  const { inspection, student } = evidence;
  const ran = await linesThatRan(evidence, [probe]);
  const edits = inspection.smallEdits(ran.length > 0 ? ran : undefined);
  if (!evidence.isCostly({ probe, expected: '' })) return edits;
  return edits.filter(({ file, lines, patches }) =>
    COUNTS.test(student.files[file].split('\n')[lines[0] - 1] + patches[0].text),
  );
}

/** Tells the edits that could be about these rules, if their lines are known. */
async function aboutRules<Probe>(
  evidence: Gathered<Probe>,
  rules: string[],
): Promise<((edit: Edit) => boolean) | undefined> {
  const likely = [];
  for (const rule of rules)
    likely.push(...((await evidence.exercise.linesFor?.(rule, evidence)) ?? []));
  const places = new Set(likely.map(showLocation));
  if (places.size === 0) return undefined;
  // A wrong number is often far from where it does its harm.
  const isNumber = ({ patches: [{ text }] }: Edit): boolean =>
    /^\(?-?\d+\)?$|[+-]= *\d+$/.test(text);
  return (edit) =>
    edit.likelihood > LIKELIHOOD.ordinary ||
    isNumber(edit) ||
    places.has(showLocation(locationOfEdit(edit)));
}
