import { expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import { authoredRubric } from '../testing/grading';
import { source } from '../testing/slips';
import { folderOf } from '../testing/trees';

const PART_1 = `
import { after } from '../support/table';
gradedTable([{ id: 'one-round', name: 'one round', rules: ['S4'], points: 1, cases: [
  after('9♥ 2♣', 1, { playerCard: '9♥', takenBy: 'player', playerWinning: 2, oneMoreRound: 'throws', winner: 'player' }),
] }]);`;

test("the manual's table entry, and one for Part 1, become tests that the solution passes", () => {
  const [, entry] = /```ts\n(import[^`]*gradedTable[^`]*)```/.exec(source('docs/variants.md'))!;
  const files = ['starter', 'solution', 'tests'].flatMap((folder) =>
    Object.entries(readTexts(fromRoot(folder))).map(([name, text]) => [`${folder}/${name}`, text]),
  );
  const assignment = folderOf({
    ...Object.fromEntries(files),
    'tests/secret/table.test.ts': entry + PART_1,
  });
  expect(authoredRubric(assignment).tests).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: 'two-wars-then-short', part: 'war', points: 0.5 }),
      expect.objectContaining({ id: 'one-round', part: 'simple-war', visibility: 'hidden' }),
    ]),
  );
});
