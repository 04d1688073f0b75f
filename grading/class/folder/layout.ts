// This file names everything in an output folder.
import path from 'node:path';

export const STATE = 'state.json';
export const SPARE_STATE = 'state.spare.json';
export const SHEET = 'marking-sheet.csv';
export const SIMILAR_CACHE = 'similar.cache.json';
export const FIRST_OUTPUTS = ['grades.csv', 'gradebook.csv', 'changes.csv', 'report.html'];
/** A version 1 folder whose state lacks `written` may hold an instructor's own files by these names. */
export const LATER_OUTPUTS = ['feedback.zip', 'feedback-all.zip', 'similar.csv', 'kept', 'damaged'];
export const FOLDERS = ['results', 'feedback', 'kept', 'former', 'damaged'];

const EXTENSIONS = { results: '.json', feedback: '.txt', kept: '.json' };
export type Kind = keyof typeof EXTENSIONS;
export const KINDS = Object.keys(EXTENSIONS) as Kind[];

/** Returns the path of one of a student's files, within the output folder. */
export function pathFor(kind: Kind, file: string, isFormer = false): string {
  const folder = isFormer ? path.join('former', kind === 'kept' ? kind : '') : kind;
  return path.join(folder, file + EXTENSIONS[kind]);
}
