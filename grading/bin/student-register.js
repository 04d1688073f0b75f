// Lets Node run a student's file for `npm run main`, compiled as their own tools would.
'use strict';
require('./supplied-built-ins');
const fs = require('fs');
const ts = require('typescript');

/** CommonJS has no import.meta. An empty object will do for code that only tests one of its fields. */
function withoutImportMeta(context) {
  const visit = (node) =>
    ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword
      ? ts.factory.createParenthesizedExpression(ts.factory.createObjectLiteralExpression())
      : ts.visitEachChild(node, visit, context);
  return visit;
}

function compile(source, fileName) {
  const { outputText, diagnostics } = ts.transpileModule(source, {
    fileName,
    reportDiagnostics: true,
    transformers: { before: [withoutImportMeta] },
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
  console.error(`${fileName}:${line}: ${messageText}\n${source.split('\n')[line - 1]}`);
  process.exit(1);
}

require.extensions['.ts'] = (module, file) => {
  module._compile(compile(fs.readFileSync(file, 'utf8'), file), file, 'commonjs');
};
