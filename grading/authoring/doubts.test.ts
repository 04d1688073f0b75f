import { expect, test } from '@jest/globals';
import { gives, WAR } from '../../tests/public/war/game';
import { tableOfAnswers } from './doubts';
import { Judge } from './judge';

const VISIBLE = [3, 4, 5, 6].map((card) => gives([card, 2], 1));

test.each([
  ['answered wrongly', { value: { result: 0 } }, ['table-of-answers']],
  ['answered rightly', { value: { result: 1 } }, []],
  ['cut short', { problem: { kind: 'time', summary: '' } }, []],
])('visible cases that are %s in disguise', async (_, attempt, kinds) => {
  const evidence = {
    exercise: WAR,
    judge: new Judge(WAR, {} as never),
    right: VISIBLE,
    run: async (probes: unknown[]) => probes.map(() => attempt),
  };
  expect((await tableOfAnswers(evidence as never, VISIBLE)).map(({ kind }) => kind)).toEqual(kinds);
});
