import fs from 'node:fs';
import path from 'node:path';

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|'[^'\n]*'|"[^"\n]*"/g;

/** Takes the comments, strings, numbers and layout out of some code. */
function shapeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, '').replace(/[-\d\s,;]+/g, '');
}

let assignment: string | undefined;

/** Names the folder of the assignment that this process serves. */
export function useSkeletonsOf(folder: string): void {
  assignment = folder;
}

function readIfThere(file: string): string | undefined {
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
}

/**
 * Tells whether a file is still as it was handed out. Each term's rules change a skeleton's strings
 * and numbers, so those are overlooked, unless changing them is all that the student has to do.
 */
export function isSkeleton(name: string, text: string): boolean {
  if (assignment === undefined) return false;
  const skeleton = readIfThere(path.join(assignment, 'starter', name));
  if (skeleton === undefined || shapeOf(text) !== shapeOf(skeleton)) return false;
  const solution = readIfThere(path.join(assignment, 'solution', name));
  return solution === undefined || shapeOf(solution) !== shapeOf(skeleton) || text === skeleton;
}
