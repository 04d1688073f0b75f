// This file uses the handout as a student would, with the solution in place of their work.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Verdict } from '../assignment/known-work';
import { folderOfPackage } from '../handout/project-files';
import { writeFiles } from '../handout/write-files';
import type { Result } from '../results/result';
import { indent } from '../support/indent';
import { type Files, type Tree, treeOf } from '../support/tree';

/** Plain Jest has no limits of its own, so this one ends a test that hangs there. */
const TIMEOUT_MS = 5 * 60_000;
const MAX_LINES = 15;
const CLAIM = "The handout's own tests run";

interface Run {
  isOk: boolean;
  stdout: string;
  stderr: string;
}

function node(cwd: string, ...args: string[]): Promise<Run> {
  const options = {
    cwd,
    timeout: TIMEOUT_MS,
    maxBuffer: Infinity,
    env: { ...process.env, TZ: 'UTC' },
  };
  return new Promise((resolve) =>
    execFile(process.execPath, args, options, (error, stdout, stderr) =>
      resolve({ isOk: !error, stdout, stderr }),
    ),
  );
}

function excerpt(text: string): string {
  const lines = stripVTControlCharacters(text)
    .split('\n')
    .filter((line) => line.trim());
  const first = Math.max(
    0,
    lines.findIndex((line) => line.includes('●')),
  );
  return indent(lines.slice(first, first + MAX_LINES).join('\n'));
}

/** Only the packages that the handout asks for are there, so one that it forgot is missed. */
function linkPackages(project: string, handout: Tree): void {
  for (const name of Object.keys(JSON.parse(`${handout['package.json']}`).devDependencies)) {
    const [installed, link] = [folderOfPackage(name), path.join(project, 'node_modules', name)];
    mkdirSync(path.dirname(link), { recursive: true });
    if (installed) symlinkSync(installed, link, 'junction');
  }
}

async function faultsOfNpmTest(project: string): Promise<string[]> {
  // `home.js` would install the packages first, and then start this file.
  const run = await node(project, 'grader/grading/bin/commands.js', 'test', '--json');
  if (!run.isOk) return [`"npm test" fails in the handout:\n${excerpt(run.stderr)}`];
  return (JSON.parse(run.stdout) as Result).tests
    .filter(({ status }) => status !== 'passed')
    .map(
      ({ name, summary }) => `In the handout, the solution fails "${name}":\n${excerpt(summary)}`,
    );
}

async function faultsOfJest(project: string): Promise<string[]> {
  const flags = ['--runInBand', '--passWithNoTests', '--silent', '--cacheDirectory=.cache'];
  const run = await node(project, 'node_modules/jest/bin/jest.js', ...flags);
  return run.isOk
    ? []
    : [`In the handout, the solution fails in plain Jest:\n${excerpt(run.stderr)}`];
}

/** `programs` are the solution's files, without any tests of its own. */
export async function tryHandout(handout: Tree, programs: Files): Promise<Verdict> {
  const project = mkdtempSync(path.join(tmpdir(), 'war-handout-'));
  try {
    writeFiles(project, { ...handout, ...treeOf(programs) });
    linkPackages(project, handout);
    const faults = await Promise.all([faultsOfNpmTest(project), faultsOfJest(project)]);
    return { claim: CLAIM, measured: 'npm test, and plain Jest', faults: faults.flat() };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== 'symlink') throw error;
    const warning =
      `The handout was not tried, because ${tmpdir()} cannot hold links. ` +
      'Build it with "war handout", and run "npm test" in it yourself.';
    return { claim: CLAIM, measured: 'not tried', faults: [], warnings: [warning] };
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
}
