// A small change to a student's source, such as might mend a beginner's slip.
import type ts from 'typescript';
import { lineOf } from '../compile/syntax';
import type { ChangedPlace } from '../results/result';

export interface Patch {
  start: number;
  end: number;
  text: string;
  /** What it replaces or follows. Without one, the edit has to be compiled by itself. */
  node?: ts.Node;
}

export interface Edit {
  file: string;
  patches: Patch[];
  /** The lines to point at. */
  lines: number[];
  /** What is odd about them. It never gives the corrected code. */
  remark: string;
  /** Among edits that do equally well, the likeliest slip wins. */
  likelihood: number;
}

export function replace(node: ts.Node, text: string): Patch {
  return { start: node.getStart(), end: node.end, text, node };
}

export function insertAfter(statement: ts.Node, text: string): Patch {
  const separator = /[;}]$/.test(statement.getText()) ? ' ' : '; ';
  return { start: statement.end, end: statement.end, text: separator + text, node: statement };
}

/** For a change to what is declared, which no switch at run time can make. */
export function splice(start: number, end: number, text: string): Patch {
  return { start, end, text };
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
    lines: [lineOf(node)],
    remark,
    likelihood,
  };
}

/** One slip that was made in several places, as pasted code has it. */
export function together(edits: Edit[]): Edit[] {
  const patches = edits
    .flatMap((edit) => edit.patches)
    .sort((one, other) => one.start - other.start);
  const overlap = patches.some((patch, index) => index > 0 && patch.start < patches[index - 1].end);
  if (edits.length < 2 || overlap) return [];
  const lines = [...new Set(edits.flatMap((edit) => edit.lines))];
  return [{ ...edits[0], patches, lines, likelihood: edits[0].likelihood - 0.5 }];
}

/** `text` starts at `offset` in the file. */
export function patched(text: string, patches: Patch[], offset = 0): string {
  return patches
    .toSorted((one, other) => other.start - one.start)
    .reduce(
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

/** The lines that an edit touches, before and after, for staff. */
export function changedPlaces(
  files: Record<string, string>,
  { file, patches }: Edit,
): ChangedPlace[] {
  const text = files[file];
  const spans: { start: number; end: number; patches: Patch[] }[] = [];
  for (const patch of patches.toSorted((one, other) => one.start - other.start)) {
    const start = text.lastIndexOf('\n', patch.start - 1) + 1;
    const end = `${text}\n`.indexOf('\n', patch.end);
    const last = spans.at(-1);
    if (last && start <= last.end) Object.assign(last, { end, patches: [...last.patches, patch] });
    else spans.push({ start, end, patches: [patch] });
  }
  return spans.map(({ start, end, patches: own }) => {
    const before = text.slice(start, end);
    const line = text.slice(0, start).split('\n').length;
    return { file, line, before, after: patched(before, own, start) };
  });
}

export function showEdit(files: Record<string, string>, edit: Edit): string {
  const shown = (lines: string): string =>
    lines.replace(/\s+/g, ' ').trim().slice(0, 300) || '(nothing)';
  return changedPlaces(files, edit)
    .map(
      ({ file, line, before, after }) =>
        `${file}:${line} was: ${shown(before)}\n${file}:${line} now: ${shown(after)}`,
    )
    .join('\n');
}
