// This holds variants of Part 2 to their promises. With no arguments it tries a spread of them, and
// with limits as arguments it tries all 30 combinations at each.
import { SPOILS_ORDERS, type Variant, WINNING_CARDS } from '../../../tests/support/variant';
import { assignmentIn, graderFor } from '../../cli/assignment';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { fromRoot } from '../../support/paths';
import { markOf } from './mark';

const POINTS = 55;
const SPREAD: Variant[] = [
  { warCards: 1, battleLimit: 100, winningCard: 'high', spoilsOrder: 'reversed' },
  { warCards: 2, battleLimit: 100, winningCard: 'low', spoilsOrder: 'winner-first' },
  { warCards: 5, battleLimit: 2000, winningCard: 'low', spoilsOrder: 'as-laid' },
];

const allAt = (battleLimit: number): Variant[] =>
  [1, 2, 3, 4, 5].flatMap((warCards) =>
    WINNING_CARDS.flatMap((winningCard) =>
      SPOILS_ORDERS.map((spoilsOrder) => ({ warCards, battleLimit, winningCard, spoilsOrder })),
    ),
  );

async function faultsUnder(rules: Variant): Promise<string[]> {
  const [assignment, settings] = [assignmentIn(fromRoot()), { ...DEFAULT_SETTINGS, rules }];
  // This throws unless the variant's solution passes every test.
  const grader = await graderFor(assignment, settings);
  const { correct, constants, guessers, halfFinished } = assignment.knownWorkFor!(settings);
  const inPart2 = ({ part }: { part: string }): boolean => part === 'war';
  const expected = [
    ...correct!.map((each) => ({ ...each, least: POINTS, most: POINTS })),
    ...constants!.map((each) => ({ ...each, least: 0, most: 0 })),
    ...guessers!.filter(inPart2).map((each) => ({ ...each, least: 0, most: 0.35 * POINTS })),
    ...halfFinished!.map((each) => ({ ...each, least: 0.4 * POINTS, most: POINTS })),
    ...assignment
      .mistakesFor(settings)
      .filter(inPart2)
      .map((each) => ({
        ...each,
        name: each.id,
        least: each.keepsShare! * POINTS,
        most: POINTS - 0.5,
      })),
  ];
  const { faults } = assignment.checkText!(settings, assignment.starterFor(settings)['README.md']);
  for (const { name, least, most, ...program } of expected) {
    const mark = await markOf(grader, 'war', program);
    if (mark < least || mark > most) faults.push(`${name} gets ${mark}.`);
  }
  grader.solution.environment.sandbox.end();
  return faults;
}

async function main(variants: Variant[]): Promise<void> {
  for (const variant of variants) {
    const faults = await faultsUnder(variant);
    console.log(`${Object.values(variant).join(' ')}: ${faults.join(' ') || 'sound'}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}

void main(process.argv.length > 2 ? process.argv.slice(2).map(Number).flatMap(allAt) : SPREAD);
