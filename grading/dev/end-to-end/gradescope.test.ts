import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import { war } from '../testing/grading';
import { edit } from '../testing/slips';
import { fileOf, folderOf, withPrefix } from '../testing/trees';

const BOWLING = fromRoot('grading/samples/bowling');
const SLIP = edit(readTexts(BOWLING)['solution/bowling.ts'], 'PINS + third', 'PINS');

function buildZip() {
  const zip = path.join(folderOf(), 'autograder.zip');
  const settings = fileOf('s.json', '{ "seed": 987654321, "points": { "bowling": 40 } }');
  expect(
    war('gradescope', '--out', zip, '--assignment', BOWLING, '--settings', settings).status,
  ).toBe(0);
  return unzipSync(fs.readFileSync(zip));
}

let files: ReturnType<typeof buildZip>;

/** A new /autograder, as Gradescope lays it out before `setup.sh`. */
function autograder() {
  files ??= buildZip();
  const root = folderOf({
    ...withPrefix('source/', files),
    'submission/bowling.ts': SLIP,
    run_autograder: files.run_autograder,
  });

  /** This runs a script with some commands replaced, so that the test needs no network. */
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
  test("carries its own assignment, and not the harness's", () => {
    autograder();
    expect(
      Object.keys(files)
        .filter((name) => name.startsWith('harness/solution/'))
        .sort(),
    ).toEqual(['harness/solution/bowling.test.ts', 'harness/solution/bowling.ts']);
  });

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
    expect(graded.output).toMatch(/Visible tests: [\d.]+ \/ 24\. Another 21 points/);
    expect(graded.score).toBeLessThan(40);
    expect(graded.output).toContain('acts as if a spare had no bonus');
    expect(graded.score).toBeCloseTo(graded.tests.reduce((sum, { score = 0 }) => sum + score, 0));
    expect(JSON.stringify(graded)).not.toContain('987654321');
  });
});
