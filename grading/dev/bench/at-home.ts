// What a student waits for, on a program with a slip, so that every verdict has a lead.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fromRoot } from '../../support/paths';
import { SIMPLE_WAR, source } from '../testing/slips';
import { measure, median } from './measure';

const HOME = path.join('grader', 'grading', 'bin', 'home.js');
const BETWEEN_SAVES_MS = 500;
const SLIPS = ['01', '02', '04', '07', '12', '14', '19', '20', '24'].map((number) =>
  source(`grading/dev/fixtures/beginners/given/war-${number}/war.ts`),
);

/** The median seconds of `npm test`, and from a save in `npm run watch` to its verdict. */
export async function atHome(handout: string): Promise<{ test: number; save: number }> {
  symlinkSync(fromRoot('node_modules'), path.join(handout, 'node_modules'), 'junction');
  const save = (text: string): void => writeFileSync(path.join(handout, 'war.ts'), text);
  writeFileSync(path.join(handout, 'simple-war.ts'), SIMPLE_WAR);
  await measure([HOME, 'test'], handout);
  const tests: number[] = [];
  for (const slip of SLIPS) {
    save(slip);
    tests.push((await measure([HOME, 'test'], handout)).seconds);
  }

  const watching = spawn(process.execPath, [HOME, 'watch'], {
    cwd: handout,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const verdict = async (): Promise<void> => {
    let output = '';
    while (!output.includes('Watching')) output += await once(watching.stdout, 'data');
    if (!output.includes('Start here')) throw new Error(`There is no lead in:\n${output}`);
  };
  const saves: number[] = [];
  try {
    await verdict();
    for (const slip of SLIPS) {
      await pause(BETWEEN_SAVES_MS);
      const start = performance.now();
      save(slip);
      await verdict();
      saves.push((performance.now() - start) / 1000);
    }
  } finally {
    watching.kill();
  }
  return { test: median(tests), save: median(saves) };
}
