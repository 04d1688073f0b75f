import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { OWN_TESTS } from '../../tests/public/own-tests';
import { WAR as GAME } from '../../tests/public/war/game';
import { sandboxed } from '../dev/testing/sandboxed';
import { source, WAR } from '../dev/testing/slips';
import { findAmong } from '../submission/find-among';

const CLEAN = { 'war.ts': WAR, 'war.test.ts': source('starter/war.test.ts') };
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
  // Edited copies share one sandbox process, which keeps this quick.
  await sandboxed({}, (first) =>
    fc.assert(
      fc.asyncProperty(typos, async (slips) => {
        const entries = Object.entries(CLEAN).map(([path, text]) => {
          const bytes = Buffer.from(mistype(text, slips));
          return { path, size: bytes.length, isLink: false, read: () => bytes };
        });
        const found = await findAmong(entries, Object.keys(CLEAN));
        if (found.status !== 'found') throw new Error(found.reason);
        const code = first.edited(found.submission.files);
        const [{ problem }] = await code.call(GAME.target, [GAME.job([2, 3, 3, 3, 4])], true);
        const own = await code.ownTests({ ...OWN_TESTS, correct: [() => () => ({ value: 1 })] });
        kinds.add(problem?.kind ?? 'runs').add(own.problem ? 'broken tests' : 'tests run');
        if (problem?.kind === 'file') expect(problem.summary).toMatch(/war\.ts/);
      }),
      { seed: 9, numRuns: Number(process.env.WAR_TYPOS) || 60 },
    ),
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['file', 'runs', 'broken tests', 'tests run']));
});
