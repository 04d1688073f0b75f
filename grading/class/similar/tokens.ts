// Tokenizes a file so that its names, layout, comments and order make no difference.
import ts from 'typescript';

/**
 * A piece is a method, a field or a top-level statement. Each stands alone, so that their order
 * does not matter.
 */
export interface Piece {
  tokens: string[];
  /** This holds the line of each token, counting from 1. */
  lines: number[];
}

export interface Tokenized {
  /** The keys are file names. */
  pieces: Record<string, Piece[]>;
  /** These are the writer's own names, strings and comments, which a careless copy keeps. */
  words: Set<string>;
}

const { SyntaxKind } = ts;
const WRAPPERS = new Set([SyntaxKind.Block, SyntaxKind.ParenthesizedExpression]);
const COMMENTS = /(?<=\/\/).*|(?<=\/\*)[^]{0,1000}?(?=\*\/)/g;

/** `given` is the starter's text without spaces. A list of data that stands there is one token. */
export function tokenize(files: Record<string, string>, given: string): Tokenized {
  const words = new Set(
    Object.values(files)
      .flatMap((text) => text.match(COMMENTS) ?? [])
      .filter((comment) => !given.includes(comment.replace(/\s/g, ''))),
  );
  const members = new Set<string>();
  const pieces = Object.fromEntries(
    Object.entries(files).map(([file, text]) => [file, piecesOf(text, given, words, members)]),
  );
  // A library's method keeps its name, which no copy can change. The writer's own do not.
  for (const piece of Object.values(pieces).flat()) {
    piece.tokens = piece.tokens.map((token) => (members.has(token) ? '.' : token));
  }
  return { pieces, words };
}

function piecesOf(text: string, given: string, words: Set<string>, members: Set<string>): Piece[] {
  const source = ts.createSourceFile('file.ts', text, {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  const pieces: Piece[] = [];
  let isExported = false;

  function visit(node: ts.Node, piece: Piece): void {
    const add = (token: string, at = node.getStart(source)): void => {
      piece.tokens.push(token);
      piece.lines.push(source.getLineAndCharacterOfPosition(at).line + 1);
    };
    const { name } = node as ts.NamedDeclaration;
    if (name && 'text' in name && !ts.isPropertyAccessExpression(node)) {
      words.add(name.text);
      const isLocal = ts.isVariableDeclaration(node) || ts.isParameter(node);
      if (!isLocal || isExported || ts.getCombinedModifierFlags(node)) members.add(`.${name.text}`);
      isExported = false;
    }
    if (ts.isVariableStatement(node)) isExported = node.modifiers !== undefined;
    if (ts.isModuleBlock(node)) return node.statements.forEach(begin);
    if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) return node.members.forEach(begin);
    if (ts.isStringLiteralLike(node)) {
      words.add(node.text);
      return add('text');
    }
    if (ts.isNumericLiteral(node)) return add(`#${node.text}`);
    if (ts.isArrayLiteralExpression(node) && node.elements.length > 0) {
      if (given.includes(node.getText(source).replace(/\s|,\s*(?=\]$)/g, ''))) return add('given');
    }
    if (ts.isPropertyAccessExpression(node)) {
      visit(node.expression, piece);
      return add(`.${node.name.text}`, node.end);
    }
    // A new name turns `{ a }` into `{ a: b }`.
    if (ts.isShorthandPropertyAssignment(node)) return add('entry');
    if (ts.isPropertyAssignment(node) && ts.isIdentifier(node.initializer)) return add('entry');
    if (ts.isBindingElement(node) && ts.isIdentifier(node.name)) return add('entry');
    if (!WRAPPERS.has(node.kind)) add(kindOf(node));
    // A block of tests holds pieces, as a class does.
    const isSuite = ts.isCallExpression(node) && isNamed(node.expression, 'describe');
    ts.forEachChild(node, (child) => {
      if (isSuite && ts.isArrowFunction(child) && ts.isBlock(child.body)) {
        child.body.statements.forEach(begin);
      } else visit(child, piece);
    });
  }

  function begin(node: ts.Node): void {
    const isMain = ts.isFunctionDeclaration(node) && isNamed(node.name, 'main');
    if (isMain || ts.isImportDeclaration(node) || node.kind === SyntaxKind.EmptyStatement) return;
    const piece: Piece = { tokens: [], lines: [] };
    visit(node, piece);
    if (piece.tokens.length > 0) pieces.push(piece);
  }

  source.statements.forEach(begin);
  return pieces;
}

function isNamed(node: ts.Node | undefined, name: string): boolean {
  return node !== undefined && ts.isIdentifier(node) && node.text === name;
}

function kindOf(node: ts.Node): string {
  if (ts.isVariableDeclarationList(node)) return `var${node.flags & ts.NodeFlags.BlockScoped}`;
  const isUnary = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node);
  return isUnary ? `${node.kind}:${node.operator}` : `${node.kind}`;
}
