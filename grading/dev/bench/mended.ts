// This measures how often mending one of two known mistakes lowers the mark. Its argument is the
// number of pairs for each part.
import { simpleWarWith, warWith } from '../../../tests/support/secret/programs';
import { SIMPLE_WAR_MISTAKES } from '../../../tests/support/secret/simple-war/mistakes';
import { WAR_MISTAKES } from '../../../tests/support/secret/war/mistakes';
import { seeded } from '../../../tests/support/secret/war/random';
import { DEFAULT_VARIANT } from '../../../tests/support/variant';
import { assignmentIn, graderFor } from '../../cli/assignment';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { fromRoot } from '../../support/paths';
import { markOf } from './mark';

const NOTABLE_FALL = 3;
const PARTS = [
  { part: 'simple-war', mistakes: SIMPLE_WAR_MISTAKES, programWith: simpleWarWith },
  {
    part: 'war',
    mistakes: WAR_MISTAKES,
    programWith: (ids: string[]) => warWith(ids, DEFAULT_VARIANT),
  },
];

async function main(pairs: number): Promise<void> {
  const grader = await graderFor(assignmentIn(fromRoot()), DEFAULT_SETTINGS);
  const random = seeded(186);
  for (const { part, mistakes, programWith } of PARTS) {
    const alone = new Map<string, number>();
    const falls: string[] = [];
    for (let tried = 0; tried < pairs;) {
      const [one, other] = [mistakes[random(mistakes.length)], mistakes[random(mistakes.length)]];
      // Two mistakes that replace the same entry of the rulebook cannot be in one program.
      if (Object.keys(one.changes).some((entry) => entry in other.changes)) continue;
      tried++;
      const before = await markOf(grader, part, programWith([one.id, other.id]));
      for (const { id } of [one, other]) {
        if (!alone.has(id)) alone.set(id, await markOf(grader, part, programWith([id])));
        if (alone.get(id)! >= before - NOTABLE_FALL) continue;
        falls.push(`  ${one.id} and ${other.id} get ${before}, and ${id} alone ${alone.get(id)}.`);
      }
    }
    console.log(
      [
        `${part}: ${falls.length} of ${2 * pairs} mends lose over ${NOTABLE_FALL} points.`,
        ...falls,
      ].join('\n'),
    );
  }
  grader.solution.environment.sandbox.end();
}

void main(Number(process.argv[2] ?? 100));
