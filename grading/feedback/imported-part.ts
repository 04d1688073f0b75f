// A part can fail because of a mistake in another part that it imports. Its own lines are then not
// to blame, and the other part's repair serves it too.
import { isTrap } from '../inspect/likelihood';
import { type Case, type Evidence, firstDifference } from './evidence';
import type { Investigation } from './investigation';
import { isFlawless } from './scorer';
import { limitsFor, type Mutant, Trials } from './trials';

function getsFurther(evidence: Evidence, shown: Case, mutant: Mutant): boolean {
  const { code, part } = evidence;
  if (mutant.code.problemWith(part.file)) return false;
  if (code.problemWith(part.file)) return true;
  if (shown.differsAt === undefined) return false;
  const { session } = shown;
  const [answers] = new Trials().run([{ mutant, session, limits: limitsFor(evidence)(shown) }]);
  return !!answers && (firstDifference(session, answers) ?? answers.length) > shown.differsAt;
}

/** `others` are the investigations of the parts that this one imports. */
export function mistakeInImportedPart(
  evidence: Evidence,
  shown: Case,
  others: Investigation[],
): Investigation | undefined {
  for (const { evidence: other, search, isObstacle } of others) {
    const best = search.candidates.find(
      (each) => !each.edit.misleads && (isObstacle || isFlawless(each) || isTrap(each.edit)),
    );
    if (!best || !getsFurther(evidence, shown, best)) continue;
    const { file } = other.part;
    return {
      evidence: { ...evidence, inspection: other.inspection },
      story: {
        rules: [],
        title: `a mistake in ${file}`,
        message: `${evidence.part.file} uses ${file}, and fails because of a mistake there. Correct that first.`,
      },
      search: { ...search, candidates: [best], isPartial: false },
      isObstacle: true,
    };
  }
  return undefined;
}
