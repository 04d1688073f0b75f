// Each known mistake has to lose points, and the tests have to tell it from the others.
import { isDeepStrictEqual } from 'node:util';
import type { KnownMistake } from '../assignment/assignment';
import type { Verdict } from '../assignment/known-work';
import { MAX_ALTERNATIVES, type MistakeRecord } from '../feedback/diagnosis';
import type { StaffGrader } from '../grade/prepare';
import { addPoints, type Rubric } from '../results/rubric';

type Findings = Required<Pick<Verdict, 'faults' | 'warnings'>>;

/** A diagnosis goes by the answers or, where those are all right, by the tests that fail. */
function actsAlike(one: MistakeRecord, other: MistakeRecord): boolean {
  const failed = ({ failedTests }: MistakeRecord): string => `${failedTests.toSorted()}`;
  return (
    isDeepStrictEqual(one.differences, other.differences) &&
    (Object.keys(one.differences).length > 0 || failed(one) === failed(other))
  );
}

/**
 * `all` are the mistakes of its part. `written` has the author's points, and `course` the course's.
 */
export function judgeMistake(
  mistake: MistakeRecord & Pick<KnownMistake, 'keepsShare'>,
  all: MistakeRecord[],
  written: Rubric,
  course: Rubric,
): Findings {
  const { id, part, actsAsIf, failedTests, keepsShare = 0 } = mistake;
  const name = `The mistake ${id} ("${actsAsIf}")`;
  const pointsOf = ({ tests }: Rubric, isLost: boolean): number =>
    addPoints(
      tests
        .filter((test) => test.part === part)
        .filter((test) => isLost === (failedTests.includes(test.id) && !test.isCredited))
        .map(({ points }) => points),
    );
  const [lost, kept] = [pointsOf(written, true), pointsOf(written, false)];
  if (lost === 0)
    return {
      faults: [`${name} loses no points. Add a case that shows it to a test.`],
      warnings: [],
    };

  const whole = addPoints([lost, kept]);
  const alike = all.filter((other) => actsAlike(mistake, other));
  const isNamed = new Set(alike.map((other) => other.actsAsIf)).size <= MAX_ALTERNATIVES;
  const others = alike.filter((other) => other.id !== id).map((other) => other.id);
  return {
    faults: kept < keepsShare * whole ? [`${name} keeps only ${kept} of ${whole} points.`] : [],
    warnings: [
      ...(isNamed
        ? []
        : [`${name} is never named, since no test tells it from ${others.join(', ')}.`]),
      ...(pointsOf(course, true) > 0
        ? []
        : [`${name} loses nothing, with the tests that the settings drop or credit.`]),
    ],
  };
}

export async function checkMistakes(grader: StaffGrader, written: Rubric): Promise<Verdict[]> {
  const { assignment, settings, rubric } = grader;
  const findings: Findings[] = [];
  const listed = assignment.mistakesFor(settings);
  for (const { id: part, file } of assignment.parts) {
    if (settings.dropParts.includes(part)) continue;
    const records = await grader.knownMistakes(part, 'hidden');
    for (const record of records) {
      const mistake = listed.find(({ id }) => id === record.id)!;
      const problem = grader.codeOf(mistake).problemWith(file);
      findings.push(
        problem
          ? { faults: [`The mistake ${record.id} cannot be run. ${problem.summary}`], warnings: [] }
          : judgeMistake({ ...record, keepsShare: mistake.keepsShare }, records, written, rubric),
      );
    }
  }
  if (findings.length === 0) return [];
  return [
    {
      claim: 'Known mistakes lose points and are named',
      measured: `${findings.length} graded`,
      faults: findings.flatMap(({ faults }) => faults),
      warnings: findings.flatMap(({ warnings }) => warnings),
    },
  ];
}
