// Installs the dependencies if they are missing or out of date. It runs before anything else, on
// whatever Node the user has, so it keeps to old syntax and Node's own modules.
'use strict';
const { spawnSync } = require('child_process');
const fs = require('fs');
const path = require('path');
require('./node-version');

function readJson(file) {
  return JSON.parse(fs.readFileSync(file, 'utf8'));
}

function isInstalled(name, version) {
  const file = path.join('node_modules', name, 'package.json');
  return fs.existsSync(file) && (!/^\d/.test(version) || readJson(file).version === version);
}

const project = readJson('package.json');
const wanted = Object.assign({}, project.dependencies, project.devDependencies);
// npm writes this file last, so an interrupted install lacks it.
const finished = fs.existsSync(path.join('node_modules', '.package-lock.json'));

if (!finished || !Object.keys(wanted).every((name) => isInstalled(name, wanted[name]))) {
  console.error('Installing what this project needs. This happens once.');
  const command = fs.existsSync('package-lock.json') ? 'ci' : 'install';
  const flags = ['--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  // Standard output is kept for results.
  const stdio = ['ignore', 2, 2];
  const npm = process.env.npm_execpath
    ? spawnSync(process.execPath, [process.env.npm_execpath, command].concat(flags), { stdio })
    : spawnSync(['npm', command].concat(flags).join(' '), { stdio, shell: true });
  if (npm.status !== 0) {
    console.error('The install failed. Check your connection, then run "npm install".');
    process.exit(3);
  }
}
