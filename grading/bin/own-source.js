// Compiles the harness's own TypeScript, several times faster than TypeScript does. Lines keep
// their numbers. Jest can use this module as a transform.
'use strict';
const OPTIONS = { transforms: ['typescript', 'imports'], disableESTransforms: true };

exports.process = (source, filePath) =>
  require('sucrase').transform(source, { ...OPTIONS, filePath });
