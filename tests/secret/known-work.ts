// Submissions whose right grade is known, which `war check` puts through the real grader.
import { readdirSync } from 'node:fs';
import {
  fromRoot,
  type KnownMistake,
  type KnownWork,
  type Named,
  readTexts,
} from '../../grading/authoring';
import { SIMPLE_WAR_MISTAKES } from './simple-war/mistakes';
import { WAR_MISTAKES } from './war/mistakes';

const filesIn = (...folder: string[]): Record<string, string> => readTexts(fromRoot(...folder));

/** The models go in as the submission's own helper modules, with their type errors turned off. */
function modelFiles(folder: string, names: string[]): Record<string, string> {
  const files = filesIn('tests', 'secret', folder);
  return Object.fromEntries(
    names.map((name) => [`${folder}-model/${name}`, `// @ts-nocheck\n${files[name]}`]),
  );
}

const changesOf = (list: string, id: string): string =>
  `${list}.find(({ id }) => id === '${id}')!.changes`;

export function warWith(ids: string[]): Record<string, string> {
  const changes = ids.map((id) => `...${changesOf('WAR_MISTAKES', id)}`);
  const source = `
    import { WAR_MISTAKES } from './war-model/mistakes';
    import { findWinnerBy } from './war-model/model';
    export class War { static findWinner = findWinnerBy({ ${changes.join(', ')} }, () => { for (;;); }); }`;
  return {
    'war.ts': source,
    ...modelFiles('war', ['mistakes.ts', 'model.ts', 'rulebook.ts', 'pile.ts', 'cycles.ts']),
  };
}

export function simpleWarWith(ids: string[]): Record<string, string> {
  const changes = ids.map((id) => `...${changesOf('SIMPLE_WAR_MISTAKES', id)}`);
  const source = `
    import { SIMPLE_WAR_MISTAKES } from './simple-war-model/mistakes';
    import { simpleWarBy } from './simple-war-model/model';
    export const SimpleWar = simpleWarBy({ ${changes.join(', ')} });`;
  return { 'simple-war.ts': source, ...modelFiles('simple-war', ['mistakes.ts', 'model.ts']) };
}

function constant(result: number, side: string, size: number): Named {
  const sizes = ['playerDraw', 'computerDraw', 'playerWinning', 'computerWinning', 'table'].map(
    (pile) => `${pile}: ${size}`,
  );
  const files = {
    'war.ts': `export class War { static findWinner() { return ${result}; } }`,
    'simple-war.ts': `export class SimpleWar {
      playRound() { return { takenBy: '${side === 'draw' ? 'nobody' : side}' }; }
      pileSizes() { return { ${sizes.join(', ')} }; }
      isOver() { return ${size === 0}; }
      winner() { return '${side}'; }
    }`,
  };
  return { name: `always ${result} and ${side}`, files };
}

/** A slip in these leaves most of the game right, so it should leave most of the points. */
const isMinor = (id: string, rule: string): boolean =>
  /^W([5-9]|10)$/.test(rule) || id === 'zero-is-no-card';

export function knownWork(): KnownWork {
  const solution = filesIn('solution');
  const designs = readdirSync(fromRoot('tests', 'secret', 'designs')).filter(
    (name) => !name.startsWith('.'),
  );
  const mistakes: KnownMistake[] = [
    ...SIMPLE_WAR_MISTAKES.map(({ id, rules }) => ({
      name: id,
      part: 'simple-war',
      rules,
      files: simpleWarWith([id]),
    })),
    ...WAR_MISTAKES.map(({ id, rules }) => ({
      name: id,
      part: 'war',
      rules,
      files: warWith([id]),
      keepsShare: isMinor(id, rules[0]) ? 0.6 : 0,
    })),
  ];
  return {
    correct: [
      { name: 'the solution', files: solution },
      { name: 'the models', files: { ...solution, ...warWith([]), ...simpleWarWith([]) } },
      ...designs.map((name) => ({
        name,
        files: { ...solution, ...filesIn('tests', 'secret', 'designs', name) },
      })),
    ],
    starter: { name: 'the starter', files: filesIn('starter') },
    constants: [constant(1, 'player', 2), constant(0, 'draw', 0), constant(-1, 'computer', 1)],
    mistakes,
  };
}
