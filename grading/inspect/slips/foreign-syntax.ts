// Some habits of Java and Python keep a file from compiling. They are found in the text, since it
// cannot be parsed.
import { type Edit, joinedEdit, type Patch, splice } from '../edit';
import { LIKELIHOOD } from '../likelihood';

interface Habit {
  patches: Patch[];
  remark: string;
}

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1)[^\\\n])*\1/g;
const JAVA_TYPE = String.raw`(?:int|long|short|double|float|boolean|char|void|number|string|[A-Z]\w*(?:<[\w<>, [\]]{0,60}>)?)(?:\[\])*`;
const DECLARATION = new RegExp(
  String.raw`(?<=(?:^|[;{}(,]|\b(?:public|private|protected|static|readonly))[ \t]{0,40})(?:final +)?(${JAVA_TYPE}) +(?!(?:as|in|of|is|and|or|extends|instanceof|satisfies)\b)(\w+)(?=[ \t]*([=;,):(\r\n]))`,
  'gm',
);
const JAVA_LIST = /\b(?:ArrayList|LinkedList|ArrayDeque|List|Queue|Deque)\b/;
const PYTHON_WORDS: [RegExp, string][] = [
  [/(?<=[\w)\]]\s{1,20})and(?=\s+[\w(!-])/g, '&&'],
  [/(?<=[\w)\]]\s{1,20})or(?=\s+[\w(!-])/g, '||'],
  [/(?<![.\w])not +(?=[\w(])/g, '!'],
  [/\b(elif|elseif|elsif)\b/g, 'else if'],
  [/(?<=^[ \t]{0,40})#(?= )/gm, '//'],
];

/** This gives the bracket that is open at a position, and the text in front of it. */
function openAt(code: string, position: number): { bracket: string; before: string } {
  for (let [index, depth] = [position - 1, 0]; index >= 0; index--) {
    depth += Number(')}'.includes(code[index])) - Number('({'.includes(code[index]));
    if (depth < 0)
      return { bracket: code[index], before: code.slice(Math.max(0, index - 120), index) };
  }
  return { bracket: '', before: '' };
}

function inTypeScript(type: string, isJavas: (name: string) => boolean): string {
  const plain = type
    .replace(/\b(int|long|short|double|float|Integer|Double|Long)\b/g, 'number')
    .replace(/\b(String|char)\b/g, 'string');
  const [, list, item] = /^(\w+)<(.*)>$/.exec(plain) ?? [];
  return list && isJavas(list) ? `${item}[]` : plain;
}

function* javaDeclarations(code: string): Iterable<Habit> {
  const isJavas = (name: string): boolean =>
    JAVA_LIST.test(name) &&
    !new RegExp(`(class|interface|import)\\b[^;\\n]*\\b${name}\\b`).test(code);
  for (const { 0: whole, 1: javaType, 2: name, 3: next, index } of code.matchAll(DECLARATION)) {
    const { bracket, before } = openAt(code, index);
    const [type, end] = [inTypeScript(javaType, isJavas), index + whole.length];
    const isInClass = bracket === '{' && /\bclass\b[^{};]*$/.test(before);
    const isInFor = bracket === '(' && /\bfor\s*$/.test(before);
    if (next === '(') {
      const close = code.indexOf(')', end) + 1;
      if (!/^\s*\{/.test(code.slice(close))) continue;
      const start = isInClass ? name : `function ${name}`;
      const remark = `Java puts the type first. In TypeScript it comes last: \`${start}(…): ${type}\`.`;
      yield { patches: [splice(index, end, start), splice(close, close, `: ${type}`)], remark };
    } else if (next === ':' && isInFor) {
      const remark = `This is Java's loop. TypeScript writes \`for (const ${name} of …)\`.`;
      yield { patches: [splice(index, code.indexOf(':', end) + 1, `const ${name} of`)], remark };
    } else if (next !== ':' && javaType !== 'void') {
      const needsLet = isInFor || (bracket !== '(' && !isInClass);
      const written = needsLet
        ? `let ${name}${next === '=' ? '' : `: ${type}`}`
        : `${name}: ${type}`;
      const remark = needsLet
        ? `Java declares a variable with its type. TypeScript writes \`${written}\`.`
        : `Java puts the type first. In TypeScript the name comes first: \`${written}\`.`;
      yield { patches: [splice(index, end, written)], remark };
    }
  }
  for (const { 0: whole, 1: name, index } of code.matchAll(/\bnew (\w+)(<[\w ]*>)\(\)/g)) {
    const written = isJavas(name) ? '[]' : whole.replace('<>', '');
    const remark = `This is Java. TypeScript writes \`${written}\`.`;
    if (written !== whole)
      yield { patches: [splice(index, index + whole.length, written)], remark };
  }
}

function* pythonWords(code: string): Iterable<Habit> {
  for (const [pattern, written] of PYTHON_WORDS) {
    for (const { 0: word, index } of code.matchAll(pattern)) {
      const remark = `\`${word.trim()}\` is Python. TypeScript writes \`${written}\`.`;
      yield { patches: [splice(index, index + word.length, written)], remark };
    }
  }
}

/**
 * This gives one edit for each habit, wherever the file has it. Its remark is about the first
 * place.
 */
export function foreignSyntax(file: string, text: string): Edit[] {
  const code = text.replace(NOT_CODE, (found) =>
    found.replace(/[^\n]/g, found[0] === '/' ? ' ' : '_'),
  );
  const lineAt = (position: number): number => text.slice(0, position).split('\n').length;
  return [javaDeclarations, pythonWords]
    .flatMap((find) => {
      const edits = [...find(code)]
        .sort((one, other) => one.patches[0].start - other.patches[0].start)
        .map(({ patches, remark }): Edit => {
          const lines = [lineAt(patches[0].start)];
          return {
            file,
            patches,
            lines,
            remark,
            likelihood: LIKELIHOOD.trap,
            onlyMakesItRun: true,
          };
        });
      return joinedEdit(edits) ?? [];
    })
    .sort((one, other) => one.lines[0] - other.lines[0]);
}
