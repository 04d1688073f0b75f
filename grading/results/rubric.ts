export type Visibility = 'visible' | 'hidden';

export interface Part {
  id: string;
  title: string;
  /** The file that the student writes for this part. */
  file: string;
  points: number;
}

/** What a graded test says about itself. */
export interface RubricTest {
  id: string;
  part: string;
  name: string;
  rules: string[];
  visibility: Visibility;
  points: number;
}

export interface Rubric {
  parts: Part[];
  tests: RubricTest[];
  /** Checks that have no points, and give notes or a diagnosis. */
  feedback: Pick<RubricTest, 'id' | 'part' | 'visibility'>[];
}

/** Adds in whole hundredths, so that 0.1 + 0.2 is 0.3. */
export function addPoints(points: readonly number[]): number {
  return points.reduce((sum, each) => sum + Math.round(each * 100), 0) / 100;
}

/** The points of a part's tests, or of those among them with one visibility. */
export function pointsIn({ tests }: Rubric, part: string, visibility?: Visibility): number {
  const chosen = tests.filter(
    (test) => test.part === part && (visibility ?? test.visibility) === test.visibility,
  );
  return addPoints(chosen.map((test) => test.points));
}
