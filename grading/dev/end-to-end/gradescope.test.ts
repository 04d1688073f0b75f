import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { fromRoot } from '../../support/paths';
import { war } from '../testing/grading';
import { fileOf, folderOf, under } from '../testing/trees';

(process.platform === 'linux' ? describe : describe.skip)('the autograder', () => {
  let root: string;

  /** Runs a script with some commands replaced, so that the test needs no network. */
  function bash(script: string, commands: Record<string, string> = {}, env = {}) {
    const bin = folderOf();
    for (const [name, body] of Object.entries(commands))
      fs.writeFileSync(path.join(bin, name), `#!/bin/sh\n${body}`, { mode: 0o755 });
    return spawnSync('bash', [script], {
      cwd: root,
      encoding: 'utf8',
      env: { ...process.env, ...env, PATH: `${bin}:${process.env.PATH}` },
    });
  }

  function results() {
    expect(bash('run_autograder').status).toBe(0);
    return JSON.parse(fs.readFileSync(path.join(root, 'results', 'results.json'), 'utf8'));
  }

  beforeAll(() => {
    const zip = path.join(folderOf(), 'autograder.zip');
    war(
      'gradescope',
      '--out',
      zip,
      '--settings',
      fileOf('s.json', '{ "dropParts": ["own-tests"], "seed": 987654321 }'),
    );
    const files = unzipSync(fs.readFileSync(zip));
    root = folderOf({ ...under('source/', files), run_autograder: files.run_autograder });
    fs.cpSync(fromRoot('grading/samples/class/student02'), path.join(root, 'submission'), {
      recursive: true,
    });
  });

  test('refuses a Node download with the wrong checksum', () => {
    const names = ['x64', 'arm64'].map((arch) => [
      `v22.22.0/node-v22.22.0-linux-${arch}.tar.gz`,
      'forged',
    ]);
    const { status, stderr } = bash(
      'source/setup.sh',
      { node: 'exit 2' },
      { NODE_MIRROR: `file://${folderOf(Object.fromEntries(names))}` },
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/does not match its checksum/)]);
  });

  test('leaves a valid result even so', () => {
    expect(results().output).toMatch(/not your grade.*contact the course staff/);
  });

  test('grades with its settings once it is set up', () => {
    expect(
      bash('source/setup.sh', { npm: `ln -s '${fromRoot('node_modules')}' node_modules` }).stdout,
    ).toContain('ready');
    const graded = results();
    expect(graded.output).toMatch(
      /Visible tests: [\d.]+ \/ 57\. Another 28 points[^]*winner's card/,
    );
    expect(graded.score).toBe(graded.tests.reduce((sum, { score = 0 }) => sum + score, 0));
    expect(JSON.stringify(graded)).not.toContain('987654321');
  });
});
