import { stripVTControlCharacters } from 'node:util';

/**
 * Makes a student's text safe for a terminal or a CI log: no escape codes, no invisible
 * reordering, and nothing that GitHub Actions would take for a workflow command.
 */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\p{Cs}|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, '')
    .replace(/:(?=:)/g, ': ')
    .replace(/##(?=\w*\[)/g, '## ');
}
