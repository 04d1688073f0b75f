import fs from 'node:fs';
import { fromRoot } from '../support/paths';

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|'[^'\n]*'|"[^"\n]*"/g;

/** What is left of code without its comments, its strings, its numbers and its layout. */
function shapeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, '').replace(/[-\d\s,;]+/g, '');
}

/** Whether this is the file as it was handed out. Each term's rules change its words and numbers. */
export function isSkeleton(name: string, text: string): boolean {
  const file = fromRoot('starter', name);
  return fs.existsSync(file) && shapeOf(fs.readFileSync(file, 'utf8')) === shapeOf(text);
}
