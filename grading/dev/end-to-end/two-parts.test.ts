// This assignment has one part that imports another, and students' tests are about one of them.
import { describe, expect, test } from '@jest/globals';
import { loadAssignment } from '../../assignment/load';
import { readTexts } from '../../support/tree';
import { graderOf, messagesOf, war } from '../testing/grading';
import { edit } from '../testing/slips';
import { folderOf } from '../testing/trees';

const TAGS = `export class TakenError extends Error {}
export class Tags {
  static made = 0;
  private all: string[] = [];
  constructor() { Tags.made++; }
  add(tag: string): number {
    if (this.all.includes(tag)) throw new TakenError(tag);
    return this.all.push(tag);
  }
  *[Symbol.iterator]() { yield* this.all.slice(0); }
}`;
const COUNT = `import { Tags } from './tags';
export default function count(words: string[]): number {
  const tags = new Tags();
  return words.reduce((_, word) => tags.add(word), 0) * 2 + 1;
}`;
const OWN_TEST = "import { Tags } from './tags';\ntest('exists', () => void new Tags());";
const FILES = {
  'starter/README.md': '# Étiquettes & tags',
  'starter/tags.ts':
    "export class TakenError {}\nexport class Tags { add(_: string) { throw new Error('TODO'); } }",
  'starter/count.ts': "export default function count(_: string[]) { throw new Error('TODO'); }",
  'starter/tags.test.ts': OWN_TEST,
  'solution/tags.ts': TAGS,
  'solution/count.ts': COUNT,
  'solution/tags.test.ts': OWN_TEST,
  'tests/tags.test.ts': `import { Tags, TakenError } from '../solution/tags';
    test('made', () => { Tags.made = 0; new Tags(); expect(Tags.made).toBe(1); });
    test('unchecked', () => void new Tags().add('c'));
    test('adds', () => expect(new Tags().add('b')).toBe(1));
    test('lists', () => { const tags = new Tags(); tags.add('d'); expect([...tags]).toEqual(['d']); });
    test('refuses', () => {
      const tags = new Tags();
      tags.add('a');
      let error;
      try { tags.add('a'); } catch (thrown) { error = thrown; }
      expect(error).toMatchObject({ message: 'a' });
      expect(() => tags.add('a')).toThrow(TakenError);
    });`,
  'tests/count.test.ts': `import count from '../solution/count';
    test('counts', () => expect([count([]), count(['a', 'b'])]).toEqual([1, 5]));`,
};
const LISTED = {
  ...FILES,
  'tests/secret/mistakes.ts': `export const MISTAKES = [
    { actsAsIf: 'a tag could repeat', replace: 'this.all.includes(tag)', with: 'false' },
    { actsAsIf: 'one were not added', replace: '* 2 + 1', with: '* 2' },
  ];`,
};

test('a part comes after the one that it imports', () => {
  expect(loadAssignment(folderOf(FILES), {}).parts.map(({ id }) => id)).toEqual(['tags', 'count']);
});

test.each([
  ["import './count';", "import './count';", ['count.ts']],
  ["import './count';", OWN_TEST, ['tags.ts', 'count.ts']],
  ['', '', ['tags.ts', 'count.ts']],
])('test files with %j and %j are about %j', (starter, solution, tested) => {
  const files = { ...FILES, 'starter/tags.test.ts': starter, 'solution/tags.test.ts': solution };
  expect(loadAssignment(folderOf(files), {}).ownTests!.testedFiles).toEqual(tested);
});

describe('on submission', () => {
  const grade = graderOf(undefined, 1, {}, folderOf(FILES));
  const work = { 'tags.ts': TAGS, 'count.ts': COUNT, 'tags.test.ts': OWN_TEST };

  test('the wrong programs are edits of the part that the test file imports', async () => {
    const pasted = FILES['tests/tags.test.ts'].replace('../solution/', './');
    const { score, maxScore } = await grade({ ...work, 'tags.test.ts': pasted });
    expect(maxScore).toBeGreaterThan(5);
    expect(score).toBe(maxScore);
  });

  test('a skeleton is not started, though a test fails on it without reaching a TODO', async () => {
    const skeleton = FILES['starter/tags.ts'];
    const untouched = await grade({ ...work, 'tags.ts': `${skeleton}\r\n` });
    expect(untouched.parts[0].notStarted).toBe(true);
    expect(untouched.leads.filter(({ part }) => part === 'tags')).toEqual([]);
    const begun = await grade({ ...work, 'tags.ts': edit(skeleton, '{ add', '{ all = []; add') });
    expect(begun.parts[0].notStarted).toBe(false);
  });

  test('a test file that is not started is told of no catches', async () => {
    const result = await grade(work);
    expect(result.parts.at(-1)!.notStarted).toBe(true);
    expect(messagesOf(result)).not.toContain('caught');
  });

  test.each([
    [TAGS, []],
    [`${TAGS}\nexport default Tags;`, []],
    [edit(TAGS, 'export class Tags', 'export default class Tags'), [/tags.ts .* accepted as Tags/]],
  ])('a default export is noted only where it stands for a named one: %#', async (tags, notes) => {
    const result = await grade({ ...work, 'tags.ts': tags });
    expect(result.notes.filter(({ kind }) => kind === 'assumed')).toMatchObject(
      notes.map((words) => ({ message: expect.stringMatching(words) })),
    );
  });

  test('a default export does not stand for an error class that is not exported', async () => {
    const withDefault = edit(TAGS, 'export class Tags', 'export default class Tags');
    const tags = edit(withDefault, 'export class TakenError', 'class TakenError');
    expect(messagesOf(await grade({ ...work, 'tags.ts': tags }))).toMatch(/not export TakenError/);
  });
});

describe('where pasted examples earn half', () => {
  const grade = graderOf(['own-tests'], 1, { copiedTestsCount: false }, folderOf(LISTED));

  test("a look at an example's exception is no input of the student's own", async () => {
    const tests = `${OWN_TEST}
      test('pasted', () => {
        const tags = new Tags();
        tags.add('a');
        let error;
        try { tags.add('a'); } catch (thrown) { error = thrown; }
        expect(error.code).toBeUndefined();
      });`;
    expect(await grade({ 'tags.test.ts': tests })).toMatchObject({ score: 0.5, maxScore: 1 });
  });
});

test('check says what the solution misses, and which tests ignore what is returned', () => {
  const folder = folderOf(LISTED);
  const { stdout } = war('check', '--assignment', folder);
  expect(stdout).toMatch(/tags.test.ts misses 1 of the 1 [^]*a tag could repeat[^]*Add tests to/);
  expect(stdout).toContain("the visible tests' examples earn 1 of 1");
  expect(stdout).toContain('"unchecked" passes whatever the code returns');
  expect(stdout).not.toContain('"made" passes');
});

test("the handout's package is named after the assignment", () => {
  const out = `${folderOf()}/handout`;
  war('handout', '--assignment', folderOf(LISTED), '--out', out);
  expect(JSON.parse(readTexts(out)['package.json']).name).toBe('etiquettes-tags-assignment');
});

test('init works before the assignment is written', () => {
  const folder = folderOf({ 'starter/.keep': '', 'solution/.keep': '', 'tests/.keep': '' });
  expect(war('init', '--assignment', folder).status).toBe(0);
});
