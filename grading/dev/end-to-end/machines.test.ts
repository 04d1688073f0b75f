// What differs between users' machines: how a path is spelled, what Node has, what is installed.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import { node, QUICK_VARIANT, WAR_BIN } from '../testing/grading';
import { WAR } from '../testing/slips';
import { fileOf, folderOf, type Tree, withPrefix, zipOf } from '../testing/trees';

test('the harness and its solution may be named by another spelling of their paths', () => {
  const link = path.join(folderOf(), 'link');
  fs.symlinkSync(fromRoot(), link, 'junction');
  const settings = fileOf('s.json', JSON.stringify({ rules: QUICK_VARIANT }));
  // With these flags Node keeps a link's spelling, as on Windows it keeps a small drive letter.
  const flags = ['--preserve-symlinks', '--preserve-symlinks-main'];
  const grade = ['grade', path.join(link, 'solution'), '--part', 'war', '--settings', settings];
  expect(node([...flags, path.join(link, 'grading/bin/war.js'), ...grade]).stdout).toMatch(
    /^Score: 55 \/ 55/,
  );
});

test('a zip is graded on a Node that has neither zlib.crc32 nor vm.constants', () => {
  const older = fileOf(
    'older.js',
    `delete require('zlib').crc32;
    const processes = require('child_process');
    const { spawn } = processes;
    processes.spawn = (file, words, options) =>
      spawn(file, words.map((word, i) =>
        words[i - 1] === '-e' ? 'delete require("vm").constants;' + word : word), options);`,
  );
  const zip = fileOf('work.zip', zipOf({ 'war.ts': WAR }));
  expect(node(['-r', older, WAR_BIN, 'grade', zip, '--part', 'war']).stdout).toMatch(
    /^Score: 55 \/ 55/,
  );
});

describe('the war command', () => {
  const CLONE = {
    ...withPrefix('grading/bin/', readTexts(fromRoot('grading/bin'))),
    'package.json': '{ "dependencies": { "sucrase": "1.0.0" }, "devDependencies": { "a": "1" } }',
    'package-lock.json': '{}',
    'npm-cli.js': "require('fs').writeFileSync('asked', process.argv[2]); process.exit(1);",
  };
  const PACKAGE = { 'node_modules/sucrase/package.json': '{ "version": "1.0.0" }' };
  const FINISHED = { ...PACKAGE, 'node_modules/.package-lock.json': '{}' };

  /** What npm is asked to do in the clone, when the command is run from another folder. */
  function asked(files: Tree, prepare = (clone: string): unknown => clone) {
    const clone = folderOf({ ...CLONE, ...files });
    prepare(clone);
    const env = { npm_execpath: path.join(clone, 'npm-cli.js'), NODE_PATH: '' };
    node([path.join(clone, 'grading/bin/war.js')], { cwd: folderOf(), env });
    return readTexts(clone).asked;
  }

  test('installs in a fresh clone, after an interrupted install, and after an upgrade', () => {
    const outdated = { ...FINISHED, 'node_modules/sucrase/package.json': '{ "version": "0.9.0" }' };
    expect([{}, PACKAGE, outdated].map((files) => asked(files))).toEqual(['ci', 'ci', 'ci']);
  });

  test('needs no tools for development, and leaves linked packages alone', () => {
    const shared = path.join(folderOf(PACKAGE), 'node_modules');
    const link = (clone) => fs.symlinkSync(shared, path.join(clone, 'node_modules'), 'junction');
    expect([asked(FINISHED), asked({}, link)]).toEqual([undefined, undefined]);
  });
});
