// Compiles the harness's own TypeScript, several times sooner than TypeScript does. Lines keep their
// numbers. Its export is also what Jest asks of a transform.
'use strict';
const OPTIONS = { transforms: ['typescript', 'imports'], disableESTransforms: true };

exports.process = (source, filePath) =>
  require('sucrase').transform(source, { ...OPTIONS, filePath });
