// Windows lets a path be spelled in many ways, as in the small drive letter of an editor's terminal.
// Node keeps the spelling that was typed and Jest takes the disk's, so each would load its own copy
// of every module. Whatever is loaded through this file has the disk's spelling.
'use strict';
require('./node-version');
const fs = require('fs');
const path = require('path');

let folder = __dirname;
try {
  folder = fs.realpathSync.native(folder);
} catch (error) {
  // Some virtual drives cannot give a real path, and there Jest too keeps what was typed.
  if (error.code !== 'EISDIR') throw error;
}

exports.root = path.join(folder, '..', '..');
exports.require = require('module').createRequire(path.join(folder, 'here.js'));
