// These edits mend a slip inside a string or a regular expression.
import ts from 'typescript';
import { type Edit, editAt, replace, replacementsOf } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { meantBy, type Names } from '../names';

const MAX_OTHER_TEXTS = 6;
const SEPARATORS = ['', ' ', ', '];
const WORD = /(?<!\\)\p{L}{3,}/gu;

export const wordsIn = (text: string): string[] =>
  text.replace(/\\./g, ' ').match(/\p{L}{3,}/gu) ?? [];

/** `expected` holds the words of the answers that the code should have given. */
export function* textSlipsAt(node: ts.Node, names: Names, expected: Set<string>): Iterable<Edit> {
  if (ts.isRegularExpressionLiteral(node)) yield* inPattern(node);
  const isText = ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
  if (!isText || (node.parent as ts.NamedDeclaration).name === node) return;
  if (ts.isStringLiteral(node)) yield* inString(node, names);
  yield* misspelt(node, names, expected);
}

function* inString(node: ts.StringLiteral, names: Names): Iterable<Edit> {
  const others = (texts: string[]): Edit[] =>
    replacementsOf(
      node,
      `another text in place of ${node.getText()}`,
      texts
        .filter((other) => other !== node.text)
        .slice(0, MAX_OTHER_TEXTS)
        .map((other) => `'${other}'`),
    );
  if (names.strings.has(node.text) && !ts.isNewExpression(node.parent))
    yield* others([...names.strings]);
  if (/^[ ,]{0,2}$/.test(node.text)) yield* others(SEPARATORS);
  if (/\$\{.+\}/.test(node.text) && !node.text.includes('`'))
    yield editAt(
      node,
      LIKELIHOOD.likely + 0.5,
      'Between quotation marks, ${…} is plain text. It is filled in only between backticks.',
      replace(node, `\`${node.getText().slice(1, -1)}\``),
    );
}

function* misspelt(node: ts.Node, names: Names, expected: Set<string>): Iterable<Edit> {
  const isName = (word: string): boolean =>
    ts.isTemplateExpression(node) && (names.variables.has(word) || names.fields.has(word));
  for (const word of new Set(wordsIn(node.getText()))) {
    const meant = !expected.has(word) && !isName(word) && meantBy(word, expected);
    if (!meant) continue;
    const text = node.getText().replace(WORD, (each) => (each === word ? meant : each));
    yield* replacementsOf(node, `another spelling of "${word}"`, [text]);
  }
}

function* inPattern(node: ts.RegularExpressionLiteral): Iterable<Edit> {
  const [, pattern, flags] = /^\/(.*)\/(\w*)$/.exec(node.text) ?? [];
  const otherCase = (letter: string): string =>
    letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
  const patterns = [
    `^${pattern}`,
    `${pattern}$`,
    ...(/[\]a-z]$/.test(pattern) ? [`${pattern}+`] : []),
    pattern.replace(/(?<=\\)[dws]/i, otherCase),
    pattern.replace(/\[\^?/, (start) => (start === '[' ? '[^' : '[')),
  ];
  yield* replacementsOf(node, 'a change to this pattern', [
    ...['g', 'i'].filter((flag) => !flags.includes(flag)).map((flag) => node.text + flag),
    ...patterns.filter((each) => each !== pattern).map((each) => `/${each}/${flags}`),
  ]);
}
