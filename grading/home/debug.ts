// Plain Jest, where breakpoints work. Nothing limits the code there, so this looks on from outside.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import inspector from 'node:inspector';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { EXIT } from '../support/command-line';
import { printable } from '../support/printable';
import { PROJECT } from './project';

const NAMED_AFTER_S = 4;
const STOPPED_AFTER_S = 20;
const ADVICE = 'Look for a loop that never ends. "npm test" stops such code, and shows the line.';

/** Runs the student's own tests or, if the first word is `visible`, the visible ones. */
export async function debug([first, ...rest]: string[]): Promise<number> {
  const folder = mkdtempSync(path.join(tmpdir(), 'war-debug-'));
  const progress = path.join(folder, 'running');
  writeFileSync(progress, '');
  const chosen =
    first === 'visible' ? ['--testRegex=debug-suite\\.ts$', ...rest] : [first ?? [], rest].flat();
  const setup = `--setupFilesAfterEnv=${require.resolve('./debug-progress')}`;
  const jest = spawn(
    process.execPath,
    [require.resolve('jest/bin/jest'), ...chosen, '--runInBand', '--passWithNoTests', setup],
    {
      cwd: PROJECT,
      stdio: 'inherit',
      env: { ...process.env, WAR_DEBUG_PROGRESS: progress },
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
