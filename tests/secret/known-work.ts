// Submissions whose right grade is known, for `war check`.
import { readdirSync } from 'node:fs';
import {
  fromRoot,
  type KnownMistake,
  type KnownPart,
  type KnownWork,
  type Named,
  readTexts,
  type Settings,
} from '../../grading/authoring';
import { DEFAULT_VARIANT, type Variant, variantOf } from '../public/war/variant';
import { simpleWarWith, warWith } from './model-files';
import { DESIGNS } from './restate/designs';
import { restate } from './restate/restate';
import { SIMPLE_WAR_GUESSERS } from './simple-war/guessers';
import { SIMPLE_WAR_MISTAKES } from './simple-war/mistakes';
import { RULES } from './simple-war/model';
import { solutionFor, warSolutionFor } from './solution';
import { simpleWarStandIn, warStandIn } from './stand-ins';
import { starterFor } from './starter';
import { type Edition, editionOf } from './war/edition';
import { warGuessers } from './war/guessers';
import { halfFinished } from './war/half-finished';
import { describePast } from './war/past-rules';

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

export function designsFor(variant: Variant): Named[] {
  const folder = 'tests/secret/designs';
  return readdirSync(fromRoot(folder))
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => {
      const files = readTexts(fromRoot(folder, name));
      if (variant === DEFAULT_VARIANT || !files['war.ts']) return [{ name, files }];
      if (!Object.hasOwn(DESIGNS, name)) return [];
      const war = restate(`${folder}/${name}/war.ts`, files['war.ts'], DESIGNS[name], variant);
      return [{ name, files: { ...files, 'war.ts': war } }];
    });
}

/** A slip in the later rules leaves most of the game right, so it should leave most of the points. */
function shareKept(id: string, rule: string, variant: Variant): number {
  // There it puts the loser's card on top, which spoils the very next battle.
  if (id === 'spoils-on-top-reversed' && variant.spoilsOrder === 'winner-first') return 0;
  if (!/^W([5-9]|10)$/.test(rule) && id !== 'zero-is-no-card') return 0;
  return variant === DEFAULT_VARIANT ? 0.6 : 0.5;
}

export function warMistakesIn({ variant, mistakes }: Edition): KnownMistake[] {
  return mistakes.map(({ id, rules, rulebook }) => ({
    name: id,
    part: 'war',
    rules,
    keepsShare: shareKept(id, rules[0], variant),
    get files() {
      return warWith(id, variant);
    },
    standIn: () => warStandIn(rulebook),
  }));
}

const simpleWarMistakes = (): KnownMistake[] =>
  SIMPLE_WAR_MISTAKES.map(({ id, rules, changes }) => ({
    name: id,
    part: 'simple-war',
    rules,
    get files() {
      return simpleWarWith(id);
    },
    standIn: () => simpleWarStandIn({ ...RULES, ...changes }),
  }));

const programs = (part: string, sources: Record<string, string>): KnownPart[] =>
  Object.entries(sources).map(([name, source]) => ({
    name,
    part,
    files: { [`${part}.ts`]: source },
  }));

export function knownWorkFor(settings: Settings): KnownWork {
  const variant = variantOf(settings.rules);
  const models = { ...warWith(undefined, variant), ...simpleWarWith(undefined) };
  const past = (settings.pastRules ?? [])
    .map((rules) => variantOf(rules))
    .map((each, index) => [describePast(each, index, variant), warSolutionFor(each)]);
  return {
    correct: [
      { name: 'the solution', files: solutionFor(settings) },
      { name: 'the models', files: models },
      ...designsFor(variant),
    ],
    starter: { name: 'the starter', files: starterFor(settings) },
    constants: [constant(1, 'player', 2), constant(0, 'draw', 0), constant(-1, 'computer', 1)],
    mistakes: [...simpleWarMistakes(), ...warMistakesIn(editionOf(variant))],
    guessers: [
      ...programs('simple-war', SIMPLE_WAR_GUESSERS),
      ...programs('war', warGuessers(variant)),
    ],
    halfFinished: programs('war', halfFinished(variant)),
    past: programs('war', Object.fromEntries(past)),
  };
}
