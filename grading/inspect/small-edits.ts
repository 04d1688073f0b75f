// This gathers the edits of every kind of slip, and joins those that are one slip made several
// times.
import ts from 'typescript';
import { groupBy } from '../support/group-by';
import { type Edit, together } from './edit';
import { LIKELIHOOD } from './likelihood';
import type { Names } from './names';
import { declarationSlipsAt } from './slips/declarations';
import { exchangedDeclarationsAt, exchangedNamesAt } from './slips/exchanged-names';
import { forgottenStepsAt } from './slips/forgotten-steps';
import { loopSlipsAt } from './slips/loops';
import { lostChangesAt } from './slips/lost-changes';
import { sideEffectSlipsAt } from './slips/side-effects';
import { forgettable, statementSlipsAt } from './slips/statements';
import { textSlipsAt, wordsIn } from './slips/texts';
import { tokenSlipsAt } from './slips/tokens';
import { trapsAt } from './slips/traps';
import { isAction, lineOf } from '../compile/syntax';

/**
 * This gives the edits that the file's slips could need, the likeliest first. Only a line that
 * `ran` can matter. `expected` is the text of the answers that the code should have given.
 */
export function smallEdits(names: Names, ran: (line: number) => boolean, expected: string): Edit[] {
  const words = new Set(wordsIn(expected));
  const forgotten = forgettable(names);
  const statementOf = (node: ts.Node): ts.Node | undefined =>
    ts.findAncestor(
      node,
      (each) => isAction(each) || (ts.isVariableStatement(each) && !ts.isSourceFile(each.parent)),
    );
  const hasRun = (node: ts.Node): boolean => {
    const statement = statementOf(node);
    const isTopLevel =
      statement && ts.isExpressionStatement(statement) && ts.isSourceFile(statement.parent);
    return !statement || isTopLevel || ran(lineOf(statement));
  };
  const single = names.nodes
    .slice(1)
    .flatMap((node) =>
      [
        ...trapsAt(node, names),
        ...loopSlipsAt(node, names),
        ...declarationSlipsAt(node, names),
        ...sideEffectSlipsAt(node, names),
        ...lostChangesAt(node, names),
        ...tokenSlipsAt(node, names),
        ...textSlipsAt(node, names, words),
        ...forgottenStepsAt(node, names),
        ...exchangedNamesAt(node, names),
        ...exchangedDeclarationsAt(node),
        ...statementSlipsAt(node, names, forgotten),
      ].map((edit) => ({ edit, node })),
    )
    .filter(({ edit, node }) => isInReach(edit, node));

  // The same slip is often made for each of two partners, or wherever a number is used.
  const sameSlip = ({ kind, remark, patches, likelihood }: Edit): string | undefined => {
    if (kind || likelihood >= LIKELIHOOD.likely) return kind ?? remark;
    const word = /^\(?-?\d+\)?$|^'\w+'$|(?<=\.)(shift|pop|push|unshift)\(| [<>]=? (?=\d)/.exec(
      patches[0].text,
    );
    return word && patches.length === 1 && /another (operator|value|text|method)/.test(remark)
      ? remark + word[0]
      : undefined;
  };
  const repeated = [...groupBy(single, ({ edit }) => sameSlip(edit))].flatMap(([key, all]) => {
    if (key === undefined || !all.some(({ node }) => hasRun(node))) return [];
    const edits = all.map(({ edit }) => edit);
    const pairs =
      all.length > 2
        ? all
            .slice(1)
            .flatMap(({ node }, index) =>
              areTwins(all[index].node, node) && hasRun(node)
                ? together(edits.slice(index, index + 2))
                : [],
            )
        : [];
    // A program has many zeros and ones that have nothing to do with each other.
    const isCommon = all.length > 2 && /in place of [01],/.test(key);
    // A place that has not run is edited with the others, but nothing shows that it is at fault.
    const lines = [...new Set(all.flatMap(({ edit, node }) => (hasRun(node) ? edit.lines : [])))];
    return [...(isCommon ? [] : together(edits)).map((edit) => ({ ...edit, lines })), ...pairs];
  });
  return [...single.filter(({ node }) => hasRun(node)).map(({ edit }) => edit), ...repeated].sort(
    (one, other) => other.likelihood - one.likelihood,
  );
}

/** A `#private` name compiles only inside its own class. */
function isInReach({ patches }: Edit, node: ts.Node): boolean {
  const used = patches.flatMap(({ text }) => text.match(/(?<=\.)#\w+/g) ?? []);
  return used.every((name) =>
    ts.findAncestor(node, ts.isClassLike)?.members.some((each) => each.name?.getText() === name),
  );
}

function areTwins(one: ts.Node, other: ts.Node): boolean {
  return one.parent.kind === other.parent.kind && lineOf(other) - lineOf(one) <= 6;
}
