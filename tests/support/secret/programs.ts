// This file turns the models into programs that the harness can run, with any mistakes in them.
import path from 'node:path';
import { type Files, readTexts, type StaffProgram } from '../../../grading/authoring';
import type { Variant } from '../variant';

let support: Files | undefined;

/** The programs import the modules of tests/support/ from a folder called `model`. */
function helpers(): Files {
  return (support ??= Object.fromEntries(
    Object.entries(readTexts(path.join(__dirname, '..'))).map(([file, text]) => [
      `model/${file}`,
      text,
    ]),
  ));
}

export function warWith(ids: string[], variant: Variant): StaffProgram {
  const source = `
    import { rulebookWith } from './model/secret/war/catalogue';
    import { findWinnerBy } from './model/secret/war/model';
    const rulebook = rulebookWith(${JSON.stringify(ids)}, ${JSON.stringify(variant)});
    // Only this file is watched, so the cards of each battle have to be seen to meet here.
    const compare = (a, b) => (a === b ? rulebook.compare(a, a) : rulebook.compare(a, b));
    export class War { static findWinner = findWinnerBy({ ...rulebook, compare }, () => { for (;;); }); }`;
  return { files: { 'war.ts': source }, helpers: helpers() };
}

export function simpleWarWith(ids: string[]): StaffProgram {
  const source = `
    import { SIMPLE_WAR_MISTAKES } from './model/secret/simple-war/mistakes';
    import { simpleWarBy } from './model/secret/simple-war/model';
    const changes = ${JSON.stringify(ids)}.map((id) => SIMPLE_WAR_MISTAKES.find((each) => each.id === id).changes);
    export const SimpleWar = simpleWarBy(Object.assign({}, ...changes));`;
  return { files: { 'simple-war.ts': source }, helpers: helpers() };
}
