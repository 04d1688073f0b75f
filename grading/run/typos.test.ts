import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sandboxed } from '../dev/testing/sandboxed';
import { WAR } from '../dev/testing/slips';
import { findAmong } from '../submission/find-among';

const CLEAN = { 'war.ts': WAR };
const codeOf = sandboxed('war.ts');
const PIECES = [
  ...'{}()[]<>;,.:=!?*/\\\'"`#@$&|“\n\u00a0',
  ...'=> ... ${ /* import export class static async await new enum declare using default'
    .split(' ')
    .map((word) => ` ${word} `),
];

const typo = fc.record({
  at: fc.nat(9999),
  removes: fc.nat(2),
  adds: fc.constantFrom('', ...PIECES),
});

function mistype(text: string, typos: { at: number; removes: number; adds: string }[]): string {
  const tokens = text.replace(/\/\/.*|\/\*[^]*?\*\//g, '').match(/\s*(\w+|\S)/g)!;
  for (const { at, removes, adds } of typos) tokens.splice(at % tokens.length, removes, adds);
  return tokens.join('');
}

test('no small typo breaks finding, compiling or running', async () => {
  const kinds = new Set<string>();
  const typos = fc.noBias(fc.array(typo, { minLength: 1, maxLength: 2 }));
  await fc.assert(
    fc.asyncProperty(typos, async (slips) => {
      const bytes = Buffer.from(mistype(CLEAN['war.ts'], slips));
      const entry = { path: 'war.ts', size: bytes.length, isLink: false, read: () => bytes };
      const found = await findAmong([entry], Object.keys(CLEAN));
      if (found.status !== 'found') throw new Error(found.reason);
      const code = codeOf(found.submission.files['war.ts']);
      const { problem } = code.use('war.ts', ({ War }) => War.findWinner([2, 3, 3, 3, 4]));
      kinds.add(problem?.kind ?? 'runs');
      if (problem?.kind === 'file') expect(problem.summary).toMatch(/war\.ts/);
    }),
    { seed: 9, numRuns: Number(process.env.WAR_TYPOS) || 60 },
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['file', 'runs']));
});
