// Sorts mutants by how they answer the recorded calls of some tests, without running those tests.
import type { ProgramPart } from '../feedback/part';
import { mutantsIn, runnerOf, type SolutionMutant } from '../feedback/solution-mutants';
import type { Code } from '../run/code';
import type { RecordedTest, Session } from '../run/recording';
import { sessionsOf } from '../run/run-tests';
import { hasRunAway, type Runner } from '../run/runner';

/** Every mutant plays at most so many of a test's sessions, and only the quick ones. */
const SAMPLE = { sessions: 12, steps: 5_000_000 };

export interface Observed {
  mutant: SolutionMutant;
  /** The mutant answers these tests differently. They keep their order. */
  tests: RecordedTest[];
  /** This is the same for mutants that first differ from the correct code in the same places. */
  behaviour: string;
}

/** Edits of another part that this one imports are left out. */
export function mutantsOfPart(code: Code, part: ProgramPart, most?: number): SolutionMutant[] {
  const others = code.environment.skeletons.filter(({ file }) => file !== part.file);
  return mutantsIn(code, part, most).filter(({ file }) =>
    others.every((each) => each.file !== file),
  );
}

/** Mutants that answer as the `correct` code does are left out, and so are those that never end. */
export function observe(
  mutants: SolutionMutant[],
  tests: RecordedTest[],
  correct: Runner,
): Observed[] {
  const isQuick = ({ cost }: Session): boolean => cost.steps <= SAMPLE.steps;
  const samples = tests.map((test) => sessionsOf([test]).filter(isQuick).slice(0, SAMPLE.sessions));
  const sessions = sessionsOf(tests).filter((session) =>
    samples.some((each) => each.includes(session)),
  );
  correct.replay(sessions);
  return mutants.flatMap((mutant) => {
    const runner = runnerOf(mutant);
    let hasStopped = false;
    runner.replay(sessions, {
      isWanted: () => !hasStopped,
      onPlayed: (_, isCutShort) => (hasStopped ||= isCutShort),
    });
    if (hasStopped || sessions.some((session) => hasRunAway(runner.answersTo(session)!))) return [];

    const differsAt = (session: Session): number =>
      runner
        .answersTo(session)!
        .findIndex(({ message }, at) => message !== correct.answersTo(session)![at]?.message);
    const places = new Map(sessions.map((session) => [session, differsAt(session)]));
    const differing = tests.filter((_, index) =>
      samples[index].some((each) => places.get(each)! >= 0),
    );
    return differing.length > 0
      ? [{ mutant, tests: differing, behaviour: `${[...places.values()]}` }]
      : [];
  });
}
