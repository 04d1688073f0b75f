export type Visibility = 'visible' | 'hidden';

export interface Part {
  id: string;
  title: string;
  /** The student writes this file for the part. */
  file: string;
  points: number;
}

/** A graded test states this about itself. */
export interface RubricTest {
  id: string;
  part: string;
  name: string;
  rules: string[];
  visibility: Visibility;
  points: number;
  /** The course gives this test's points to everyone. */
  isCredited?: boolean;
}

export interface Rubric {
  /** This maps each rule's id to what the rule is about. */
  topics?: Record<string, string>;
  /** The student keeps this share of a repaired part's score. */
  repairKeeps?: number;
  parts: Part[];
  tests: RubricTest[];
  /** These checks have no points, and give notes or a diagnosis. */
  feedback: Pick<RubricTest, 'id' | 'part' | 'visibility'>[];
}

/** This is false for the part in which the student writes tests. */
export function isProgram({ file }: Pick<Part, 'file'>): boolean {
  return !file.endsWith('.test.ts');
}

/** Returns a text such as "R2 (centuries)". */
export function describeRule(id: string, topics: Rubric['topics'] = {}): string {
  return Object.hasOwn(topics, id) ? `${id} (${topics[id]})` : id;
}

/** Adds in whole hundredths, so that 0.1 + 0.2 is 0.3. */
export function addPoints(points: readonly number[]): number {
  return points.reduce((sum, each) => sum + Math.round(each * 100), 0) / 100;
}

/** Shares out points in proportion to the weights, in hundredths that add up exactly. */
export function spread(points: number, weights: readonly number[]): number[] {
  const whole = addPoints(weights);
  const exact = weights.map((weight) => (Math.round(points * 100) * weight) / whole);
  const shares = exact.map((share) => Math.floor(share + 1e-9));
  const left = Math.round(points * 100) - shares.reduce((sum, share) => sum + share, 0);
  const remainder = (index: number): number => exact[index] - shares[index];
  const neediest = [...shares.keys()].sort((one, other) => remainder(other) - remainder(one));
  for (const index of neediest.slice(0, left)) shares[index]++;
  return shares.map((share) => share / 100);
}

/** Adds up the points of a part's tests, or of those among them with one visibility. */
export function pointsIn({ tests }: Rubric, part: string, visibility?: Visibility): number {
  const chosen = tests.filter(
    (test) => test.part === part && (visibility ?? test.visibility) === test.visibility,
  );
  return addPoints(chosen.map((test) => test.points));
}
