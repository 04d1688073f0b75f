import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch as watchFolder } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fromRoot } from '../support/paths';
import { EXIT } from '../support/command-line';
import { PROJECT } from './project';

const NOT_THE_STUDENTS = /^(node_modules|grader|docs|\..*)$/;
/** Editors save in several steps. */
const SETTLE_MS = 150;

export async function watch(part: string | undefined): Promise<number> {
  let isChanged: boolean;
  const notice = (_: string, file: string | null): void =>
    void (isChanged ||= /\.[jt]s$/.test(file ?? '.ts'));
  const folders = readdirSync(PROJECT, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !NOT_THE_STUDENTS.test(entry.name),
  );
  for (const { name } of [{ name: '.' }, ...folders])
    watchFolder(path.join(PROJECT, name), notice).unref();

  for (let isFirst = true; ; isFirst = false) {
    isChanged = false;
    console.clear();
    // A process for each run, because Jest holds on to memory.
    const args = [fromRoot('grading', 'bin', 'home.js'), 'test', ...(part ? [part] : [])];
    const [code] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'close');
    if (isFirst && code === EXIT.usage) return code;
    console.log('\nWatching: save a file to run again, or press Ctrl-C to stop.');
    while (!isChanged) await pause(SETTLE_MS);
    await pause(SETTLE_MS);
  }
}
