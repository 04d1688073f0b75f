// What an instructor would otherwise use: stock Jest with the ts-jest preset, a process for each.
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { scriptFor } from '../../../tests/public/simple-war/moment';
import { VISIBLE_SIMPLE_WAR_TESTS } from '../../../tests/public/simple-war/visible';
import { VISIBLE_PLAYED_OUT } from '../../../tests/public/war/default-played-out';
import { playedOutCases } from '../../../tests/public/war/played-out';
import { DEFAULT_VARIANT } from '../../../tests/public/war/variant';
import { VISIBLE_WAR_TESTS } from '../../../tests/public/war/visible';
import { secretSeed } from '../../../tests/secret/seed';
import { hiddenSimpleWarTests } from '../../../tests/secret/simple-war/hidden';
import { arbitrariesFor } from '../../../tests/secret/war/arbitraries';
import { HIDDEN_PLAYED_OUT } from '../../../tests/secret/war/default-played-out';
import { hiddenWarTests } from '../../../tests/secret/war/hidden';
import { play } from '../../../tests/secret/war/model';
import { writeAtomically } from '../../support/files';
import { fromRoot } from '../../support/paths';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { measure } from './measure';

const TEST_FILE = `
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Card, Deck } from './adt';
import { SimpleWar } from './simple-war';
import { War } from './war';

const { simple, war } = JSON.parse(readFileSync('decks.json', 'utf8'));
for (const [id, scripts] of simple) {
  test(id, () => {
    for (const { cards, steps } of scripts) {
      const game: any = new SimpleWar(new Deck(cards.map((card: any) => new Card(card[0], card[1]))));
      for (const step of steps) if (step in game) expect(game[step]()).toBeDefined();
    }
  });
}
for (const [id, cases] of war) {
  test(id, () => {
    for (const [deck, result] of cases) expect(War.findWinner(deck)).toBe(result);
  });
}
`;

/** The suite's fixed decks and Part 2's random ones. The baseline is spared Part 3. */
function decks(): object {
  const seed = secretSeed(DEFAULT_SETTINGS);
  const { short, warlike, nearLimit } = arbitrariesFor(DEFAULT_VARIANT);
  const random = (
    [
      [short, 150],
      [warlike, 150],
      [nearLimit, 20],
    ] as const
  ).map(([arbitrary, numRuns], index) => ({
    id: `random ${index}`,
    all: fc.sample(arbitrary, { seed, numRuns }),
  }));
  const playedOut = {
    id: 'played out',
    cases: [VISIBLE_PLAYED_OUT, HIDDEN_PLAYED_OUT].flatMap(playedOutCases),
  };
  const fixed = [...VISIBLE_WAR_TESTS, ...hiddenWarTests(seed), playedOut].map(({ id, cases }) => ({
    id,
    all: cases.map(({ probe }) => probe),
  }));
  return {
    simple: [...VISIBLE_SIMPLE_WAR_TESTS, ...hiddenSimpleWarTests(seed)].map(({ id, cases }) => [
      id,
      cases.map(({ probe }) => scriptFor(probe)),
    ]),
    war: [...fixed, ...random].map(({ id, all }) => [
      id,
      all.map((deck) => [deck, play(deck).result]),
    ]),
  };
}

/** Sets up a project, and gives a function that grades a submission in it and returns the seconds. */
export async function stockJest(
  folder: string,
  isolatedModules: boolean,
): Promise<(submission: string) => Promise<number>> {
  mkdirSync(folder);
  symlinkSync(fromRoot('node_modules'), path.join(folder, 'node_modules'), 'junction');
  cpSync(fromRoot('starter', 'adt'), path.join(folder, 'adt'), { recursive: true });
  const compilerOptions = {
    target: 'ES2022',
    module: 'commonjs',
    strict: true,
    types: ['node'],
    skipLibCheck: true,
    isolatedModules,
  };
  const files = {
    'package.json': JSON.stringify({ jest: { preset: 'ts-jest' } }),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'decks.json': JSON.stringify(decks()),
    'graded.test.ts': TEST_FILE,
  };
  for (const [name, text] of Object.entries(files)) writeAtomically(path.join(folder, name), text);

  const grade = async (submission: string, codes = [0, 1]): Promise<number> => {
    for (const name of ['war.ts', 'simple-war.ts'])
      cpSync(path.join(submission, name), path.join(folder, name));
    return (await measure([require.resolve('jest/bin/jest'), '--json'], folder, codes)).seconds;
  };
  // The solution has to pass, and this warms Jest's cache as a real run would.
  await grade(fromRoot('solution'), [0]);
  return grade;
}
