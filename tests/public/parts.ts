import type { Part } from '../../grading/authoring';

/** A part's tests must add up to its points, which `war check` confirms. */
export const PARTS: Part[] = [
  { id: 'simple-war', title: 'Part 1: Simple War', file: 'simple-war.ts', points: 30 },
  { id: 'war', title: 'Part 2: War', file: 'war.ts', points: 55 },
  { id: 'own-tests', title: 'Part 3: Your own tests', file: 'war.test.ts', points: 15 },
];
