// `npm run strength`: practice for Part 3 that gives nothing of the graded list away.
import {
  casesOf,
  type CommandTools,
  Judge,
  type Oracle,
  printable,
  type TestSpec,
  testStrength,
  UsageError,
} from '../../grading/authoring';
import { OWN_TESTS } from './own-tests';
import { implementationOf, ownTestsOnOwnCode } from './own-tests-at-home';
import type { Deck } from './war/deck';
import { WAR } from './war/game';

export async function showStrength(
  tools: CommandTools,
  oracle: Oracle<Deck>,
  visible: TestSpec<Deck>[],
): Promise<void> {
  const text = await tools.withCode(
    [WAR.target.file, OWN_TESTS.file],
    undefined,
    async (student, inspect) => {
      const tests = await ownTestsOnOwnCode(student);
      if (!tests)
        throw new UsageError('This needs a War.findWinner that works. Run "npm test" first.');
      const spec = {
        judge: new Judge(WAR, oracle),
        cases: casesOf(visible),
        tests,
        implementationOf,
      };
      return testStrength(student, inspect(WAR.target.file), spec);
    },
  );
  console.log(printable(text));
}
