import type { Result } from '../results/result';
import { addPoints } from '../results/rubric';

/**
 * This gives the result as a student would get it at home, with nothing drawn from a hidden test.
 */
export function visibleOnly(result: Result): Result {
  // A repair is judged by the hidden tests, and moves the scores of the visible ones.
  const tests = result.tests
    .filter(({ visibility }) => visibility === 'visible')
    .map((test) => ({ ...test, score: test.status === 'passed' ? test.maxScore : 0 }));
  const total = (field: 'score' | 'maxScore', part?: string): number =>
    addPoints(tests.filter((test) => (part ?? test.part) === test.part).map((test) => test[field]));
  return {
    ...result,
    score: result.score === null ? null : total('score'),
    maxScore: total('maxScore'),
    parts: result.parts.map((part) => ({
      ...part,
      score: total('score', part.id),
      maxScore: total('maxScore', part.id),
      repair: undefined,
    })),
    tests,
    diagnosis: result.visibleDiagnosis,
    leads: result.visibleLeads,
    notes: result.notes.filter(({ visibility }) => visibility === 'visible'),
    review: [],
  };
}
