// Installs the dependencies if they are missing or out of date. It runs before anything else, on
// whatever Node the user has, so it keeps to old syntax and Node's own modules.
'use strict';
const { spawnSync } = require('child_process');
const fs = require('fs');
const path = require('path');
require('./node-version');

function readJson(...steps) {
  return JSON.parse(fs.readFileSync(path.join(...steps), 'utf8').replace(/^\uFEFF/, ''));
}

const has = (...steps) => fs.existsSync(path.join(...steps));

function isUpToDate(project, wanted) {
  const packages = path.join(project, 'node_modules');
  const isInstalled = (name) =>
    has(packages, name, 'package.json') &&
    (!/^\d/.test(wanted[name]) ||
      readJson(packages, name, 'package.json').version === wanted[name]);
  // npm writes this file last, so an interrupted install lacks it.
  return has(packages, '.package-lock.json') && Object.keys(wanted).every(isInstalled);
}

function install(project) {
  console.error('Installing what this project needs. This happens once.');
  const command = has(project, 'package-lock.json') ? 'ci' : 'install';
  const words = [command, '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  // Standard output is kept for results.
  const options = { cwd: project, stdio: ['ignore', 2, 2] };
  const npm = /npm-cli\.js$/.test(process.env.npm_execpath)
    ? spawnSync(process.execPath, [process.env.npm_execpath].concat(words), options)
    : spawnSync(`npm ${words.join(' ')}`, Object.assign({ shell: true }, options));
  if (npm.status !== 0) {
    console.error(
      `The install failed. Check your connection, then run "npm install" in ${project}.`,
    );
    process.exit(3);
  }
}

/** Installs for npm's scripts, which also need the development tools. */
function installAll(project) {
  const { dependencies, devDependencies } = readJson(project, 'package.json');
  if (!isUpToDate(project, Object.assign({}, dependencies, devDependencies))) install(project);
}

/** Installs for the `war` command. Packages that another project or a link supplies are left alone. */
function installToRun(project) {
  const packages = path.join(project, 'node_modules');
  const isOwn =
    has(project, 'package-lock.json') && has(packages) && !fs.lstatSync(packages).isSymbolicLink();
  const isReady = isOwn
    ? isUpToDate(project, readJson(project, 'package.json').dependencies)
    : require.resolve.paths('sucrase').some((folder) => has(folder, 'sucrase'));
  if (!isReady) install(project);
}

module.exports = { installAll, installToRun };
if (require.main === module) installAll(path.join(__dirname, '..', '..'));
