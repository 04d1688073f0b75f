import { expect, test } from '@jest/globals';
import { folderOf } from '../dev/testing/trees';
import { noteProgress } from './progress';

const run = (score: number, progress?: number) => ({
  parts: [{ id: 'p', file: 'p.ts', score }],
  leads: [{ part: 'p', progress }],
});

test('progress is told even if the score fell, and a syntax error in between is passed over', () => {
  const folder = folderOf({ '.last-run.json': '{"damaged' });
  const news = [run(18, 3), run(0), run(18, 3), run(0), run(15, 7)].map((each) =>
    noteProgress(each, folder),
  );
  expect(news.slice(0, -1)).toEqual(Array(4).fill(undefined));
  expect(news.at(-1)).toMatch(
    /p.ts now goes wrong later.* fell from 18 to 15.*one bug hid another/,
  );
});
