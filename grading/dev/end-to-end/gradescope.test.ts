import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import { QUICK_VARIANT, war } from '../testing/grading';
import { fileOf, folderOf, under } from '../testing/trees';

function buildZip() {
  const zip = path.join(folderOf(), 'autograder.zip');
  const dropParts = ['simple-war', 'own-tests'];
  const settings = JSON.stringify({ dropParts, seed: 987654321, rules: QUICK_VARIANT });
  expect(war('gradescope', '--out', zip, '--settings', fileOf('s.json', settings)).status).toBe(0);
  return unzipSync(fs.readFileSync(zip));
}

let files: ReturnType<typeof buildZip>;

/** A new /autograder, as Gradescope lays it out before `setup.sh`. */
function autograder() {
  files ??= buildZip();
  const root = folderOf({
    ...under('source/', files),
    ...under('submission/', readTexts(fromRoot('grading/dev/fixtures/beginners/given/war-01'))),
    run_autograder: files.run_autograder,
  });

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
  return { bash, results };
}

if (process.platform !== 'linux') console.warn("SKIPPED: Gradescope's scripts need Linux.");

(process.platform === 'linux' ? describe : describe.skip)('the autograder', () => {
  test('refuses a Node download with the wrong checksum, and leaves a valid result even so', () => {
    const { bash, results } = autograder();
    const forged = ['x64', 'arm64'].map((arch) => [
      `v24.21.0/node-v24.21.0-linux-${arch}.tar.gz`,
      'forged',
    ]);
    const { status, stderr } = bash(
      'source/setup.sh',
      { node: 'exit 2' },
      { NODE_MIRROR: `file://${folderOf(Object.fromEntries(forged))}` },
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/does not match its checksum/)]);
    expect(results().output).toMatch(/not your grade.*contact the course staff/);
  });

  test('keeps no cache in the temporary folder, and grades with its settings', () => {
    const { bash, results } = autograder();
    const TMPDIR = folderOf();
    const npm = `ln -s '${fromRoot('node_modules')}' node_modules`;
    expect(bash('source/setup.sh', { npm }, { TMPDIR }).stdout).toContain('ready');
    expect(fs.readdirSync(TMPDIR)).toEqual([]);
    const graded = results();
    expect(graded.output).toMatch(/Visible tests: [\d.]+ \/ 37\. Another 18 points/);
    expect(graded.score).toBeLessThan(55);
    expect(graded.score).toBeCloseTo(graded.tests.reduce((sum, { score = 0 }) => sum + score, 0));
    expect(JSON.stringify(graded)).not.toContain('987654321');
  });
});
