// How often the search for copies is wrong, and how long it takes, in generated classes.
import { compare } from '../../class/similar/compare';
import type { Work } from '../../class/similar/similar';
import { assignmentIn } from '../../cli/assignment';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { disguise } from '../fixtures/similar/disguise';
import { follower } from '../fixtures/similar/followers';
import { INDEPENDENT } from '../fixtures/similar/independent';

const CLASSES_BY_SIZE = { 5: 100, 60: 20, 400: 3, 4000: 1 };
const war = assignmentIn();
const starter = war.starterFor(DEFAULT_SETTINGS);
const solution = { students: ['solution'], files: war.solutionFor(DEFAULT_SETTINGS) };
const partFiles = war.parts.map(({ file }) => file);
const beginners = Object.keys(INDEPENDENT)
  .filter((name) => name !== 'tests-01')
  .map((name) => ({ ...starter, ...INDEPENDENT[name] }));

function copyOf(files: Work['files']): Work['files'] {
  return { ...files, ...Object.fromEntries(partFiles.map((f) => [f, disguise(files[f], 'z')])) };
}

console.table(
  Object.entries(CLASSES_BY_SIZE).map(([students, classes]) => {
    const row = { students, classes, falsePairs: 0, beginnerFound: 0, followerFound: 0 };
    let microseconds = 0;
    for (let round = 0; round < classes; round++) {
      const plain = Array.from({ length: Number(students) - 3 }, (_, i) => {
        const files = follower(starter, round * Number(students) + i);
        // Equal files are read once, which would flatter the time.
        return { ...files, 'war.test.ts': `${files['war.test.ts']}// ${i}` };
      });
      const beginner = beginners[round % beginners.length];
      const all = [beginner, copyOf(beginner), copyOf(plain[0]), ...plain];
      const works = [...all.map((files, i) => ({ students: [`${i}`], files })), solution];
      const start = process.cpuUsage();
      const pairs = compare({ works, classSize: all.length, partFiles, starter });
      microseconds += process.cpuUsage(start).user;
      for (const { pair } of pairs) {
        if (pair.join() === '0,1') row.beginnerFound++;
        else if (pair.join() === '2,3') row.followerFound++;
        else row.falsePairs++;
      }
    }
    return { ...row, cpuSeconds: Math.round(microseconds / classes / 1e5) / 10 };
  }),
);
