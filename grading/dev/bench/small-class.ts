// A class for the bowling assignment that `war new` writes.
import { edit, source } from '../testing/slips';
import { writeStudent } from './generate';

const BOWLING = source('grading/samples/bowling/solution/bowling.ts');
const TESTS = source('grading/samples/bowling/solution/bowling.test.ts');

const SLIPS: [from: string, to: string][] = [
  ['frame < FRAMES', 'frame <= FRAMES'],
  ['pins > PINS', 'pins >= PINS'],
  ['PINS + second + third', 'PINS + second'],
  ['PINS + third', 'PINS + second'],
  ['start += 1', 'start += 2'],
  ['first + second === PINS', 'first + second > PINS'],
  ['total += first + second', 'total = first + second'],
  ['new RangeError', 'new Error'],
  ['export class', 'class'],
];

/** Of every 20 students, 9 are right, 8 have one slip and 3 have two. All of them hand in tests. */
export function generateSmallClass(folder: string, size: number): string[] {
  return Array.from({ length: size }, (_, index) => {
    const kind = (index * 7) % 20;
    const count = kind < 9 ? 0 : kind < 17 ? 1 : 2;
    const slips = [index, index + 4].slice(0, count).map((turn) => SLIPS[turn % SLIPS.length]);
    const code = slips.reduce((edited, [from, to]) => edit(edited, from, to), BOWLING);
    return writeStudent(folder, index, { 'bowling.ts': code, 'bowling.test.ts': TESTS });
  });
}
