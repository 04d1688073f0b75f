// This finds the edits for what keeps a file from running: a syntax error, a missing export, or a
// line that has to throw.
import type { Edit } from '../inspect/edit';
import type { Location } from '../results/result';
import { showLocation } from '../results/result';
import type { Problem } from '../run/explain';
import { missingMember } from '../run/run-tests';
import { groupBy } from '../support/group-by';
import { type Case, type Evidence, problemOf } from './evidence';
import { limitsFor, type Mutant, Trials } from './trials';

const MAX_PLACES = 3;
const MAX_RIVALS = 12;

export interface Obstacle {
  /** This is the case that meets it. */
  shown: Case;
  /** Each of these is free of it, though not of every other. */
  mutants: Mutant[];
}

function mutantsPast(
  evidence: Evidence,
  shown: Case,
  problem: Problem | undefined,
  edits: Edit[],
): Mutant[] {
  const { code, inspection, part } = evidence;
  const limits = limitsFor(evidence)(shown);
  const before = shown.answers[shown.differsAt ?? -1];
  return edits.slice(0, MAX_RIVALS).flatMap((edit) => {
    const mutant = { edit, code: code.edited(inspection.apply(edit)) };
    const left = mutant.code.problemWith(part.file);
    // A file can have one syntax error after another, but an edit must not bring one in.
    if (left)
      return code.problemWith(part.file) && left.summary !== problem?.summary ? [mutant] : [];
    if (!before) return [mutant];
    const [answers] = new Trials().run([{ mutant, session: shown.session, limits }]);
    const after = answers?.[shown.differsAt!];
    const isAsBefore =
      after?.message === before.message &&
      after.fault?.message === before.fault?.message &&
      mutant.code.problemIn(after)?.cause === problem?.cause;
    return isAsBefore ? [] : [mutant];
  });
}

/** This gives the places that were running when the code threw, the innermost first. */
function stackIn({ code }: Evidence, { answers }: Case): Location[] {
  const stack = `${answers.find(({ fault }) => fault)?.fault!.stack}`;
  return stack.split('\n').flatMap((frame) => code.program.locate(frame) ?? []);
}

function editsForTheFile(evidence: Evidence, { location, isUncompilable }: Problem): Edit[] {
  const { code, part, inspection, wrong } = evidence;
  if (!location || isUncompilable) return [];
  if (code.problemWith(part.file)) return inspection.syntaxEdits(location);
  const onItsLine = inspection
    .smallEdits([location])
    .filter(({ lines }) => lines.includes(location.line));
  return [
    ...inspection.crashEdits(location),
    ...inspection.topLevelEdits(stackIn(evidence, wrong[0])),
    ...onItsLine,
  ];
}

const namesAskedFor = ({ tests }: Evidence): string[] =>
  tests
    .flatMap(({ sessions = [] }) => sessions)
    .flatMap(({ sent }) => sent)
    .filter((text) => text.startsWith('{"op":"export"'))
    .map((text) => JSON.parse(text).values[1]);

export function obstacleIn(evidence: Evidence): Obstacle | undefined {
  const { code, part, inspection, wrong, unusable, missing } = evidence;
  if (wrong.length === 0) return undefined;
  if (missing.length > 0) {
    const shown = wrong.find(({ session, answers }) => missingMember(session, answers))!;
    const edits = inspection.exportEdits(part.file, missing, namesAskedFor(evidence));
    return { shown, mutants: mutantsPast(evidence, shown, undefined, edits) };
  }
  const past = (edits: Edit[]): Obstacle | undefined => {
    const shown = wrong.find(({ differsAt }) => differsAt !== undefined);
    const mutants = shown ? mutantsPast(evidence, shown, problemOf(code, shown), edits) : [];
    return shown && mutants.length > 0 ? { shown, mutants } : undefined;
  };
  const inHelper = past(inspection.helperExportEdits());
  if (inHelper) return inHelper;
  if (unusable)
    return {
      shown: wrong[0],
      mutants: mutantsPast(evidence, wrong[0], unusable, editsForTheFile(evidence, unusable)),
    };

  const crashes = wrong.flatMap((shown) => {
    const isCrash = /^(Type|Reference)Error/.test(
      shown.answers[shown.differsAt ?? -1]?.fault?.message ?? '',
    );
    const problem = isCrash ? problemOf(code, shown) : undefined;
    return problem?.location ? [{ shown, problem, location: problem.location }] : [];
  });
  const byPlace = [...groupBy(crashes, ({ location }) => showLocation(location)).values()];
  for (const [{ shown, problem, location }] of byPlace.slice(0, MAX_PLACES)) {
    const mutants = mutantsPast(evidence, shown, problem, inspection.crashEdits(location));
    if (mutants.length > 0) return { shown, mutants };
  }
  return past(inspection.caughtCrashEdits());
}
