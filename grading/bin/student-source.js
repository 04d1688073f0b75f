// Compiles a student's file for `npm run main`, as their own tools would.
'use strict';
const ts = require('typescript');

/** CommonJS has no import.meta, and an empty object will do for a test of it. */
function withoutImportMeta(context) {
  const visit = (node) =>
    ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword
      ? ts.factory.createParenthesizedExpression(ts.factory.createObjectLiteralExpression())
      : ts.visitEachChild(node, visit, context);
  return visit;
}

exports.process = (source, fileName) => {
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
  if (diagnostics.length === 0) return { code: outputText };
  const { start, messageText } = diagnostics[0];
  const line = source.slice(0, start).split('\n').length;
  console.error(`${fileName}:${line}: ${messageText}\n${source.split('\n')[line - 1]}`);
  process.exit(1);
};
