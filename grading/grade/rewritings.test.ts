// Harmless rewritings of a program never change its score.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { graderOf } from '../dev/testing/grading';

const grade = graderOf(['war'], 1);

const CONSTANTS = ['A_WINS = 1', 'B_WINS = -1', 'DRAW = 0', 'LIMIT = 1000'];
const classWith = (collect: string, reset: string) => `export class War {
  static battles = 0;
  static findWinner(deck: readonly number[]): number {
    const a = deck.filter((_, i) => i % 2 === 0);
    const b = deck.filter((_, i) => i % 2 === 1);
    let spoils: number[] = [];
    ${reset}
    while (War.battles < LIMIT) {
      if (a.length === 0 && b.length === 0) return DRAW;
      if (a.length === 0) return B_WINS;
      if (b.length === 0) return A_WINS;
      const x = a.shift()!;
      const y = b.shift()!;
      spoils.push(x, y);
      War.battles++;
      if (x !== y) {
        const winner = x > y ? a : b;
        ${collect}
        spoils = [];
      } else {
        if (War.battles >= LIMIT || (a.length < 3 && b.length < 3)) return DRAW;
        if (a.length < 3) return B_WINS;
        if (b.length < 3) return A_WINS;
        spoils.push(...a.splice(0, 3), ...b.splice(0, 3));
      }
    }
    return DRAW;
  }
}`;

const rewriting = fc.record({
  joinsDeclarations: fc.boolean(),
  constantsLast: fc.boolean(),
  exportsConstants: fc.boolean(),
  hasComments: fc.boolean(),
  demo: fc.constantFrom(
    '',
    'console.log(War.findWinner([7]));',
    'export function main() { console.log(War.findWinner([])); }\nmain();',
    'export const LONG = Array.from({ length: 30_000 }, (_, i) => i % 13);',
  ),
});

function rewritten(body: string, how: typeof rewriting extends fc.Arbitrary<infer T> ? T : never) {
  const keyword = how.exportsConstants ? 'export const' : 'const';
  const constants = how.joinsDeclarations
    ? `${keyword} ${CONSTANTS.join(', ')};`
    : CONSTANTS.map((each) => `${keyword} ${each};`).join('\n');
  const text = [...(how.constantsLast ? [body, constants] : [constants, body]), how.demo].join(
    '\n',
  );
  return how.hasComments
    ? text.replace(/;$/gm, '; // Math.random(), main() and import.meta')
    : text;
}

test.each([
  ['a correct program', classWith('winner.push(...spoils);', 'War.battles = 0;'), 55],
  ['a program that keeps its count', classWith('winner.push(...spoils);', ''), 54],
  ['a program with one slip', classWith('winner.concat(spoils);', 'War.battles = 0;'), 38.5],
])('%s keeps its score', async (_, body, score) => {
  await fc.assert(
    fc.asyncProperty(rewriting, async (how) => {
      expect((await grade({ 'war.ts': rewritten(body, how) })).score).toBe(score);
    }),
    { seed: 21, numRuns: Number(process.env.WAR_REWRITINGS) || 3, endOnFailure: true },
  );
});
