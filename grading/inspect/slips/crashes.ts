// Some code has to throw when it is reached, as its types show: a name that is not declared, a
// method of another language, or `this` in a static method. One habit in many places is one edit.
import ts from 'typescript';
import {
  isAssignedTo,
  isAssignment,
  isCalled,
  isStatic,
  isVariable,
  lineOf,
  methodCallAt,
  nodesIn,
  operatorOf,
} from '../../compile/syntax';
import { groupBy } from '../../support/group-by';
import {
  ahead,
  type Edit,
  editAt,
  joinedEdit,
  over,
  type Patch,
  separatorAt,
  splice,
} from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, meantBy, type Names } from '../names';
import { neverSet } from './declarations';

/**
 * This says how TypeScript writes each method of another language's lists. `$1` and `$2` are the
 * arguments.
 */
const LIST_METHODS: Record<string, Record<string, string>> = {
  Java: {
    ...{
      'size 0': '.length',
      'length 0': '.length',
      'isEmpty 0': '.length === 0',
      'clear 0': '.length = 0',
    },
    ...{
      'add 1': '.push($1)',
      'offer 1': '.push($1)',
      'addLast 1': '.push($1)',
      'addFirst 1': '.unshift($1)',
    },
    ...{
      'addAll 1': '.push(...$1)',
      'get 1': '[$1]',
      'set 2': '[$1] = $2',
      'contains 1': '.includes($1)',
    },
    ...{
      'remove 0': '.shift()',
      'poll 0': '.shift()',
      'removeFirst 0': '.shift()',
      'removeLast 0': '.pop()',
    },
    ...{
      'remove 1': '.splice($1, 1)[0]',
      'peek 0': '[0]',
      'getFirst 0': '[0]',
      'equals 1': ' === $1',
    },
  },
  Python: {
    ...{
      'append 1': '.push($1)',
      'extend 1': '.push(...$1)',
      'popleft 0': '.shift()',
      'copy 0': '.slice()',
    },
    ...{
      'insert 2': '.splice($1, 0, $2)',
      'upper 0': '.toUpperCase()',
      'lower 0': '.toLowerCase()',
      'strip 0': '.trim()',
    },
  },
  'a queue class': { 'enqueue 1': '.push($1)', 'dequeue 0': '.shift()' },
};
const PYTHON_NAMES: Record<string, string> = {
  ...{
    True: 'true',
    False: 'false',
    None: 'null',
    self: 'this',
    print: 'console.log',
    str: 'String',
  },
  ...{ int: 'Math.trunc', abs: 'Math.abs', min: 'Math.min', max: 'Math.max' },
};

function crash(kind: string, node: ts.Node, remark: string, ...patches: Patch[]): Edit {
  return { ...editAt(node, LIKELIHOOD.trap, remark, ...patches), kind };
}

/**
 * The patches leave the receiver and the arguments alone, so that calls inside each other can all
 * be mended.
 */
function rewritten(call: ts.CallExpression, form: string): Patch[] {
  const receiver = (call.expression as ts.PropertyAccessExpression).expression;
  const isNegated = operatorOf(call.parent) === '!' && form.includes('===');
  const needsBrackets = form.includes('===') && /^[=!]==?$/.test(operatorOf(call.parent) ?? '');
  const pieces = (
    (isNegated ? form.replace('===', '!==') : form) + (needsBrackets ? ')' : '')
  ).split(/\$\d/);
  const kept = [receiver, ...call.arguments.slice(0, pieces.length - 1)];
  return [
    ...(isNegated ? [splice(call.parent.getStart(), call.getStart(), '')] : []),
    ...(needsBrackets ? [ahead(call, '(')] : []),
    ...pieces.map((piece, index) =>
      splice(kept[index].end, kept[index + 1]?.getStart() ?? call.end, piece),
    ),
  ];
}

function* missingMethod(node: ts.CallExpression, names: Names): Iterable<Edit> {
  const { types } = names;
  const method = methodCallAt(node);
  if (!method) return;
  const { on, name, args } = method;
  if (on === 'System.out')
    yield crash(
      'Java',
      node,
      'This is Java. TypeScript writes `console.log(…)`.',
      over(node.expression, 'console.log'),
    );
  const { expression: receiver, name: called } = node.expression as ts.PropertyAccessExpression;
  // A value with no type cannot have a method that no class defines.
  const isUntyped = types.is(receiver, 'unknown') && !names.mayBeMethod(name);
  const isBuiltIn = types.is(receiver, 'array') || types.is(receiver, 'string') || isUntyped;
  if (!isUntyped && !types.lacks(receiver, name) && !types.is(node.expression, 'number')) return;
  const owner = types.is(receiver, 'array')
    ? 'An array'
    : types.is(receiver, 'string')
      ? 'A string'
      : on;
  for (const [language, forms] of Object.entries(isBuiltIn ? LIST_METHODS : {})) {
    const form =
      name === 'remove' && args[0] === '0' ? forms['remove 0'] : forms[`${name} ${args.length}`];
    if (!form) continue;
    const written = on + form.replace(/\$(\d)/g, (_, position) => args[position - 1]);
    const remark = `${owner} has no method ${name}, as it would in ${language}. TypeScript writes \`${written}\`.`;
    return yield crash(language, node, remark, ...rewritten(node, form));
  }
  const size = /^(size|length|count)$/.test(name) && types.sizeOf(receiver);
  const meant =
    size ||
    meantBy(name, types.membersOf(receiver).keys()) ||
    (/^(add|append)$/.test(name) && !types.lacks(receiver, 'push') && 'push');
  if (!meant) return;
  const patch = size ? splice(called.getStart(), node.end, size) : over(called, meant);
  yield crash(`method ${name}`, node, `${owner} has no method ${name}. It has ${meant}.`, patch);
}

/**
 * This declares a variable at its first use, or else at the start of the function that holds all
 * its uses.
 */
function declared(uses: ts.Identifier[]): Patch | undefined {
  const [first] = uses;
  const holdsAll = (node: ts.Node): boolean =>
    uses.every(({ pos, end }) => node.pos <= pos && end <= node.end);
  const { parent } = first;
  const startsLoop = (node: ts.Node): boolean =>
    (node.parent as ts.ForStatement).initializer === node &&
    ts.isIterationStatement(node.parent, false);
  const isSet = isAssignment(parent) && operatorOf(parent) === '=' && parent.left === first;
  if (startsLoop(first) && holdsAll(parent)) return ahead(first, 'const ');
  if (isSet && startsLoop(parent) && holdsAll(parent.parent)) return ahead(first, 'let ');
  const block = isSet && ts.isExpressionStatement(parent.parent) && parent.parent.parent;
  if (block && (ts.isBlock(block) || ts.isSourceFile(block)) && holdsAll(block))
    return ahead(first, 'let ');
  if (!uses.some((use) => startsLoop(use) || (isAssignedTo(use) && operatorOf(use.parent) === '=')))
    return undefined;
  const scope = ts.findAncestor(
    first,
    (node) => (ts.isBlock(node) || ts.isSourceFile(node)) && holdsAll(node),
  ) as ts.Block;
  const statement = scope.statements.find(({ end }) => end >= first.end)!;
  return ahead(statement, `let ${first.text};${separatorAt(statement)}`);
}

function* undeclaredNames(names: Names): Iterable<Edit> {
  const { nodes, types } = names;
  const unknown = nodes
    .filter(isVariable)
    .filter(
      (node) => !/^(undefined|arguments|globalThis)$/.test(node.text) && !types.isDeclared(node),
    );
  const plain: ts.Identifier[] = [];
  for (const node of unknown) {
    const { text: name, parent } = node;
    const owner = ts.findAncestor(node, ts.isClassLike);
    const members = owner?.members.flatMap((each): readonly ts.NamedDeclaration[] =>
      ts.isConstructorDeclaration(each)
        ? each.parameters.filter(({ modifiers }) => modifiers)
        : [each],
    );
    const member = members?.find((each) => each.name?.getText() === name);
    if (member) {
      const path = `${isStatic(member) ? owner!.name?.text : 'this'}.${name}`;
      const remark = `${name} belongs to the class, so its name alone does not reach it. TypeScript writes \`${path}\`.`;
      yield crash(
        'this',
        node,
        remark,
        over(node, ts.isShorthandPropertyAssignment(parent) ? `${name}: ${path}` : path),
      );
    } else if (name === 'len' && ts.isCallExpression(parent) && parent.arguments.length === 1) {
      const [list] = parent.arguments;
      const size = `.${types.sizeOf(list) ?? 'length'}`;
      const remark = `\`len\` is Python. TypeScript writes \`${list.getText()}${size}\`.`;
      yield crash(
        'Python',
        node,
        remark,
        splice(node.getStart(), list.getStart(), ''),
        splice(list.end, parent.end, size),
      );
    } else if (
      Object.hasOwn(PYTHON_NAMES, name) &&
      (isCalled(node) || /^([A-Z]|self)/.test(name))
    ) {
      yield crash(
        'Python',
        node,
        `\`${name}\` is Python. TypeScript writes \`${PYTHON_NAMES[name]}\`.`,
        over(node, PYTHON_NAMES[name]),
      );
    } else if (/^(ArrayList|LinkedList|ArrayDeque)$/.test(name) && ts.isNewExpression(parent)) {
      yield crash('Java', node, `${name} is Java. TypeScript writes \`[]\`.`, over(parent, '[]'));
    } else plain.push(node);
  }
  for (const [name, uses] of groupBy(plain, ({ text }) => text)) {
    const exporter = names.providerOf(name);
    const visible = [...names.variables].filter((each) => names.isVisible(each, uses[0]));
    const meant = meantBy(name, [...visible, ...names.functions]);
    const declaration = declared(uses);
    const lines = uses.map((use) => lineOf(use));
    const edit = exporter
      ? crash(
          'import',
          uses[0],
          `${name} is used here, but the file does not import it from '${exporter}'.`,
          splice(0, 0, `import { ${name} } from '${exporter}'; `),
        )
      : meant && !(declaration && isAssignedTo(uses[0]) && uses.length > 1)
        ? crash(
            `name ${name}`,
            uses[0],
            `Nothing is called ${name}. There is a name ${meant}.`,
            ...uses.map((use) => over(use, meant)),
          )
        : declaration &&
          crash(
            'let',
            uses[0],
            `${name} is never declared. TypeScript writes \`let ${name}\` where a variable is first given a value.`,
            declaration,
          );
    if (edit) yield { ...edit, throwsAt: lines };
  }
}

/** This gives the name of an object of its own class that a method has made before this use. */
function objectBefore(method: ts.MethodDeclaration, use: ts.Node): string | undefined {
  const owner = (method.parent as ts.ClassDeclaration).name?.text;
  const isObject = ({ initializer, end }: ts.VariableDeclaration): boolean =>
    end <= use.pos &&
    !!initializer &&
    ts.isNewExpression(initializer) &&
    initializer.expression.getText() === owner;
  return nodesIn(method).filter(ts.isVariableDeclaration).find(isObject)?.name.getText();
}

/** This makes an object at the start of a method, and uses it in place of `this`. */
export function onNewObject(method: ts.MethodDeclaration, uses: ts.Node[]): Patch[] {
  const owner = method.parent as ts.ClassDeclaration;
  const count = owner.members.find(ts.isConstructorDeclaration)?.parameters.length ?? 0;
  const given = method.parameters.slice(0, count).map(({ name }) => name.getText());
  const start = ahead(
    method.body!.statements[0],
    `const instance = new ${owner.name?.text}(${given.join(', ')});${separatorAt(method.body!.statements[0])}`,
  );
  return [start, ...uses.map((use) => over(use, 'instance'))];
}

/** Each `this` in a method, or name of its class, that is used for what only an object has. */
export function usesOfObject(method: ts.MethodDeclaration): ts.Node[] {
  const { members, name } = method.parent as ts.ClassDeclaration;
  const has = (member: string, ofClass: boolean): boolean =>
    members.some((each) => each.name?.getText() === member && isStatic(each) === ofClass);
  return nodesIn(method)
    .filter(ts.isPropertyAccessExpression)
    .filter(
      (use) =>
        ['this', name?.text].includes(use.expression.getText()) &&
        has(use.name.text, false) &&
        !has(use.name.text, true),
    )
    .map(({ expression }) => expression);
}

function* thisInStatic(method: ts.MethodDeclaration): Iterable<Edit> {
  const uses = ts.isClassDeclaration(method.parent) && isStatic(method) ? usesOfObject(method) : [];
  if (uses.length === 0) return;
  const owner = (method.parent as ts.ClassDeclaration).name?.text;
  const start =
    uses[0].getText() === 'this'
      ? 'In a static method, `this` is the class'
      : `${owner} is the class`;
  const made = objectBefore(method, uses[0]);
  const advice = made
    ? `Use \`${made}\`, the one that you made.`
    : `Make one with \`new ${owner}()\`, and use that.`;
  const remark = `${start}, but fields and methods without \`static\` belong to an object. ${advice}`;
  const patches = made ? uses.map((use) => over(use, made)) : onNewObject(method, uses);
  const lines = [...new Set(uses.map((use) => lineOf(use)))];
  yield { ...crash('static', uses[0], remark, ...patches), lines };
}

function* changedConstant(node: ts.Identifier, { types }: Names): Iterable<Edit> {
  const declaration = isAssignedTo(node) ? types.declarationOf(node) : undefined;
  const keyword =
    declaration && ts.isVariableDeclaration(declaration) && declaration.parent.getFirstToken();
  if (!keyword || keyword.getText() !== 'const' || keyword.getSourceFile() !== node.getSourceFile())
    return;
  const remark = `${node.text} is a const, so line ${lineOf(node)} cannot give it a new value. TypeScript writes \`let\` for that.`;
  yield { ...crash('const', declaration, remark, over(keyword, 'let')), throwsAt: [lineOf(node)] };
}

/**
 * This gives the edits that mend what would throw on this line or, given none, on any. Each mends
 * the same habit elsewhere too.
 */
export function crashSlips(names: Names, line?: number): Edit[] {
  const all = [...undeclaredNames(names)];
  for (const node of names.nodes) {
    if (ts.isMethodDeclaration(node)) all.push(...thisInStatic(node));
    if (ts.isCallExpression(node)) all.push(...missingMethod(node, names));
    if (isVariable(node)) all.push(...changedConstant(node, names));
    if (ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node)) {
      const isEverSet = names.nodes.some(
        (use) =>
          isAssignment(use) &&
          lastNameOf(use.left) === node.name.getText() &&
          !use.right.getText().includes(node.name.getText()),
      );
      const edits = isEverSet ? [] : [...neverSet(node, names)];
      all.push(
        ...edits
          .filter(({ throwsAt }) => throwsAt!.length > 0)
          .map((edit) => ({ ...edit, kind: 'no value' })),
      );
    }
  }
  const throwsHere = ({ lines, throwsAt = [] }: Edit): boolean =>
    line === undefined || [...lines, ...throwsAt].includes(line);
  return [...groupBy(all, ({ kind }) => kind).values()]
    .filter((edits) => edits.some(throwsHere))
    .map((edits) => ({
      ...joinedEdit([...edits.filter(throwsHere), ...edits.filter((edit) => !throwsHere(edit))])!,
      onlyMakesItRun: true,
    }));
}

/**
 * This takes out a top-level statement that throws as the file is loaded, with those that need it.
 */
export function topLevelSlips({ source, types }: Names, lines: number[]): Edit[] {
  const runs = (node: ts.Node): boolean =>
    !ts.isFunctionDeclaration(node) &&
    !ts.isClassDeclaration(node) &&
    !ts.isImportDeclaration(node) &&
    !/^(export|interface|type|enum)\b/.test(node.getText());
  const statements = source.statements.filter(runs);
  const first = statements.find((node) =>
    lines.some((line) => lineOf(node) <= line && line <= lineOf(node, node.end)),
  );
  if (!first) return [];
  const removed: ts.Node[] = [first];
  const isLost = (name: ts.Identifier): boolean =>
    !types.isDeclared(name)
      ? name.text !== 'undefined'
      : !!ts.findAncestor(types.declarationOf(name), (each) => removed.includes(each));
  for (const node of statements.slice(statements.indexOf(first) + 1))
    if (
      nodesIn(node).filter(isVariable).some(isLost) ||
      (ts.isExpressionStatement(node) && ts.isExpressionStatement(first))
    )
      removed.push(node);
  const remark =
    'This line runs as soon as the file is imported, and it throws, so no test can start. Take it out, or move it into a function.';
  const patches = removed.map((node) => over(node, node.getText().replace(/[^\n]/g, '')));
  return [
    {
      ...crash('top level', first, remark, ...patches),
      lines: removed.map((node) => lineOf(node)),
      onlyMakesItRun: true,
    },
  ];
}
