// The right grade of each of these submissions is known, so `war check` can test the suite with
// them.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  type KnownPart,
  type KnownWork,
  type Named,
  readTexts,
  type Settings,
} from '../../../grading/authoring';
import { DEFAULT_VARIANT, type Variant, variantOf } from '../variant';
import { describePast } from './doubts';
import { SIMPLE_WAR_GUESSERS } from './simple-war/guessers';
import { SOLUTION } from './variants/code-phrases';
import { DESIGNS } from './variants/design-phrases';
import { restate } from './variants/restate';
import { warGuessers } from './war/guessers';
import { halfFinished } from './war/half-finished';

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

function designsFor(variant: Variant): Named[] {
  const folder = path.join(__dirname, 'designs');
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => {
      const files = readTexts(path.join(folder, name));
      if (variant === DEFAULT_VARIANT || !files['war.ts']) return [{ name, files }];
      if (!Object.hasOwn(DESIGNS, name)) return [];
      const war = restate(`The design ${name}`, files['war.ts'], DESIGNS[name], variant);
      return [{ name, files: { ...files, 'war.ts': war } }];
    });
}

const programs = (part: string, sources: Record<string, string>): KnownPart[] =>
  Object.entries(sources).map(([name, source]) => ({
    name,
    part,
    files: { [`${part}.ts`]: source },
  }));

export function knownWorkFor({ rules, pastRules = [] }: Settings): KnownWork {
  const variant = variantOf(rules);
  const solution = readFileSync(path.join(__dirname, '../../../solution/war.ts'), 'utf8');
  const past = pastRules
    .map((each) => variantOf(each))
    .map((each, index) => [
      describePast(each, index, variant),
      restate('solution/war.ts', solution, SOLUTION, each),
    ]);
  return {
    correct: designsFor(variant),
    constants: [constant(1, 'player', 2), constant(0, 'draw', 0), constant(-1, 'computer', 1)],
    guessers: [
      ...programs('simple-war', SIMPLE_WAR_GUESSERS),
      ...programs('war', warGuessers(variant)),
    ],
    halfFinished: programs('war', halfFinished(variant)),
    past: programs('war', Object.fromEntries(past)),
  };
}
