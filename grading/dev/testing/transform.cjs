// Compiles the harness's own tests, several times sooner than ts-jest does. Lines keep their numbers.
const { transform } = require('sucrase');

exports.process = (source, filePath) =>
  transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true, filePath });
