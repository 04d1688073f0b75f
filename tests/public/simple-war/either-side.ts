// Code that deals to the computer first plays every game in a mirror. That breaks S2, and should
// not cost it the tests of the other rules as well.
import { Failure, memoize, type StudentCode, type Suite } from '../../../grading/authoring';
import { after, SIMPLE_WAR } from './game';

const DEALT_TO_COMPUTER = after('7♣', 0, { playerDraw: 0, computerDraw: 1 });
const PLAYED_BY_COMPUTER = after('2♣ 9♥', 1, { playerCard: '9♥', computerCard: '2♣' });

const dealsToComputerFirst = memoize(async (student: StudentCode): Promise<boolean> => {
  const signs = [DEALT_TO_COMPUTER, PLAYED_BY_COMPUTER];
  const attempts = await student.call(
    SIMPLE_WAR.target,
    signs.map(({ probe }) => SIMPLE_WAR.job(probe)),
  );
  return attempts.some(
    ({ value }, index) =>
      Array.isArray(value) && SIMPLE_WAR.read(value, signs[index].probe) === signs[index].expected,
  );
});

const otherSide = (text: string): string =>
  text.replace(/"(player|computer)/g, (_, side) => (side === 'player' ? '"computer' : '"player'));

/** The same code, with the two sides exchanged in all that it says. */
const inMirror = memoize((student: StudentCode): StudentCode => {
  const call: StudentCode['call'] = async (...args) =>
    (await student.call(...args)).map((attempt) =>
      attempt.problem ? attempt : { value: JSON.parse(otherSide(JSON.stringify(attempt.value))) },
    );
  return { call } as StudentCode;
});

export function fromEitherSide({ tests, feedback }: Suite): Suite {
  const lenient = tests.map((test) => ({
    ...test,
    async body(student: StudentCode) {
      try {
        await test.body(student);
      } catch (failure) {
        if (
          !(failure instanceof Failure) ||
          test.rules.includes('S2') ||
          !(await dealsToComputerFirst(student))
        )
          throw failure;
        await test
          .body(inMirror(student))
          .catch((error) => Promise.reject(error instanceof Failure ? failure : error));
      }
    },
  }));
  return { tests: lenient, feedback };
}
