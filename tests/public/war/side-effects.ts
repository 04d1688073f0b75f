// W10. These compare the code with itself, so that a mistake in another rule costs nothing here.
import {
  type Attempt,
  Failure,
  type Judge,
  showValue,
  type StudentCode,
} from '../../../grading/authoring';
import { showPile } from '../show-pile';
import { type Deck, deckAsCode, showDeck } from './deck';
import type { Played } from './driver';
import { pasteable, WAR } from './game';

function fail(
  student: StudentCode,
  judge: Judge<Deck>,
  seen: { id: string; actsAsIf: string; summary: string; detail: string },
): never {
  const { id, actsAsIf, summary, detail } = seen;
  const message = `Your code acts as if ${actsAsIf}.\n${summary}`;
  const diagnosis = { part: WAR.part, rules: ['W10'], mistakes: [id], actsAsIf, message };
  judge.findingsOf(student).seen.push(diagnosis);
  throw new Failure({ summary, detail });
}

export async function expectUnchanged(
  student: StudentCode,
  judge: Judge<Deck>,
  decks: Deck[],
): Promise<void> {
  for (const deck of decks) {
    const [{ value }] = await judge.ask(student, [deck]);
    const after = (value as Played | undefined)?.deckAfter;
    if (!after) continue;
    fail(student, judge, {
      id: 'changes-the-deck',
      actsAsIf: 'it may change the array that it is given',
      summary:
        `Deck ${showDeck(deck)}\nExpected the array to be the same after the call.\n` +
        `Got [${after.length > 0 ? showPile(after.map(showValue), 20) : ''}].`,
      detail: pasteable('the deck is left unchanged', [
        `const deck = ${deckAsCode(deck)};`,
        'const copy = [...deck];',
        'War.findWinner(deck);',
        'expect(deck).toEqual(copy);',
      ]),
    });
  }
}

function answerOf({ value, problem }: Attempt, deck: Deck): string {
  return problem ? `no result. ${problem.summary.replace(/\.$/, '')}` : WAR.read(value, deck);
}

/** Plays the decks on one load of the file, and finds the first whose answer is not its own. */
async function firstAffected(
  student: StudentCode,
  decks: Deck[],
  alone: Map<Deck, string>,
): Promise<{ index: number; got: string } | undefined> {
  const jobs = decks.map((deck, index) => ({ ...WAR.job(deck), keepState: index > 0 }));
  const answers = (await student.call(WAR.target, jobs)).map((each, i) => answerOf(each, decks[i]));
  const index = answers.findIndex((answer, i) => answer !== alone.get(decks[i]));
  return index < 0 ? undefined : { index, got: answers[index] };
}

export async function expectNoMemory(
  student: StudentCode,
  judge: Judge<Deck>,
  decks: Deck[],
): Promise<void> {
  const alone = new Map<Deck, string>();
  await judge.runAhead(student, decks);
  for (const deck of decks) {
    const [attempt] = await judge.ask(student, [deck]);
    if (!attempt.problem) alone.set(deck, answerOf(attempt, deck));
  }
  const sequence = decks.filter((deck) => alone.has(deck));
  let affected = await firstAffected(student, sequence, alone);
  if (!affected) return;

  const deck = sequence[affected.index];
  let before = sequence.slice(0, affected.index);
  for (const earlier of before) {
    const afterOne = await firstAffected(student, [earlier, deck], alone);
    if (!afterOne) continue;
    [before, affected] = [[earlier], afterOne];
    break;
  }
  const call = (cards: Deck): string => `War.findWinner(${deckAsCode(cards)})`;
  fail(student, judge, {
    id: 'remembers-earlier-games',
    actsAsIf: 'something from one game (a pile, the spoils or the count) is kept for the next',
    summary:
      `Deck ${showDeck(deck)}, played after ${before.map(showDeck).join(' and ')}\n` +
      `Expected ${alone.get(deck)}, as your code says when that deck is played first.\n` +
      `Got ${affected.got}.`,
    detail: pasteable('no call affects a later one', [
      ...before.map((earlier) => `${call(earlier)};`),
      `expect(${call(deck)}).toBe(${parseInt(alone.get(deck)!)});`,
    ]),
  });
}
