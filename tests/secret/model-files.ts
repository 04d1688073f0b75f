// The models as a submission, with the chosen mistakes in them.
import { fromRoot, readTexts } from '../../grading/authoring';
import { DEFAULT_VARIANT } from '../public/war/variant';

type Files = Record<string, string>;

/** They go in as the submission's own helper modules, with their type errors turned off. */
function helpers(folder: string, names: string[]): Files {
  const files = readTexts(fromRoot('tests', folder));
  return Object.fromEntries(
    names.map((name) => [`model/${folder}/${name}.ts`, `// @ts-nocheck\n${files[`${name}.ts`]}`]),
  );
}

export function warWith(id: string | undefined, variant = DEFAULT_VARIANT): Files {
  const rules = id
    ? `catalogueFor(variant).find(({ id }) => id === '${id}')!.rulebook`
    : 'rulebookFor(variant)';
  const source = `
    import { variantOf } from './model/public/war/variant';
    import { catalogueFor } from './model/secret/war/catalogue';
    import { findWinnerBy } from './model/secret/war/model';
    import { rulebookFor } from './model/secret/war/rulebook';
    const variant = variantOf(${JSON.stringify(variant)});
    export class War { static findWinner = findWinnerBy(${rules}, () => { for (;;); }); }`;
  return {
    'war.ts': source,
    ...helpers('public/war', ['variant', 'varying', 'words']),
    ...helpers('secret/war', ['catalogue', 'mistakes', 'model', 'rulebook', 'pile', 'cycles']),
  };
}

export function simpleWarWith(id: string | undefined): Files {
  const changes = id ? `SIMPLE_WAR_MISTAKES.find(({ id }) => id === '${id}')!.changes` : '{}';
  const source = `
    import { SIMPLE_WAR_MISTAKES } from './model/secret/simple-war/mistakes';
    import { simpleWarBy } from './model/secret/simple-war/model';
    export const SimpleWar = simpleWarBy(${changes});`;
  return { 'simple-war.ts': source, ...helpers('secret/simple-war', ['mistakes', 'model']) };
}
