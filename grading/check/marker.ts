import type { KnownPart, Named } from '../assignment/known-work';
import type { PartResult, Result } from '../results/result';
import type { Rubric } from '../results/rubric';
import { score } from '../results/score';
import type { Run } from '../grade/pool';

/** The checks use the real grader through this interface. */
export interface Marker {
  /** `run` scores by this rubric, which has the points that the author gave the tests. */
  rubric: Rubric;
  /** This rubric has the course's points. */
  course: Rubric;
  run(files: Named['files']): Promise<Run>;
}

export type Marked<Work> = Run & { work: Work };

export const rescored = ({ result, outcomes }: Run, rubric: Rubric): Result =>
  outcomes ? score(rubric, outcomes) : result;

export const partOf = (result: Result, part: string): PartResult =>
  result.parts.find(({ id }) => id === part)!;

export const percentOf = ({ score, maxScore }: PartResult): number =>
  maxScore > 0 ? Math.round((1000 * score) / maxScore) / 10 : 0;

export function notGraded({ work, result }: Marked<Named>): string[] {
  return result.status === 'graded' ? [] : [`${work.name} was not graded. ${result.reason}`];
}

export function inRubric<Work extends KnownPart>({ parts }: Rubric, all: Work[] = []): Work[] {
  return all.filter(({ part }) => parts.some(({ id }) => id === part));
}

/** Parts are graded apart from each other, so one submission can carry work on each. */
export async function markTogether<Work extends KnownPart>(
  marker: Marker,
  all: Work[],
): Promise<Marked<Work>[]> {
  const submissions: Work[][] = [];
  for (const work of all) {
    const withoutThisPart = submissions.find((others) =>
      others.every(({ part }) => part !== work.part),
    );
    if (withoutThisPart) withoutThisPart.push(work);
    else submissions.push([work]);
  }
  const marked = submissions.map(async (together) => {
    const run = await marker.run(Object.assign({}, ...together.map(({ files }) => files)));
    return together.map((work) => ({ ...run, work }));
  });
  return (await Promise.all(marked)).flat();
}
