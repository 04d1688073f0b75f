// Lets Node run this project's TypeScript as it is, also when installed under node_modules.
// Ready-made loaders read the current folder's tsconfig.json, which could be a student's.
'use strict';
require('./node-version');
const { createHash } = require('crypto');
const fs = require('fs');
const path = require('path');

const CACHE = path.join(require.resolve('sucrase/package.json'), '..', '..', '.cache', 'war');
const VERSION = require('sucrase/package.json').version;

/** `npm run main` asks for source maps, and runs a student's code, which TypeScript itself compiles. */
function toJavaScript(source, file) {
  if (!process.sourceMapsEnabled) {
    const options = { transforms: ['typescript', 'imports'], disableESTransforms: true };
    return require('sucrase').transform(source, { ...options, filePath: file }).code;
  }
  // CommonJS has no import.meta, and an empty object will do for a test of it.
  const text = source.replaceAll('import.meta', 'Object(   )');
  const { outputText, diagnostics } = require('typescript').transpileModule(text, {
    fileName: file,
    reportDiagnostics: true,
    compilerOptions: {
      target: 'es2022',
      module: 'commonjs',
      useDefineForClassFields: false,
      inlineSourceMap: true,
    },
  });
  if (diagnostics.length === 0) return outputText;
  const { start, messageText } = diagnostics[0];
  const line = source.slice(0, start).split('\n').length;
  console.error(`${file}:${line}: ${messageText}\n${source.split('\n')[line - 1]}`);
  process.exit(1);
}

function compile(source, file) {
  const inputs = [VERSION, process.sourceMapsEnabled && file, source];
  const key = createHash('sha256').update(JSON.stringify(inputs));
  const cached = path.join(CACHE, `${key.digest('hex')}.js`);
  if (fs.existsSync(cached)) return fs.readFileSync(cached, 'utf8');

  const code = toJavaScript(source, file);
  try {
    fs.mkdirSync(CACHE, { recursive: true });
    fs.writeFileSync(`${cached}.${process.pid}`, code);
    fs.renameSync(`${cached}.${process.pid}`, cached);
  } catch {
    // The cache only saves time.
  }
  return code;
}

require.extensions['.ts'] = (module, file) => {
  module._compile(compile(fs.readFileSync(file, 'utf8'), file), file, 'commonjs');
};

if (!process.sourceMapsEnabled) require('../support/warm-compiler').loadCompilerWarm();
