// `npm run check:install`: installs the package as a user would, and runs its commands.
// The git URL gives the last commit, and the tarball the files as they are now. Add `tarball` or
// `git` to try only one.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import harness from '../../../package.json';
import { SETTINGS_FILE } from '../../results/settings';
import { asJson } from '../../support/json';
import { fromRoot } from '../../support/paths';
import { readTree } from '../../support/tree';

const scratch = fs.mkdtempSync(path.join(tmpdir(), 'war-install-'));

function npm(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, [process.env.npm_execpath!, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    // `npm run -s` would pass its silence on.
    env: { ...process.env, npm_config_loglevel: 'notice' },
  });
}

const SETTINGS = { rules: { warCards: 2, spoilsOrder: 'winner-first' }, pastRules: [{}] };
const NOT_FOR_USERS = /^grading\/(dev\/|(?!samples\/).*\.test\.ts$)/;

function expectOutput(output: string, expected: RegExp, label: string): void {
  assert.match(output, expected);
  console.log(`ok  ${label}`);
}

/** An instructor's term: the default rules first, then rules of their own. */
function teach(folder: string, name: string): void {
  const war = (command: string, expected: RegExp): void =>
    expectOutput(
      npm(folder, 'exec', '--no', '--', 'war', ...command.split(' ')),
      expected,
      `from the ${name}: war ${command}`,
    );
  war('grade class/student01', /Score: 100 \/ 100/);
  war('class class --out graded', /8 students: 8 graded/);
  war('appeal graded student02', /Score: /);
  war('init', /secret seed/);
  const file = path.join(folder, SETTINGS_FILE);
  fs.writeFileSync(file, asJson({ ...JSON.parse(fs.readFileSync(file, 'utf8')), ...SETTINGS }));
  war('tests', /100 points in all/);
  war('trace 5 5 2 3 4 6', /Neither has a card/);
  war('check', /is fit to hand out/);
  war('handout --out handout', /no leak found/);
  war('solution --out solved', /Wrote the solution/);
  war('grade solved', /Score: 100 \/ 100/);
  war('gradescope --out autograder.zip', /set its points to 100/);
}

/** A student's week, with only the packages that the handout installs for itself. */
function study(folder: string, name: string): void {
  // Away from the instructor's packages, which Node would find in the folder above.
  const home = path.join(scratch, `student of the ${name}`);
  fs.renameSync(path.join(folder, 'handout'), home);
  const run = (command: string, expected: RegExp): void =>
    expectOutput(
      npm(home, 'run', ...command.split(' ')),
      expected,
      `in its handout: npm run ${command}`,
    );
  // These may print nothing, so only their exit code is checked.
  const runQuiet = (command: string): void => {
    npm(home, 'run', ...command.split(' '));
    console.log(`ok  in its handout: npm run ${command}`);
  };
  run('test', /Score so far: 0 \/ 57/);
  for (const file of ['simple-war.ts', 'war.ts'])
    fs.copyFileSync(path.join(folder, 'solved', file), path.join(home, file));
  run('details', /57 \/ 57/);
  runQuiet('main war.ts');
  run('demo', /Round 1\b/);
  run('play', /Round 1\b/);
  runQuiet('debug');
  runQuiet('debug 2');
  run('strength', /tests caught \d+ of them/);
  run('submit', /earn 57 of the 57/);
}

/** Follows docs/your-own-assignment.md. */
function writeOwn(folder: string, name: string): void {
  const assignment = path.join(folder, 'bowling');
  const home = path.join(scratch, `bowler of the ${name}`);
  const npx = (command: string, expected: RegExp, cwd = assignment): void =>
    expectOutput(
      npm(cwd, 'exec', '--no', '--', ...command.split(' ')),
      expected,
      `from the ${name}: ${command}`,
    );
  const start = performance.now();
  npx('war new bowling', /Wrote bowling/, folder);
  npx('war init', /secret seed/);
  npx('war check', /is fit to hand out/);
  npx('war handout --out ../bowling-handout', /no leak found/);
  console.log(
    `    new, init, check and handout took ${Math.round((performance.now() - start) / 1000)} s`,
  );
  npx('jest --json', /"numFailedTestSuites":0,"numFailedTests":0,"numPassedTestSuites":3/);
  npx('tsc', /^$/);
  npx('war solution --out ../trial/student01', /Wrote the solution/);
  npx('war class ../trial --out ../trial-grades', /student01 +25 \/ 25/);

  fs.renameSync(path.join(folder, 'bowling-handout'), home);
  fs.copyFileSync(path.join(assignment, 'solution', 'bowling.ts'), path.join(home, 'bowling.ts'));
  expectOutput(npm(home, 'test'), /12 \/ 12/, 'in its handout: npm test');
  npx('jest --json', /"numFailedTestSuites":0,"numFailedTests":0,"numPassedTestSuites":2/, home);
  npx('tsc', /^$/, home);
}

function tryInstalled(name: string, source: string): void {
  const folder = path.join(scratch, name);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--allow-git=root', '--loglevel=error', source);
  const installed = path.join(folder, 'node_modules', harness.name);
  assert.deepEqual(
    Object.keys(readTree(installed)).filter((file) => NOT_FOR_USERS.test(file)),
    [],
  );
  fs.cpSync(path.join(installed, 'grading', 'samples', 'class'), path.join(folder, 'class'), {
    recursive: true,
  });
  writeOwn(folder, name);
  teach(folder, name);
  study(folder, name);
}

try {
  const only = process.argv[2];
  assert.ok([undefined, 'tarball', 'git'].includes(only), 'Name "tarball", "git" or neither.');
  if (only !== 'git') {
    const tarball = npm(fromRoot(), 'pack', '--silent', '--pack-destination', scratch).trim();
    tryInstalled('tarball', path.join(scratch, tarball));
  }
  if (only !== 'tarball') tryInstalled('git URL', `git+${pathToFileURL(fromRoot())}`);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
