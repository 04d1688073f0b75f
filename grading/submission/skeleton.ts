import fs from 'node:fs';
import path from 'node:path';

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|'[^'\n]*'|"[^"\n]*"/g;

/** What is left of code without its comments, its strings, its numbers and its layout. */
function shapeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, '').replace(/[-\d\s,;]+/g, '');
}

let starter: string | undefined;

/** Names the folder with the skeletons of the assignment that this process serves. */
export function useSkeletons(folder: string): void {
  starter = folder;
}

/** Whether this is the file as it was handed out. Each term's rules change its words and numbers. */
export function isSkeleton(name: string, text: string): boolean {
  if (starter === undefined) return false;
  const file = path.join(starter, name);
  return fs.existsSync(file) && shapeOf(fs.readFileSync(file, 'utf8')) === shapeOf(text);
}
