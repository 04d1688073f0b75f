import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';
import { fileNames } from '../folder/file-names';
import { toCsv } from './csv';
import { markup } from '../report/html';

const awkward = fc.string({ unit: fc.constantFrom(...'=+-@ \t\r\n,;"\'<>&/\\.:aAé#1') });

test('text in a CSV file stays one cell and is never a formula', () => {
  fc.assert(
    fc.property(awkward, fc.integer(), (text, number) => {
      const [[cell, ...rest]] = parse(toCsv([[text, number]]), { delimiter: [',', ';'] });
      expect(rest).toEqual([`${number}`]);
      expect(cell).not.toMatch(/^\s*[=+@-]/);
      expect([cell, cell.slice(1)]).toContain(text.replace(/[\t\r\n]+/g, ' '));
    }),
  );
});

test('text in a page stays text', () => {
  fc.assert(
    fc.property(awkward, (typed) => {
      // A page spells out control characters.
      const text = typed.replaceAll('\r', '');
      const escaped = markup`${[markup`${text}`]}`.text;
      expect(escaped).not.toMatch(/[<>"']/);
      expect(escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(text);
    }),
  );
});

test('ids give safe file names that differ even where case does not count', () => {
  const id = fc.oneof(awkward, fc.constantFrom('con', 'NUL.a', '..')).filter(Boolean);
  fc.assert(
    fc.property(fc.uniqueArray(id), (ids) => {
      const names = [...fileNames(ids).values()].map((name) => name.toLowerCase());
      expect(new Set(names).size).toBe(ids.length);
      for (const name of names) expect(name).not.toMatch(/[\\/:"<>\p{Cc}]|^(\.|(con|nul)\b)/u);
    }),
  );
});

test('a student’s name is defused in the grades, the gradebook and the log', async () => {
  const roster = fileOf('r.csv', 'id,name\n=1+1,"@SUM(A1)"\n');
  const input = folderOf({ '=1+1/lab.ts': 'alpha', '##[error]b/lab.ts': 'beta' });
  const { read, summary } = await runToy(input, { roster });
  expect(read('grades.csv')).toContain("\n'=1+1,'@SUM(A1),graded,60,");
  expect(read('gradebook.csv')).toContain("\n'=1+1,'@SUM(A1),60");
  expect(summary).not.toContain('##[');
});
