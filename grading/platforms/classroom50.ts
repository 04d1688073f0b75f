// All of Classroom 50's result.json is public, so it holds the visible tests alone.
import { whyNoScore } from '../formats/failures';
import type { Result } from '../results/result';
import { asJson } from '../support/json';
import { printable } from '../support/printable';
import { visibleOnly } from './visible';

/**
 * Classroom 50 takes whole numbers only. Points are in hundredths, so one of these makes them
 * whole.
 */
const SCALES = [1, 2, 4, 10, 20, 100];

export function formatClassroom50(whole: Result, env = process.env): string {
  const result = visibleOnly(whole);
  const fits = (scale: number): boolean =>
    result.tests.every(({ maxScore }) => (Math.round(maxScore * 100) * scale) % 100 === 0);
  const scale = SCALES.find(fits) ?? 100;
  const isGraded = result.status === 'graded';
  const tests = result.tests.map((test) => ({
    'test-name': `${result.parts.find(({ id }) => id === test.part)?.title}: ${test.name}`,
    passed: isGraded && test.status === 'passed',
    score: isGraded ? Math.round(test.score * scale) : 0,
    'max-score': Math.round(test.maxScore * scale),
    message: printable(isGraded ? test.message : whyNoScore(result)),
  }));
  if (tests.length === 0) {
    // An empty list would count as a success.
    const message = printable(whyNoScore(result)) || 'No test of this assignment is visible.';
    tests.push({ 'test-name': 'Submitted', passed: isGraded, score: 0, 'max-score': 0, message });
  }
  const sum = (field: 'score' | 'max-score'): number =>
    tests.reduce((total, test) => total + test[field], 0);
  return asJson({
    schema: 'classroom50/result/v1',
    classroom: env.CLASSROOM ?? '',
    assignment: env.ASSIGNMENT ?? '',
    submission: env.SUBMISSION_TAG ?? '',
    commit: env.COMMIT_URL ?? '',
    release: env.RELEASE_URL ?? '',
    review: env.REVIEW_URL || (env.COMMIT_URL ?? ''),
    score: sum('score'),
    'max-score': sum('max-score'),
    tests,
  });
}
