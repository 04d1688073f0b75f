// An edit is a small change to a student's source, such as might mend a beginner's slip.
import ts from 'typescript';
import { lineOf } from '../compile/syntax';
import type { ChangedPlace } from '../results/result';
import { LIKELIHOOD } from './likelihood';

const MAX_LINES_SHOWN = 12;

export interface Patch {
  start: number;
  end: number;
  text: string;
  /** The patch replaces or follows this node. Without one, the edit has to be compiled by itself. */
  node?: ts.Node;
}

export interface Edit {
  file: string;
  patches: Patch[];
  /** These are the lines to point at. */
  lines: number[];
  /** This says what the code does there, or else what kind of change helps. */
  remark: string;
  /** Another line can belong to the same slip, with a remark of its own. */
  seeAlso?: { line: number; remark: string };
  /**
   * This is equal for edits that mend one slip in different places, where their remarks are not.
   */
  kind?: string;
  /** It mends something at which the code cannot compile or has to throw, and chooses no answer. */
  onlyMakesItRun?: boolean;
  /** These are the lines that throw for lack of it, where those are not among `lines`. */
  throwsAt?: number[];
  /** It may work, but a student who followed it would make their code harder to put right. */
  misleads?: boolean;
  /** It can hide a bug that lies elsewhere, so it is a hint only if it mends everything. */
  mayHideBug?: boolean;
  /** Among edits that do equally well, the likeliest slip wins. */
  likelihood: number;
}

export function replace(node: ts.Node, text: string): Patch {
  return { start: node.getStart(), end: node.end, text, node };
}

/** A new statement gets a line of its own beside one that has, as a person would write it. */
export function separatorAt(statement: ts.Node): string {
  const { text } = statement.getSourceFile();
  const start = statement.getStart();
  const before = text.slice(text.lastIndexOf('\n', start - 1) + 1, start);
  return before.trim() === '' ? `\n${before}` : ' ';
}

export function insertAfter(statement: ts.Node, text: string): Patch {
  const separator = (/[;}]$/.test(statement.getText()) ? '' : ';') + separatorAt(statement);
  return { start: statement.end, end: statement.end, text: separator + text, node: statement };
}

export function insertBefore(statement: ts.Node, text: string): Patch {
  const start = statement.getStart();
  return { start, end: start, text: text + separatorAt(statement), node: statement };
}

/**
 * The remark of an edit that knows nothing of the slip. It is shown only once a run has proved it.
 */
export const withChange = (change: string): string => `With ${change}, this difference goes away.`;

/** This is for a change to what is declared, which no switch at run time can make. */
export function splice(start: number, end: number, text: string): Patch {
  return { start, end, text };
}

/** This is `replace` for an edit that has to be compiled by itself. */
export const over = (node: ts.Node, text: string): Patch => splice(node.getStart(), node.end, text);

export const ahead = (node: ts.Node, text: string): Patch =>
  splice(node.getStart(), node.getStart(), text);

/** In a chain of calls over several lines, each call stands at the line of its method's name. */
function headOf(node: ts.Node): ts.Node {
  const called = ts.isCallExpression(node) ? node.expression : node;
  return ts.isPropertyAccessExpression(called) ? called.name : node;
}

export function editAt(
  node: ts.Node,
  likelihood: number,
  remark: string,
  ...patches: Patch[]
): Edit {
  return {
    file: node.getSourceFile().fileName,
    patches,
    lines: [lineOf(headOf(node))],
    remark,
    likelihood,
  };
}

/** This gives one edit for each text that could stand in place of the node. */
export function replacementsOf(
  node: ts.Node,
  change: string,
  texts: string[],
  likelihood: number = LIKELIHOOD.ordinary,
): Edit[] {
  return texts.map((text) => editAt(node, likelihood, withChange(change), replace(node, text)));
}

/** This joins the edits of one slip that was made in several places, as pasted code has it. */
export function together(edits: Edit[]): Edit[] {
  const joined = joinedEdit(edits);
  const isWhole = joined?.patches.length === edits.flatMap((edit) => edit.patches).length;
  if (edits.length < 2 || !isWhole) return [];
  // Code that is only suspect may be right in some of its places, so there fewer places win a tie.
  const bonus = joined.likelihood >= LIKELIHOOD.trap ? 0.1 : -0.1 + 0.1 / edits.length;
  return [{ ...joined, likelihood: joined.likelihood + bonus }];
}

/** Where two patches overlap, the later one is left out. */
export function joinedEdit(edits: Edit[]): Edit | undefined {
  const patches: Patch[] = [];
  for (const patch of edits.flatMap((edit) => edit.patches).sort(inOrder))
    if (patch.start >= (patches.at(-1)?.end ?? 0)) patches.push(patch);
  const lines = [...new Set(edits.flatMap((edit) => edit.lines))];
  const throwsAt = edits.flatMap((edit) => edit.throwsAt ?? []);
  return edits[0] && { ...edits[0], patches, lines, throwsAt, misleads: false };
}

const inOrder = (one: Patch, other: Patch): number =>
  one.start - other.start || one.end - other.end;

/** `text` starts at `offset` in the file. */
export function patched(text: string, patches: Patch[], offset = 0): string {
  return patches
    .toSorted(inOrder)
    .reduceRight(
      (so, patch) => so.slice(0, patch.start - offset) + patch.text + so.slice(patch.end - offset),
      text,
    );
}

export function apply(
  files: Record<string, string>,
  { file, patches }: Edit,
): Record<string, string> {
  return { [file]: patched(files[file], patches) };
}

/** This gives the lines that an edit touches, before and after, for staff. */
export function changedPlaces(
  files: Record<string, string>,
  { file, patches }: Edit,
): ChangedPlace[] {
  const text = files[file];
  const spans: { start: number; end: number; patches: Patch[] }[] = [];
  for (const patch of patches.toSorted(inOrder)) {
    const start = text.lastIndexOf('\n', patch.start - 1) + 1;
    const end = `${text}\n`.indexOf('\n', patch.end);
    const last = spans.at(-1);
    if (last && start <= last.end) Object.assign(last, { end, patches: [...last.patches, patch] });
    else spans.push({ start, end, patches: [patch] });
  }
  return spans.map(({ start, end, patches: own }) => {
    const before = text.slice(start, end);
    const line = text.slice(0, start).split('\n').length;
    // A statement that is taken out is replaced by an empty one, which a person would not write.
    const after = patched(before, own, start).replace(/^[ \t]*;[ \t\r]*$/gm, '');
    return { file, line, before, after };
  });
}

const linesIn = (text: string): string[] => text.split('\n');

/** An edit that rewrites a whole loop may change only one of its lines. */
function withoutSameLines(place: ChangedPlace): ChangedPlace {
  const [before, after] = [linesIn(place.before), linesIn(place.after)];
  const canSpareOne = (): boolean => before.length > 1 && after.length > 1;
  let { line } = place;
  for (; canSpareOne() && before[0] === after[0]; line++)
    [before, after].forEach((lines) => lines.shift());
  while (canSpareOne() && before.at(-1) === after.at(-1))
    [before, after].forEach((lines) => lines.pop());
  return { file: place.file, line, before: before.join('\n'), after: after.join('\n') };
}

/**
 * This says what several edits come to in the student's own file, if each was made after the one
 * before.
 */
export function composed(files: Record<string, string>, steps: ChangedPlace[][]): ChangedPlace[] {
  return [...new Set(steps.flat().map(({ file }) => file))].flatMap((file) => {
    const places = linesIn(files[file]).map((before, index) => ({
      file,
      line: index + 1,
      before,
      after: before,
    }));
    for (const step of steps
      .flatMap((each) => each.toReversed())
      .filter((each) => each.file === file)) {
      // Each line of the text so far belongs to one of the places.
      const owners = places.flatMap(({ after }, index) => linesIn(after).map(() => index));
      const count = linesIn(step.before).length;
      const [first, last] = [owners[step.line - 1], owners[step.line + count - 2]];
      const touched = places.slice(first, last + 1);
      const lines = touched.flatMap(({ after }) => linesIn(after));
      lines.splice(step.line - 1 - owners.indexOf(first), count, step.after);
      const before = touched.map((each) => each.before).join('\n');
      places.splice(first, touched.length, { ...touched[0], before, after: lines.join('\n') });
    }
    return places.filter(({ before, after }) => before !== after).map(withoutSameLines);
  });
}

export function showPlaces(places: ChangedPlace[]): string {
  const shown = (label: string, text: string): string => {
    const lines = linesIn(text)
      .map((line) => line.trim().slice(0, 200))
      .filter(Boolean);
    return (
      label + (lines.slice(0, MAX_LINES_SHOWN).join(`\n${' '.repeat(label.length)}`) || '(nothing)')
    );
  };
  return places
    .flatMap(({ file, line, before, after }) => [
      shown(`${file}:${line} was: `, before),
      shown(`${file}:${line} now: `, after),
    ])
    .join('\n');
}
