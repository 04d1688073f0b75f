import { Failure, type StudentCode } from '../../../grading/authoring';
import { after, SIMPLE_WAR } from './game';

// Each side wins a round, and the last is a tie, so that every pile is left with cards in it.
const FIRST = after('6♣ 6♠ 9♥ 2♣ 3♦ 8♠', 3, { table: 2 });
const SECOND = after('K♦ 4♥', 0, { playerWinning: 0, computerWinning: 0, table: 0 });

/** Every other game gets a fresh load of the file, which would hide piles that games share. */
export async function expectNewGameEmpty(student: StudentCode): Promise<void> {
  const { job, read, show, target } = SIMPLE_WAR;
  const [, second] = await student.call(target, [
    job(FIRST.probe),
    { ...job(SECOND.probe), keepState: true },
  ]);
  const got = second && !second.problem ? read(second.value, SECOND.probe) : SECOND.expected;
  if (got === SECOND.expected) return;
  throw new Failure({
    summary:
      `Deck ${show(SECOND.probe)}, in a new game made after another has been played\n` +
      `Expected ${SECOND.expected}.\nGot ${got}. Each game needs piles of its own.`,
  });
}
