// This assignment has a part that imports another, and tests that pass callbacks and dates.
import { expect, test } from '@jest/globals';
import { graderOf, scoreOf } from '../dev/testing/grading';
import { edit } from '../dev/testing/slips';
import { folderOf } from '../dev/testing/trees';

const LINE = `export class Line {
  private names: string[] = [];
  join(name: string): void { this.names.push(name); }
  leave(): string { return this.names.shift()!; }
  has(fits: (name: string) => boolean): boolean { return this.names.some(fits); }
  *[Symbol.iterator]() { yield* this.names; }
}`;
const ROOM = `import { Line } from './line';
export class Room {
  private line = new Line();
  private seats = new Map<string, boolean>();
  constructor(private capacity: number, private onLeave: (name: string) => void) {}
  get size(): number { return this.seats.size; }
  enter(name: string): void {
    this.seats.set(name, true);
    this.line.join(name);
    if (this.seats.size > this.capacity) {
      const oldest = this.line.leave();
      this.seats.delete(oldest);
      this.onLeave(oldest);
    }
  }
}
export function nextDay(day: Date): Date {
  const next = new Date(day);
  next.setDate(next.getDate() + 1);
  return next;
}
export async function ring(ms: number): Promise<string> {
  await new Promise((resolve) => setTimeout(resolve, ms));
  return 'rung';
}`;

const grade = graderOf(
  undefined,
  1,
  {},
  folderOf({
    'starter/README.md': '# Waiting room\n',
    'starter/line.ts': 'export class Line {}\n',
    'starter/room.ts': "import './line';\nexport class Room {}\n",
    'solution/line.ts': LINE,
    'solution/room.ts': ROOM,
    'tests/line.test.ts': `import { Line } from '../solution/line';
      const lineOf = (...names) => { const line = new Line(); names.forEach((name) => line.join(name)); return line; };
      test('has', () => {
        const line = lineOf('a');
        expect(line.has((name) => name === 'a')).toBe(true);
        expect([...line]).toEqual(['a']);
      });
      test('leaves', () => expect(lineOf('a', 'b').leave()).toBe('a'));`,
    'tests/room.test.ts': `import { Line } from '../solution/line';
      import { nextDay, ring, Room } from '../solution/room';
      test('after a fixture of the first part', () => { new Line(); expect(nextDay(new Date(0)).getDate()).toBe(2); });
      test.each([1, 2])('makes room in %i', (capacity) => {
        const onLeave = jest.fn();
        const room = new Room(capacity, onLeave);
        ['a', 'b', 'c'].forEach((name) => room.enter(name));
        expect(onLeave.mock.calls).toEqual([['a'], ['b']].slice(0, 3 - capacity));
      });
      test('size', () => expect(new Room(1, () => {}).size).toBe(0));
      test('next day', () => {
        const day = new Date('2020-02-28');
        expect(nextDay(day)).toEqual(new Date('2020-02-29'));
        expect(day).toEqual(new Date('2020-02-28'));
      });
      test('rings', async () => {
        jest.useFakeTimers();
        const rung = ring(100);
        await jest.advanceTimersByTimeAsync(100);
        expect(await rung).toBe('rung');
      });`,
  }),
);
const withRoom = (from, to) => grade({ 'line.ts': LINE, 'room.ts': edit(ROOM, from, to) });
const withLine = (from, to) => grade({ 'line.ts': edit(LINE, from, to), 'room.ts': ROOM });

test('the solution passes, although its calls back are spread over several batches', async () => {
  expect(await grade({ 'line.ts': LINE, 'room.ts': ROOM })).toMatchObject({
    score: 8,
    parts: [{ maxScore: 2 }, { maxScore: 6 }],
    notes: [],
  });
});

test('an edit that only returns something else is not taken to mend the test', async () => {
  const [{ lines, message }] = (await withRoom('> this.capacity', '>= this.capacity')).leads;
  expect(lines.map(({ line }) => line)).toEqual([10]);
  expect(message).toContain('room.enter("b");\nroom.enter("c")');
});

test('a method in place of a getter is shown as the read that the test made', async () => {
  const [{ message }] = (await withRoom('get size', 'size')).leads;
  expect(message).toMatch(/\nroom.size\nExpected: 0\n/);
});

test('a changed argument is called that, and has its line', async () => {
  const [{ lines, message }] = (await withRoom('new Date(day)', 'day')).leads;
  expect(message).toContain('Your code changed an argument');
  expect(lines[0]).toMatchObject({ line: 18, remark: expect.stringContaining("caller's date") });
});

test('a loop that calls back without end is stopped by a count, at its line', async () => {
  const { tests } = await withLine('return this.names.some(fits)', "for (;;) fits('a')");
  expect(tests[0].message).toMatch(/endless loop at line.ts:5, and hit the step limit/);
});

test('a part of events that grading lacks goes to a person', async () => {
  const { review } = await withRoom("return 'rung';", "require('node:events').on(); $&");
  expect(review.map(({ kind }) => kind)).toEqual(['unavailable']);
});

test('fake timers move only as far as the test says', async () => {
  const { tests } = await withRoom('resolve, ms)', 'resolve, ms * 1000)');
  expect(tests.at(-1)!.message).toContain('still waits for a timer');
  const noDelay = 'await new Promise((resolve) => setTimeout(resolve, 0)); $&';
  expect((await withRoom("return 'rung';", noDelay)).score).toBe(8);
});

test.each([
  ['a missing export', 'export class', 'class', 1],
  ['a syntax error', 'push(name)', 'push(name', 3],
  ['a wrong method', 'shift()', 'pop()', 4],
])('%s in an imported part is repaired for both parts', async (_, from, to, line) => {
  const result = await withLine(from, to);
  expect(scoreOf(result, 'room')).toBe(4.2);
  expect(result.leads.at(-1)).toMatchObject({
    part: 'room',
    title: 'a mistake in line.ts',
    lines: [{ file: 'line.ts', line }],
  });
  expect(JSON.stringify(result)).not.toContain('/submission/');
});
