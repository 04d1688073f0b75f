import { describe, expect, test } from '@jest/globals';
import { VISIBLE_PLAYED_OUT } from '../../../tests/public/war/default-played-out';
import { DEFAULT_VARIANT, variantOf } from '../../../tests/public/war/variant';
import { simpleWarChecks } from '../../../tests/secret/simple-war/checks';
import { SIMPLE_WAR_MISTAKES } from '../../../tests/secret/simple-war/mistakes';
import { RULES } from '../../../tests/secret/simple-war/model';
import { simpleWarStandIn } from '../../../tests/secret/stand-ins';
import { warChecks } from '../../../tests/secret/war/checks';
import { HIDDEN_PLAYED_OUT } from '../../../tests/secret/war/default-played-out';
import { warGuessers } from '../../../tests/secret/war/guessers';
import { halfFinished } from '../../../tests/secret/war/half-finished';
import { WAR_MISTAKES } from '../../../tests/secret/war/mistakes';
import { findPlayedOut } from '../../../tests/secret/war/search/played-out-decks';
import { seeded } from '../../../tests/secret/war/search/random';
import { SEEDS } from '../../../tests/secret/war/search/search';
import { graderOf } from '../testing/grading';
import { warStandInFor } from '../testing/in-process';
import { gradeModel, simpleWarStudent, warStudent } from '../testing/model-student';
import { edit, source, WAR } from '../testing/slips';
import RELEASED_MARKS from '../fixtures/released-marks.json';

const [simpleWar, war] = [simpleWarChecks, warChecks].map((checks) => ({
  ...checks(1_846_203_957),
  feedback: [],
}));
const gradeWar = (code: string) => gradeModel(war, warStandInFor({ 'war.ts': code }));
const beginner = (name: string) => source(`grading/dev/fixtures/beginners/${name}/war.ts`);

test('the stored decks are those that the search finds', () => {
  expect(findPlayedOut(seeded(SEEDS.visible), DEFAULT_VARIANT)).toEqual(VISIBLE_PLAYED_OUT);
  expect(findPlayedOut(seeded(SEEDS.hidden), DEFAULT_VARIANT)).toEqual(HIDDEN_PLAYED_OUT);
});

test.each([
  ...Object.entries(warGuessers(DEFAULT_VARIANT)),
  ...[1, 2, 3].map((number) => [`is guess ${number}`, beginner(`given/guess-0${number}`)]),
])('a program that %s gets only the test with no battle', async (_, code) => {
  expect((await gradeWar(code)).score).toBe(3);
});

test('a guess that hangs on a tie gets no more', async () => {
  const guess = warGuessers(DEFAULT_VARIANT)['gives up on a tie'];
  const hanging = edit(guess, "throw new Error('TODO: wars')", 'while (true)');
  expect((await gradeWar(hanging)).score).toBe(3);
});

test('a guess is told why a test that it got right does not count', async () => {
  const { tests } = await gradeWar(beginner('given/guess-03'));
  const [one, other] = ['higher-card-wins', 'any-integers'].map((id) =>
    tests.find((each) => each.id === id),
  );
  expect(one.summary).toMatch(/^Deck \[.*\nExpected.*\nGot.*\n.*plays each game out/);
  expect(one.cause).toBe(other.cause);
});

test.each(['given/war-04', 'given/war-05', 'given/war-15', 'given/war-24', 'tuned/war-28'])(
  '%s plays badly, and is not taken for a guess',
  async (name) => {
    // One visible test and one hidden one, whose own decks are a single battle.
    const tests = war.tests.filter(({ id }) => ['any-integers', 'extreme-values'].includes(id));
    const student = warStandInFor({ 'war.ts': beginner(name) });
    expect((await gradeModel({ ...war, tests }, student)).score).toBe(3.5);
  },
);

test('no catalogued mistake loses over 2 points more than it did in the first release', async () => {
  const parts = [
    ['war', war, WAR_MISTAKES, warStudent],
    ['simple-war', simpleWar, SIMPLE_WAR_MISTAKES, simpleWarStudent],
  ];
  const fallen = [];
  for (const [part, checks, catalogue, studentWith] of parts) {
    for (const [id, before] of Object.entries(RELEASED_MARKS[part])) {
      const { score } = await gradeModel(
        checks,
        studentWith([catalogue.find((each) => each.id === id)]),
      );
      if (score < before - 2) fallen.push([id, before, score]);
    }
  }
  expect(fallen).toEqual([]);
});

test('dealing to the computer first costs the tests of the deal alone', async () => {
  const mistake = SIMPLE_WAR_MISTAKES.find(({ id }) => id === 'deals-computer-first');
  const { tests } = await gradeModel(simpleWar, simpleWarStudent([mistake]));
  for (const { rules, status } of tests)
    expect(status).toBe(rules.includes('S2') ? 'failed' : 'passed');
});

describe('each step of the order of work passes more visible tests, the first ones first', () => {
  async function expectProgress(checks, students) {
    const visible = {
      ...checks,
      tests: checks.tests.filter((each) => each.visibility === 'visible'),
    };
    let before = { score: 0, next: 0 };
    for (const student of students) {
      const { score, tests } = await gradeModel(visible, student);
      const next = [...tests, {}].findIndex(({ status }) => status !== 'passed');
      expect([score > before.score, next > before.next]).toEqual([true, true]);
      before = { score, next };
    }
    expect(before.next).toBe(visible.tests.length);
  }

  test('in Part 1', async () => {
    const toDo = () => {
      throw new Error('TODO');
    };
    const having = (written: string[], changes = {}) => {
      const model = simpleWarStandIn({ ...RULES, ...changes });
      const call = async (target, jobs) =>
        (await model.call(target, jobs)).map((attempt, index) =>
          jobs[index].input.steps.every((step) => written.includes(step))
            ? attempt
            : { problem: { kind: 'threw', summary: 'TODO' } },
        );
      return { call };
    };
    const rounds = ['pileSizes', 'isOver', 'playRound'];
    await expectProgress(simpleWar, [
      having(['pileSizes']),
      having(['pileSizes', 'isOver']),
      having(rounds, { onTie: toDo }),
      having(rounds),
      having([...rounds, 'oneMoreRound']),
      having([...rounds, 'oneMoreRound', 'winner']),
    ]);
  });

  test('in Part 2', async () => {
    const [battles] = Object.values(halfFinished(DEFAULT_VARIANT));
    const steps = [
      edit(battles, 'const cardA', "throw new Error('TODO'); const cardA"),
      battles,
      edit(edit(WAR, /War.battles === 1000/g, 'false'), 'for (;;)', 'while (true)'),
      WAR,
    ];
    await expectProgress(
      war,
      steps.map((code) => warStandInFor({ 'war.ts': code })),
    );
  });
});

describe('under rules where one edit makes a guess look like play', () => {
  const rules = { warCards: 2, spoilsOrder: 'winner-first' };
  const grade = graderOf(['war'], 1, { rules });

  test('no repair lifts it', async () => {
    const guess = warGuessers(variantOf(rules))['trusts the best card unless a pair is equal'];
    expect((await grade({ 'war.ts': guess })).score).toBe(3);
  });
});
