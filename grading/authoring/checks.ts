import { type Assignment, Failure, type FeedbackCheck } from '../run/suite';
import type { Visibility } from '../results/rubric';
import { UsageError } from '../support/errors';
import { fromRoot } from '../support/paths';
import { diagnose } from './diagnose';
import type { Case, Game, Oracle } from './exercise';
import { Judge } from './judge';
import { GAME_FILES, PARTS } from '../../tests/public/parts';
import { casesOf, type TestSpec, toGradedTests } from './test-spec';

export type Checks = Pick<Assignment, 'tests' | 'feedback'>;

const MAX_TYPE_ERRORS = 10;

/** A game's tests, each group followed by a diagnosis from all that is known by then. */
export function gameChecks<Probe>(
  game: Game<Probe>,
  oracle: Oracle<Probe>,
  visible: TestSpec<Probe>[],
  hidden?: { specs: TestSpec<Probe>[]; moreEvidence: () => Case<Probe>[] },
): Checks {
  // A judge for each visibility, so that the visible diagnosis owes nothing to hidden tests.
  const judges = [new Judge(game, oracle), new Judge(game, oracle)];
  const diagnosis = (visibility: Visibility, evidence: () => Case<Probe>[]): FeedbackCheck => ({
    id: `${game.part}-${visibility}-diagnosis`,
    part: game.part,
    name: 'acts like no known mistake (no points)',
    visibility,
    body: (student) =>
      diagnose(student, judges.slice(0, visibility === 'hidden' ? 2 : 1), evidence),
  });
  const tests = toGradedTests(visible, 'visible', judges[0]);
  const feedback = [diagnosis('visible', () => casesOf(visible))];
  if (hidden) {
    const specs = [...visible, ...hidden.specs];
    tests.push(...toGradedTests(hidden.specs, 'hidden', judges[1]));
    feedback.push(diagnosis('hidden', () => [...casesOf(specs), ...hidden.moreEvidence()]));
  }
  return { tests, feedback };
}

function typeCheck(part: string, files: string[]): FeedbackCheck {
  return {
    id: 'types',
    part,
    name: 'has no type errors (no points)',
    visibility: 'visible',
    async body(student) {
      const notes = student.typeErrors(files).map(({ message, location }) => ({
        kind: 'type-error' as const,
        message: `Type error at ${location.file}:${location.line}: ${message}`,
        location,
      }));
      const distinct = [...new Map(notes.map((note) => [note.message, note])).values()];
      const summary = distinct.map(({ message }) => message).join('\n');
      if (summary) throw new Failure({ summary, notes: distinct.slice(0, MAX_TYPE_ERRORS) });
    },
  };
}

/** Puts the parts' checks together, leaving out the parts that the settings drop. */
export function assemble(all: Checks[], dropParts: string[]): Assignment {
  const isKept = ({ part }: { part: string }): boolean => !dropParts.includes(part);
  const parts = PARTS.filter(({ id }) => isKept({ part: id }));
  const known = PARTS.map(({ id }) => id);
  if (parts.length === 0 || dropParts.some((id) => !known.includes(id))) {
    throw new UsageError(
      `Correct "dropParts" in the settings: it can hold some, but not all, of ${known.join(', ')}.`,
    );
  }
  const programs = parts.filter(({ file }) => GAME_FILES.includes(file));
  const feedback = all.flatMap((checks) => checks.feedback).filter(isKept);
  if (programs.length > 0) {
    feedback.push(
      typeCheck(
        programs[0].id,
        programs.map(({ file }) => file),
      ),
    );
  }
  const tests = all.flatMap((checks) => checks.tests).filter(isKept);
  return { parts, tests, feedback, providedFolder: fromRoot('starter', 'adt') };
}
