// A student's tests of a class, for an assignment that lists no mistakes: on submission and at
// home.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { graderOf, messagesOf, node, war } from '../testing/grading';
import { edit, source } from '../testing/slips';
import { fileOf, folderOf } from '../testing/trees';

const ACCOUNT = 'grading/dev/fixtures/own-tests/account';
const SOLUTION = source(`${ACCOUNT}/solution/account.ts`);
const STARTER = source(`${ACCOUNT}/starter/account.test.ts`);
const PASTED = source(`${ACCOUNT}/tests/account.test.ts`).replace('../solution/', './');
const checking = (body: string) =>
  `${STARTER}\ntest('mine', () => { const account = new Account(); ${body} });`;
const WRONG = checking('account.deposit(5); account.deposit(1); expect(account.balance).toBe(7);');

describe('on submission', () => {
  const grade = graderOf(['own-tests'], 1, {}, fromRoot(ACCOUNT));
  const gradeStrictly = graderOf(['own-tests'], 1, { copiedTestsCount: false }, fromRoot(ACCOUNT));

  test("the starter's test catches none of the edits, and the staff's tests catch all", async () => {
    expect(await grade({ 'account.test.ts': STARTER })).toMatchObject({ score: 0, maxScore: 10 });
    expect(await grade({ 'account.test.ts': PASTED })).toMatchObject({ score: 10, review: [] });
  });

  test('pasted tests earn half where the course says so, and other inputs earn more', async () => {
    const pasted = await gradeStrictly({ 'account.test.ts': PASTED });
    expect(pasted.score).toBe(5);
    expect(pasted.parts[0].cap!.reason).toMatch(/Your test ".+" uses such an example/);
    const other = edit(
      PASTED,
      'account.deposit(amount);',
      'account.deposit(40); account.withdraw(40); $&',
    );
    expect((await gradeStrictly({ 'account.test.ts': other })).score).toBeGreaterThan(5);
  });

  test('a wrong expectation is shown with the calls that led to it', async () => {
    expect(messagesOf(await grade({ 'account.test.ts': WRONG }))).toMatch(
      /account.deposit\(5\);\s+account.deposit\(1\);\s+account.balance gives 6.\s+Expected: 7\s+Received: 6/,
    );
  });
});

test('war check grades the pasted examples', () => {
  const settings = fileOf('settings.json', '{ "copiedTestsCount": false }');
  expect(war('check', '--assignment', ACCOUNT, '--settings', settings).stdout).toMatch(
    /^ok +The handout's examples earn at most half +5 of 10 as they are/m,
  );
});

describe('at home', () => {
  const cwd = path.join(folderOf(), 'handout');
  function home(command: string, code: string, tests: string): string {
    fs.writeFileSync(path.join(cwd, 'account.ts'), code);
    fs.writeFileSync(path.join(cwd, 'account.test.ts'), tests);
    const { stdout, stderr } = node(['grader/grading/bin/home.js', command], { cwd });
    return stdout + stderr;
  }

  beforeAll(() => {
    expect(war('handout', '--assignment', ACCOUNT, '--out', cwd).status).toBe(0);
    fs.symlinkSync(fromRoot('node_modules'), path.join(cwd, 'node_modules'), 'junction');
  });

  test('expectations are checked before there is any code', () => {
    expect(home('strength', source(`${ACCOUNT}/starter/account.ts`), WRONG)).toMatch(
      /must first pass the visible tests[^]*"mine" .* expects the wrong result[^]*gives 6/,
    );
  });

  test('a failing test says which side is wrong, where the handout knows', () => {
    const tests = `${edit(WRONG, 'toBe(7)', 'toBe(6)')}
      test('unknown', () => { const other = new Account(); other.deposit(77); expect(other.balance).toBe(77); });`;
    const output = home('test', edit(SOLUTION, 'sum + entry', 'sum - entry'), tests);
    expect(output).toMatch(/"mine" .* fails, and your account.ts is wrong here/);
    expect(output).toMatch(/"unknown" .* either the test or the code is wrong/);
  });

  test('strength shows a few missed changes, and rises with better tests', () => {
    const weak = home('strength', SOLUTION, checking('account.deposit(8); account.withdraw(2);'));
    expect(weak).toMatch(
      /we changed the code marked - .*, and your tests still passed:\n +- .+\n +\+ .+/,
    );
    expect(weak).toContain('reaches this line, but the result did not depend on it');
    expect(weak.match(/we changed/g)!.length).toBeLessThanOrEqual(4);
    expect(weak).toMatch(/strength is [1-4]?\d%/);
    expect(home('strength', SOLUTION, PASTED)).toContain('strength is 100%');
  });
});
