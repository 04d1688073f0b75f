// This is the harness's only cache. It is plain JavaScript, because the loader of TypeScript files
// uses it too.
'use strict';
const { createHash } = require('crypto');
const fs = require('fs');
const os = require('os');
const path = require('path');

const hashOf = (text) => createHash('sha256').update(text).digest('hex');

let folder;

/** The cache is beside the installed packages or, if those are read-only, in the temporary folder. */
function cacheFolder() {
  if (folder) return folder;
  const packages = path.join(require.resolve('typescript/package.json'), '..', '..');
  try {
    fs.accessSync(packages, fs.constants.W_OK);
    folder = path.join(packages, '.cache', 'war');
  } catch {
    folder = path.join(os.tmpdir(), `war-${process.getuid?.() ?? 'user'}`);
  }
  return folder;
}

/** Gives nothing for an entry that is missing, or that no longer matches its checksum. */
function read(file) {
  try {
    const [checksum, json] = fs.readFileSync(file, 'utf8').split('\n');
    return checksum === hashOf(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

function write(file, value) {
  const json = JSON.stringify(value);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.rmSync(file, { recursive: true, force: true });
    // A reader that meets a half-written entry sees a wrong checksum, and computes the value itself.
    fs.writeFileSync(file, `${hashOf(json)}\n${json}`);
  } catch {
    // The cache only saves time, so grading goes on without it.
  }
  return json;
}

const fileFor = (inputs, within = cacheFolder()) =>
  path.join(within, hashOf(JSON.stringify(inputs)));

function cached(inputs, compute, within) {
  const file = fileFor(inputs, within);
  return JSON.parse(read(file) ?? write(file, compute()));
}

async function cachedAsync(inputs, compute) {
  const file = fileFor(inputs);
  return JSON.parse(read(file) ?? write(file, await compute()));
}

module.exports = { cached, cachedAsync, cacheFolder };
