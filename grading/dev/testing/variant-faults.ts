// What `war check` proves of Part 2 and Part 3, worked out in this process and so much sooner.
import { PARTS } from '../../../tests/public/parts';
import { showResult } from '../../../tests/public/war/game';
import { checkText, examplesIn } from '../../../tests/secret/check-text';
import { designsFor, warMistakesIn } from '../../../tests/secret/known-work';
import { solutionFor } from '../../../tests/secret/solution';
import { starterFor } from '../../../tests/secret/starter';
import { warChecks } from '../../../tests/secret/war/checks';
import type { Edition } from '../../../tests/secret/war/edition';
import { warGuessers } from '../../../tests/secret/war/guessers';
import { halfFinished } from '../../../tests/secret/war/half-finished';
import { implementationsFor } from '../../../tests/secret/war/implementations';
import { play } from '../../../tests/secret/war/model';
import { rulebookFor, RULES } from '../../../tests/secret/war/rulebook';
import { mistakeFaults } from '../../check/check-mistakes';
import { gradeStandIn } from '../../check/grade-stand-in';
import { addPoints } from '../../results/rubric';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { passes, warStandInFor } from './in-process';

const WAR_PART = PARTS.find(({ id }) => id === 'war')!;

function ownTestFaults(edition: Edition, solution: string, text: string): string[] {
  const { correct, wrong, starterTests } = implementationsFor(edition);
  const [bySolution, byStarter] = [solution, starterTests].map(passes);
  const byPage = wrong.filter(({ start }) =>
    examplesIn(text).some(({ deck, result }) => start()([...deck]) !== result),
  );
  const pagePoints = addPoints(byPage.map(({ points }) => points));
  return [
    ...(bySolution(correct[0]) && byStarter(correct[0]) ? [] : ['A given test is wrong.']),
    ...wrong.filter(({ start }) => bySolution(start)).map(({ id }) => `The solution fails ${id}.`),
    ...wrong.filter(({ start }) => !byStarter(start)).map(({ id }) => `The starter passes ${id}.`),
    ...(pagePoints < 7.5 ? [] : [`The decks in the text earn ${pagePoints}.`]),
  ];
}

/** The test that is named for the order of the spoils must notice the lecture's order. */
function orderFaults({ variant, visible }: Edition): string[] {
  const lectures = { ...rulebookFor(variant), arrange: RULES.arrange };
  const isNoticed = visible
    .find(({ id }) => id === 'spoils-order')!
    .cases.some(({ probe, expected }) => showResult(play(probe, lectures).result) !== expected);
  return isNoticed || variant.spoilsOrder === 'as-laid' ? [] : ['spoils-order misses the order.'];
}

export interface Soundness {
  faults: string[];
  bestGuess: number;
  lowestHalfFinished: number;
}

export async function soundnessOf(edition: Edition): Promise<Soundness> {
  const { variant } = edition;
  const settings = { ...DEFAULT_SETTINGS, rules: variant };
  const suite = warChecks(1, edition);
  const scoresOf = async (programs: [string, Record<string, string>][], maxTurns?: number) => {
    const scores: [string, number][] = [];
    for (const [name, files] of programs) {
      const { score } = await gradeStandIn(
        { ...suite, feedback: [] },
        WAR_PART,
        warStandInFor(files, maxTurns),
      );
      scores.push([name, score!]);
    }
    return scores;
  };
  const alone = (sources: Record<string, string>): [string, Record<string, string>][] =>
    Object.entries(sources).map(([name, source]) => [name, { 'war.ts': source }]);
  const solution = solutionFor(settings);
  const text = starterFor(settings)['README.md'];
  const designs = [{ name: 'the solution', files: solution }, ...designsFor(variant)];
  const correct = await scoresOf(
    designs.map(({ name, files }) => [name, files]),
    Infinity,
  );
  const guesses = await scoresOf(alone(warGuessers(variant)));
  const halves = await scoresOf(alone(halfFinished(variant)));
  const constants = await scoresOf(
    [1, 0, -1].map((n) => [
      `always ${n}`,
      { 'war.ts': `export const War = { findWinner: () => ${n} }` },
    ]),
  );
  const faults = [
    ...correct.filter(([, score]) => score < 55),
    ...constants.filter(([, score]) => score > 0),
    ...guesses.filter(([, score]) => score > 0.35 * 55),
    ...halves.filter(([, score]) => score < 0.4 * 55),
  ].map(([name, score]) => `${name} gets ${score}.`);
  for (const mistake of warMistakesIn(edition)) {
    faults.push(...mistakeFaults(mistake, await gradeStandIn(suite, WAR_PART, mistake.standIn!())));
  }
  return {
    faults: [
      ...faults,
      ...orderFaults(edition),
      ...checkText(settings, text).faults,
      ...ownTestFaults(edition, solution['war.test.ts'], text),
    ],
    bestGuess: Math.max(...guesses.map(([, score]) => score)),
    lowestHalfFinished: Math.min(...halves.map(([, score]) => score)),
  };
}
