import { expect, test } from '@jest/globals';
import { graderOf } from '../dev/testing/grading';
import { edit } from '../dev/testing/slips';
import { folderOf } from '../dev/testing/trees';

const SHOP = `export class Basket {
  private prices: number[] = [];
  add(price: number): void {
    this.prices.push(price);
  }
  size(): number {
    return this.prices.length;
  }
  total(): number {
    let sum = 0;
    for (const price of this.prices) sum += price;
    return sum;
  }
}

export function withTax(price: number): number {
  return price + price / 4;
}

export async function bill(items: string[], priceOf: (item: string) => Promise<number>) {
  const basket = new Basket();
  for (const item of items) {
    const price = await priceOf(item);
    basket.add(price);
  }
  return basket.size() > 0 ? withTax(basket.total()) : 0;
}
`;

const TESTS = `import { expect, test } from '@jest/globals';
import { Basket, bill, withTax } from '../solution/shop';

test.each([[[4]], [[4, 8]], [[1, 2, 3]]])('a basket adds up %j', (prices) => {
  const basket = new Basket();
  prices.forEach((price) => basket.add(price));
  expect(basket.total()).toBe(prices.reduce((sum, price) => sum + price));
});
test.each([4, 8, 100])('the tax on %i is a quarter', (price) => expect(withTax(price)).toBe(price * 1.25));
test.each(['milk', 'biscuits', 'marmalade123', 'rice'])('a bill for %s', async (item) => {
  expect(await bill([item, item], async ({ length }) => length)).toBe(2.5 * item.length);
});
`;

const assignment = folderOf({
  'starter/README.md': '# Shop\n',
  'starter/shop.ts':
    "export class Basket {}\nexport function withTax() { throw new Error('TODO'); }\nexport async function bill() { throw new Error('TODO'); }\n",
  'solution/shop.ts': SHOP,
  'tests/shop.test.ts': TESTS,
});
const grade = graderOf(undefined, 1, {}, assignment);
const gradeWith = (...slips) =>
  grade({ 'shop.ts': slips.reduce((code, [from, to]) => edit(code, from, to), SHOP) });

const NO_EXPORT = ['export function', 'function'];
const NO_AWAIT = ['await ', ''];
const JAVA_ADD = ['prices.push', 'prices.add'];
const JAVA_INT = ['let sum', 'int sum'];
const OVERWRITES = ['sum += price', 'sum = price'];

test.each([
  [
    'a missing export',
    [[/export (async )?function/g, '$1function']],
    16,
    'withTax is not exported',
  ],
  ['a missing await', [NO_AWAIT], 23, 'without await'],
  ['a wrong operator in a class', [OVERWRITES], 11, 'another operator in place of ='],
  ["Java's add", [JAVA_ADD], 4, 'TypeScript writes `this.prices.push(price)`'],
])('%s gets its line, and keeps 70%%', async (_, slips, line, words) => {
  const { score, leads } = await gradeWith(...slips);
  expect([score, leads[0].lines[0].line]).toEqual([7, line]);
  expect(leads[0].message).toContain(words);
  expect(leads[0].message).not.toMatch(/card|deck|battle/i);
});

test("a student's own size() is not taken for Java's", async () => {
  const { leads } = await gradeWith(['size() > 0', 'size() > 2']);
  expect(leads[0].lines[0].line).toBe(26);
  expect(leads[0].message).not.toContain('length');
});

test('each further slip costs a tenth, and staff see every edit at its own line', async () => {
  const three = await gradeWith(JAVA_INT, NO_AWAIT, ['prices.push', 'prices.add']);
  expect(three.parts[0]).toMatchObject({ score: 5, repair: { keeps: 0.5, repairedScore: 10 } });
  expect(three.parts[0].repair.slips.map(({ line }) => line)).toEqual([10, 4, 23]);
  expect(three.review[0].edits.map(({ line, after }) => [line, after.trim()])).toEqual([
    [4, 'this.prices.push(price);'],
    [10, 'let sum = 0;'],
    [23, 'const price = await priceOf(item);'],
  ]);
  expect((await gradeWith(JAVA_INT, OVERWRITES)).score).toBe(6);
});

test('a repair that only makes the file run counts, whatever the program then earns', async () => {
  const wrong = [[/price \+ price \/ 4/, 'Math.sqrt(price) * Math.PI + Math.E']];
  expect((await gradeWith(JAVA_INT, ...wrong)).parts[0].repair).toMatchObject({
    repairedScore: 3,
    keeps: 0.7,
  });
});

test('so does one that undoes code which is wrong in any program', async () => {
  const wrong = [/price \+ price \/ 4/, 'Math.sqrt(price) * Math.PI + Math.E'];
  const trap = ['return sum;', 'return this.prices.slice(9) == [] ? sum : 0;'];
  expect((await gradeWith(trap, wrong)).parts[0].repair).toMatchObject({ repairedScore: 3 });
});

test('a search that a bound cuts short is listed for staff', async () => {
  const padding = ['export class', `// ${'long '.repeat(9000)}\nexport class`];
  const { review } = await gradeWith(padding, NO_EXPORT, OVERWRITES);
  expect(review.map(({ kind }) => kind)).toContain('repair-search-cut-short');
});

test('code that uses what grading lacks gets no edit, and staff are told', async () => {
  const { leads, review } = await gradeWith([
    '    basket.add(',
    "    require('node:child_process').execSync('true');\n    basket.add(",
  ]);
  expect(leads[0].lines).toMatchObject([{ line: 24, remark: 'Your code was stopped here.' }]);
  expect(review.map(({ kind }) => kind)).toEqual(['unavailable']);
});

test('one missing export is called that, while the other tests pass', async () => {
  expect((await gradeWith(NO_EXPORT)).leads[0].title).toBe('a missing export');
});
