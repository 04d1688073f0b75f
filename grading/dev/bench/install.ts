// `npm run check:install`: installs the package as a user would, and runs its commands.
// The git URL gives the last commit, and the tarball the files as they are now.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../support/paths';

const scratch = fs.mkdtempSync(path.join(tmpdir(), 'war-install-'));

function npm(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, [process.env.npm_execpath!, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

function tryInstalled(name: string, source: string): void {
  const folder = path.join(scratch, name);
  fs.cpSync(fromRoot('grading', 'samples', 'class'), path.join(folder, 'class'), {
    recursive: true,
  });
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--loglevel=error', source);
  const expected: [string, RegExp][] = [
    ['grade class/student01', /Score: 100 \/ 100/],
    ['class class --out graded', /5 students: 5 graded/],
    ['check', /is fit to hand out/],
    ['handout --out handout', /no leak found/],
    ['gradescope --out autograder.zip', /set its points to 100/],
  ];
  for (const [command, output] of expected) {
    assert.match(npm(folder, 'exec', '--no', '--', 'war', ...command.split(' ')), output);
    console.log(`ok  from the ${name}: war ${command}`);
  }
}

try {
  const tarball = npm(fromRoot(), 'pack', '--silent', '--pack-destination', scratch).trim();
  tryInstalled('tarball', path.join(scratch, tarball));
  tryInstalled('git URL', `git+${pathToFileURL(fromRoot())}`);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
