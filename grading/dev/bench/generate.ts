import { readdirSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { writeAtomically } from '../../support/files';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import {
  NO_LIMIT,
  SIMPLE_WAR,
  SIMPLE_WAR_SLIPS,
  type Slip,
  source,
  WAR,
  WAR_SLIPS,
} from '../testing/slips';

export interface Generated {
  folder: string;
  /** Stock Jest would finish on it. */
  terminates: boolean;
}

const CORRECT = [
  WAR,
  source('solution/war.ts'),
  source('tests/support/secret/designs/ring-buffer/war.ts'),
];
const [PREAMBLE, ...BLOCKS] = source('solution/war.test.ts').split(/^(?=describe\()/m);
const [MODEL] = /^function model[^]*?^}/m.exec(
  source('grading/samples/class/student01/war.test.ts'),
)!;
const PROPERTY = `
import fc from 'fast-check';
${MODEL}
test('agrees with a model', () => {
  const decks = fc.array(fc.integer({ min: 0, max: 5 }), { maxLength: 20, size: 'max' });
  fc.assert(fc.property(decks, (deck) => War.findWinner([...deck]) === model(deck)));
});`;

const slipped = (code: string, slips: Slip[]): string =>
  slips.reduce((edited, [, , from, to]) => edited.replace(from, to), code);

const choices = fc.noBias(
  fc.record({
    correct: fc.constantFrom(...CORRECT),
    slips: fc.shuffledSubarray(WAR_SLIPS, { minLength: 2, maxLength: 2 }),
    simpleSlip: fc.constantFrom(...SIMPLE_WAR_SLIPS),
    blocks: fc.subarray(BLOCKS, { minLength: 2 }),
  }),
);

/**
 * Of every 20 students, Part 2 is right for 9, has one mistake for 5 and two for 3, never ends on
 * some decks for 2, and does not compile for 1. One Part 1 in three has a mistake. A test file holds
 * some of the solution's tests, and one in five also compares with a model under fast-check.
 */
export function generateClass(folder: string, size: number): Generated[] {
  return fc.sample(choices, { seed: 400, numRuns: size }).map((choice, index) => {
    const kind = (index * 7 + Math.floor(index / 20)) % 20;
    const slips = kind < 14 ? choice.slips.slice(1) : kind < 17 ? choice.slips : [NO_LIMIT];
    const war = kind < 9 ? choice.correct : kind < 19 ? slipped(WAR, slips) : WAR.replace('}', '');
    const files = {
      'war.ts': war,
      'simple-war.ts': slipped(SIMPLE_WAR, index % 3 === 1 ? [choice.simpleSlip] : []),
      'war.test.ts': PREAMBLE + choice.blocks.join('') + (index % 5 === 4 ? PROPERTY : ''),
    };
    return { folder: writeStudent(folder, index, files), terminates: kind < 17 || kind === 19 };
  });
}

const BEGINNERS = fromRoot('grading', 'dev', 'fixtures', 'beginners');

function beginners(pattern: RegExp): string[] {
  return ['given', 'tuned', 'tuned-2'].flatMap((set) =>
    readdirSync(path.join(BEGINNERS, set))
      .filter((name) => pattern.test(name))
      .map((name) => path.join(BEGINNERS, set, name)),
  );
}

/**
 * A class of the beginners' programs, taken in turn. Part 2 is right for 9 students in 20, a guess
 * for 1 and wrong for the rest, and one Part 1 in three is wrong. The one slow program is left out.
 */
export function generateBeginners(folder: string, size: number): void {
  const [right, wrong, guesses, simple, tests] = [
    /^correct-(?!09)/,
    /^war-/,
    /^guess-/,
    /^simple-/,
    /^tests-/,
  ].map(beginners);
  const turns = new Map<string[], number>();
  const next = (from: string[]): Record<string, string> =>
    readTexts(from[turns.set(from, (turns.get(from) ?? -1) + 1).get(from)! % from.length]);
  for (let index = 0; index < size; index++) {
    const kind = (index * 7) % 20;
    const files = {
      ...(index % 3 === 1 ? next(simple) : { 'simple-war.ts': SIMPLE_WAR }),
      ...next(kind < 9 ? right : kind < 19 ? wrong : guesses),
      ...next(tests),
    };
    writeStudent(folder, index, files);
  }
}

export function writeStudent(folder: string, index: number, files: Record<string, string>): string {
  const student = path.join(folder, `student${`${index + 1}`.padStart(4, '0')}`);
  for (const [name, code] of Object.entries(files)) {
    // No two files are alike, so nothing can be served from a cache.
    writeAtomically(path.join(student, name), `${code}\nexport const id${index} = ${index};\n`);
  }
  return student;
}

const RUNAWAYS = {
  loops: 'for (;;);',
  prints: 'for (;;) console.log(deck);',
  'grows a pile': 'const pile = [...deck]; for (;;) pile.push(1, 2);',
  'copies a growing pile': 'let pile = [...deck]; for (;;) pile = [...pile, 1, 2];',
};

/** The solution, but with a `findWinner` that never ends. It gives the folders by what they do. */
export function generateRunaways(folder: string): [does: string, folder: string][] {
  return Object.entries(RUNAWAYS).map(([does, body], index) => [
    does,
    writeStudent(folder, index, {
      'simple-war.ts': SIMPLE_WAR,
      'war.test.ts': source('solution/war.test.ts'),
      'war.ts': `export class War { static findWinner(deck: number[]) { ${body} } }`,
    }),
  ]);
}
