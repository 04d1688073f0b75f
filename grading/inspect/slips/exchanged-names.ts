// Two collections, such as a left and a right, are sometimes mixed up all through one function.
// Changing either name alone makes such code worse, so the exchange has to be one edit.
import ts from 'typescript';
import { isName, lineOf } from '../../compile/syntax';
import { type Edit, editAt, over, replace, withChange } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, type Names } from '../names';

/**
 * Exchanging names that are used more often than this is a rewrite, and not the mending of a slip.
 */
const MOST_USES = 4;

/** Two parameters, or two names that take an array apart, may be declared in the wrong order. */
export function exchangedDeclarationsAt(node: ts.Node): Edit[] {
  const isCallback = ts.isFunctionLike(node) && ts.isCallExpression(node.parent);
  const declared: readonly ts.Node[] = isCallback
    ? node.parameters
    : ts.isArrayBindingPattern(node)
      ? node.elements
      : [];
  const [first, second] = declared.map((each) => (each as ts.NamedDeclaration).name);
  if (!first || !second || declared[1].getText().startsWith('...')) return [];
  const remark = withChange(`${first.getText()} and ${second.getText()} in the other order`);
  const patches = [over(first, second.getText()), over(second, first.getText())];
  return [editAt(first, LIKELIHOOD.unlikely, remark, ...patches)];
}

export function exchangedNamesAt(node: ts.Node, names: Names): Edit[] {
  if (!ts.isFunctionLike(node)) return [];
  const uses = names.nodes
    .filter(isName)
    .filter((use) => names.isCollection(use) && ts.findAncestor(use, ts.isFunctionLike) === node);
  return uses.flatMap((first) => {
    const [one, [other]] = [lastNameOf(first), names.alternativesTo(first)];
    const both = uses.filter((use) => [one, other].includes(lastNameOf(use)));
    const hasOther = both.some((use) => lastNameOf(use) === other);
    if (both[0] !== first || !hasOther || both.length > MOST_USES) return [];
    const patches = both.map((use) => {
      const owner = ts.isIdentifier(use) ? '' : `${use.expression.getText()}.`;
      return replace(use, owner + (lastNameOf(use) === one ? other : one));
    });
    const remark = withChange(`${one} and ${other} exchanged`);
    const lines = [...new Set(both.map((use) => lineOf(use)))];
    return [{ ...editAt(first, LIKELIHOOD.ordinary, remark, ...patches), lines }];
  });
}
