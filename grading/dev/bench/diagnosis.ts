// `npm run bench:diagnosis`. docs/performance.md has the method and the figures.
import type { Suite } from '../../run/suite';
import { table } from '../../support/table';
import type { Mistake } from '../../authoring/mistake';
import { secretSeed } from '../../../tests/secret/seed';
import { simpleWarChecks } from '../../../tests/secret/simple-war/checks';
import { SIMPLE_WAR_MISTAKES } from '../../../tests/secret/simple-war/mistakes';
import { warChecks, warOracle } from '../../../tests/secret/war/checks';
import { WAR_MISTAKES } from '../../../tests/secret/war/mistakes';
import type { StudentCode } from '../../run/student-code';
import { DEFAULT_SETTINGS } from '../../results/settings';
import {
  gradeModel,
  randomPairs,
  ratesOf,
  simpleWarStudent,
  warStudent,
} from '../testing/model-student';

const PAIRS = 300;
const seed = secretSeed(DEFAULT_SETTINGS);

async function row<Rules>(
  name: string,
  trials: Mistake<Rules>[][],
  checksFor: (mistakes: Mistake<Rules>[]) => Suite,
  studentWith: (mistakes: Mistake<Rules>[]) => StudentCode,
): Promise<string[]> {
  const graded = [];
  for (const mistakes of trials) {
    const result = await gradeModel(checksFor(mistakes), studentWith(mistakes));
    graded.push({ ...result, rules: mistakes.flatMap(({ rules }) => rules) });
  }
  const visible = graded.map((each) => ({ ...each, diagnosis: each.visibleDiagnosis }));
  const rates = [ratesOf(graded), ratesOf(visible)].flatMap(({ right, wrong }) => [right, wrong]);
  return [name, `${trials.length}`, ...rates.map((rate) => `${(100 * rate).toFixed(1)}%`)];
}

async function main(): Promise<void> {
  const [simple, war] = [simpleWarChecks(seed), warChecks(seed)];
  const alone = <T>(all: T[]): T[][] => all.map((one) => [one]);
  const without = ([left]: typeof WAR_MISTAKES): Suite =>
    warChecks(seed, undefined, warOracle(WAR_MISTAKES.filter((each) => each !== left)));
  const rows = [
    await row('Part 1, one mistake', alone(SIMPLE_WAR_MISTAKES), () => simple, simpleWarStudent),
    await row(
      'Part 1, two mistakes',
      randomPairs(SIMPLE_WAR_MISTAKES, PAIRS),
      () => simple,
      simpleWarStudent,
    ),
    await row('Part 2, one mistake', alone(WAR_MISTAKES), () => war, warStudent),
    await row('Part 2, two mistakes', randomPairs(WAR_MISTAKES, PAIRS), () => war, warStudent),
    await row('Part 2, one left out of the catalogue', alone(WAR_MISTAKES), without, warStudent),
  ];
  console.log(
    table(
      ['Code with', 'Tried', 'Right rule', 'Wrong hint', 'Visible: right', 'Visible: wrong'],
      rows,
      'rows',
      true,
    ),
  );
}

void main();
