// Breakpoints work in plain Jest. Nothing limits the code there, so this process watches from
// outside.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import inspector from 'node:inspector';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isProgram } from '../results/rubric';
import { isTestFile } from '../run/test-files';
import { EXIT } from '../support/command-line';
import { UsageError } from '../support/errors';
import { fromRoot } from '../support/paths';
import { printable } from '../support/printable';
import { homeGrader, withOnlyPart } from './grader';
import { PROJECT, projectFiles } from './project';
import { stored } from './stored';

const NAMED_AFTER_S = 4;
const STOPPED_AFTER_S = 20;
const ADVICE = 'Look for a loop that never ends. "npm test" stops such code, and shows the line.';

/** This gives a part's visible tests or, if the part is to write tests, the student's own file. */
function filesOfPart(chosen: string): string[] {
  const grader = homeGrader();
  const [{ id, file }] = withOnlyPart(grader, chosen).rubric.parts;
  const files = grader.recording.tests.filter(({ part }) => part === id).map((test) => test.file);
  if (!isProgram({ file })) return [file];
  if (files.length > 0) return [...new Set(files)];
  throw new UsageError(
    `The tests of ${file} are all hidden. Write your own, and run "npm run debug".`,
  );
}

/**
 * The first word can be a part, a test's id or `visible`. With none, the student's own tests run.
 * Any other word is passed on to Jest.
 */
function jestWordsFor([first, ...rest]: string[]): string[] {
  const { assignment, recording } = stored();
  const visible = [...new Set(recording.tests.map(({ file }) => file))];
  const only = (files: string[]): string[] => ['--runTestsByPath', ...files, ...rest];
  const parts = [...assignment.parts, ...(assignment.ownTests ? [assignment.ownTests] : [])];
  if (first === 'visible') return only(visible);
  if (/^\d+$/.test(first) || parts.some(({ id, file }) => [id, file].includes(first)))
    return only(filesOfPart(first));
  const test = recording.tests.find(({ id }) => id === first);
  if (test) {
    const title = test.titles.join(' ').replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
    return [...only([test.file]), `--testNamePattern=(^|: )${title}$`];
  }
  if (first !== undefined) return [first, ...rest];

  const own = projectFiles()
    .map((entry) => entry.path)
    .filter((file) => isTestFile(file) && !visible.includes(file));
  if (own.length === 0) return only(visible);
  console.error('Running your own tests. "npm run debug visible" runs the ones in tests/.');
  return only(own);
}

export async function debug(words: string[]): Promise<number> {
  const chosen = jestWordsFor(words);
  const folder = mkdtempSync(path.join(tmpdir(), 'war-debug-'));
  const progress = path.join(folder, 'running');
  writeFileSync(progress, '');
  const setup = `--setupFilesAfterEnv=${fromRoot('grading', 'bin', 'debug-progress.js')}`;
  const jest = spawn(
    process.execPath,
    [require.resolve('jest/bin/jest'), ...chosen, '--runInBand', '--passWithNoTests', setup],
    {
      cwd: PROJECT,
      stdio: 'inherit',
      // Graded code runs in UTC.
      env: { ...process.env, TZ: 'UTC', WAR_DEBUG_PROGRESS: progress },
    },
  );

  const running = (): string => printable(readFileSync(progress, 'utf8'));
  // Someone who has stopped at a breakpoint takes as long as they like.
  const mayStop = !inspector.url() && !process.env.VSCODE_INSPECTOR_OPTIONS;
  let [notedAt, seconds] = [0, 0];
  const watchdog = setInterval(() => {
    const [name, { mtimeMs }] = [running(), statSync(progress)];
    [notedAt, seconds] = [mtimeMs, mtimeMs === notedAt ? seconds + 1 : 0];
    if (name && seconds === NAMED_AFTER_S)
      console.error(`\nStill running: ${name}. Ctrl-C stops it.`);
    if (name && seconds === STOPPED_AFTER_S && mayStop) jest.kill('SIGKILL');
  }, 1000);
  const [code] = await once(jest, 'close');
  clearInterval(watchdog);
  // A file that fails to load also leaves its note behind, but then Jest ends by itself.
  if (running() && (jest.killed || (code !== 0 && code !== 1)))
    console.error(`\nThis did not finish, and seems endless: ${running()}.\n${ADVICE}`);
  rmSync(folder, { recursive: true, force: true });
  return code === 0 ? EXIT.ok : EXIT.failed;
}
