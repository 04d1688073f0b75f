import { setImmediate } from 'node:timers/promises';
import type { KnownMistake, Verdict } from '../authoring/known-work';
import type { Result } from '../results/result';
import type { Rubric } from '../results/rubric';
import type { Suite } from '../run/suite';
import { gradeStandIn } from './grade-stand-in';
import {
  inRubric,
  type Marked,
  type Marker,
  markTogether,
  notGraded,
  partOf,
  rescored,
} from './marker';

const SAMPLE_PER_PART = 4;

export function mistakeFaults(
  { name, part, rules, keepsShare = 0 }: KnownMistake,
  result: Result,
): string[] {
  const { score, maxScore } = partOf(result, part);
  if (score === maxScore) return [`${name} loses no points. Add a case that shows it to a test.`];
  const diagnosis = result.diagnosis.filter((each) => each.part === part);
  const all = [...diagnosis, ...result.visibleDiagnosis.filter((each) => each.part === part)];
  const wrong = all.find((each) => !each.rules.includes(rules[0]));
  return [
    ...(diagnosis.length === 0 ? [`${name} gets no diagnosis.`] : []),
    ...(wrong
      ? [`${name} breaks ${rules[0]}, but is diagnosed as ${wrong.rules.join(', ')}.`]
      : []),
    ...(score < keepsShare * maxScore
      ? [`${name} keeps only ${score} of ${maxScore} points.`]
      : []),
  ];
}

const failedIn = ({ work, result }: Marked<KnownMistake>): string[] =>
  result.tests
    .filter(({ part, status }) => part === work.part && status !== 'passed')
    .map(({ id }) => id);

/** Spread over each part's list, among those that score too well to be searched for a repair. */
function sampleOf(rubric: Rubric, modelled: Marked<KnownMistake>[]): KnownMistake[] {
  return rubric.parts.flatMap(({ id }) => {
    const mild = modelled.filter(
      ({ work, result }) =>
        work.part === id && result.score! >= (rubric.repairKeeps ?? 0) * result.maxScore,
    );
    const step = Math.ceil(mild.length / SAMPLE_PER_PART);
    return mild.filter((_, index) => index % step === 0).map(({ work }) => work);
  });
}

/** Grades every stand-in here, and enough in the sandbox to show that the two agree. */
export async function checkMistakes(
  marker: Marker,
  known: KnownMistake[],
  suite: Suite,
): Promise<Verdict> {
  const { rubric, course } = marker;
  const mistakes = inRubric(rubric, known);
  const modelled: Marked<KnownMistake>[] = [];
  for (const work of mistakes.filter(({ standIn }) => standIn)) {
    const part = rubric.parts.find(({ id }) => id === work.part)!;
    modelled.push({ work, result: await gradeStandIn(suite, part, work.standIn!()) });
    // Lets the sandboxes be given their next work.
    await setImmediate();
  }
  const rest = [...mistakes.filter(({ standIn }) => !standIn), ...sampleOf(rubric, modelled)];
  const sandboxed = (await markTogether(marker, rest)).map((each) => ({
    ...each,
    result: rescored(each, { ...rubric, repairKeeps: 0 }),
  }));
  const unlike = sandboxed.filter((each) =>
    modelled.some(
      (model) => model.work === each.work && `${failedIn(model)}` !== `${failedIn(each)}`,
    ),
  );
  const all = [...modelled, ...sandboxed];
  const counts = (id: string): boolean =>
    course.tests.some((test) => test.id === id && test.points > 0 && !test.isCredited);
  const free = all.filter((each) => failedIn(each).length > 0 && !failedIn(each).some(counts));
  return {
    claim: 'Known mistakes lose points and are named',
    measured: `${mistakes.length} graded, ${sandboxed.length} in the sandbox`,
    faults: [
      ...new Set(
        all.flatMap((each) =>
          each.result.status === 'graded' ? mistakeFaults(each.work, each.result) : notGraded(each),
        ),
      ),
      ...unlike.map(
        ({ work }) => `${work.name} fails other tests in the sandbox than on the model.`,
      ),
    ],
    warnings: [...new Set(free.map(({ work }) => work.name))].map(
      (name) => `${name} loses nothing, with the tests that the settings drop or credit.`,
    ),
  };
}
