// Every format says these things first, so that they all tell one story in one order.
import type { Lead, Location, Note, PartResult, Result, TestResult } from '../results/result';
import { showLocation } from '../results/result';
import { isProgram } from '../results/rubric';

export const testsOf = ({ tests }: Result, { id }: PartResult): TestResult[] =>
  tests.filter(({ part }) => part === id);

export const isFailure = ({ status, toDo, waitsFor }: TestResult): boolean =>
  status === 'failed' && !toDo && !waitsFor;

/**
 * Each of these is a test of the student's that does not count, or a test file that does not run.
 */
export function ownTestProblems(notes: Note[]): Note[] {
  return notes.filter(({ kind, location }) => kind === 'own-tests' && location);
}

/**
 * This gives the part to work on: the first lead's, or else the first that has something wrong or
 * left to do.
 */
export function focusOf(result: Result): PartResult | undefined {
  const { parts, leads, notes } = result;
  const isOpen = (part: PartResult): boolean =>
    testsOf(result, part).some(({ status }) => status === 'failed') ||
    ownTestProblems(notes).some((note) => note.part === part.id);
  return parts.find(({ id }) => id === leads[0]?.part) ?? parts.find(isOpen);
}

/** This gives the parts, with the one to work on first. */
export function inOrder(result: Result): PartResult[] {
  const focus = focusOf(result);
  return [...(focus ? [focus] : []), ...result.parts.filter((part) => part !== focus)];
}

/** This gives a text such as "R2 (centuries), at lab.ts:23". */
export function headlineOf({ title, lines: [first] }: Lead): string {
  return first ? `${title}, at ${showLocation(first)}` : title;
}

export function countsOf(tests: TestResult[], part: PartResult): string {
  const count = (fits: (test: TestResult) => boolean): number => tests.filter(fits).length;
  const [passed, failed, toDo] = [
    count(({ status }) => status === 'passed'),
    count(isFailure),
    count((test) => !!test.toDo),
  ];
  if (!isProgram(part)) return `Your tests caught ${passed} of our ${tests.length} wrong programs.`;
  const waiting = tests.length - passed - failed - toDo;
  if (passed === tests.length)
    return passed === 1 ? 'Its test passes.' : `All ${passed} tests pass.`;
  const pieces = [
    passed === 1 ? '1 test passes' : `${passed} tests pass`,
    failed > 0 && `${failed} ${failed === 1 ? 'fails' : 'fail'}`,
    toDo > 0 && `${toDo} to do`,
    waiting > 0 && `${waiting} ${waiting === 1 ? 'waits' : 'wait'} for another test`,
  ];
  return `${pieces.filter(Boolean).join(', ')}.`;
}

export function markOf(test: TestResult): string {
  if (test.status === 'passed') return 'pass';
  return test.toDo ? 'to do' : test.waitsFor ? 'waits' : 'FAIL';
}

const REPAIRS = ['one repair', 'two repairs', 'three repairs'];

export const repairsIn = ({ repair }: PartResult): string =>
  REPAIRS[(repair?.slips?.length ?? 1) - 1];

/** A failed test earns points only through a repair. */
export function repairedMarkOf(
  { status, score, maxScore }: TestResult,
  part: PartResult,
): string | undefined {
  const isRepaired = part.repair && status === 'failed' && score > 0;
  return isRepaired ? `Failed, but ${score} of ${maxScore} after ${repairsIn(part)}` : undefined;
}

/** This tells of the rule that moved a part's score away from what its tests earn, if one did. */
export function scoreRuleOf(part: PartResult): string | undefined {
  const { repair, cap, score } = part;
  if (cap)
    return `${cap.reason}\nThe tests that pass are worth ${cap.ownScore}, and you keep ${score}.`;
  if (!repair) return undefined;
  const { ownScore, repairedScore, keeps, slips = [repair] } = repair;
  const places = new Intl.ListFormat('en-GB').format(new Set(slips.map(showLocation)));
  return (
    `As written this part earns ${ownScore}, and with ${repairsIn(part)} at ${places} it would earn ${repairedScore}.\n` +
    `You keep ${Math.round(keeps * 100)}% of that, which makes ${score}.`
  );
}

/** One check looks at the types of all the parts, so a type error goes by its file where it can. */
export function notesOn(result: Result, part: PartResult): string[] {
  const partOf = ({ kind, location, part: id }: Note): string | undefined =>
    (kind === 'type-error' && result.parts.find(({ file }) => file === location?.file)?.id) || id;
  return result.notes
    .filter((note) => partOf(note) === part.id)
    .map(({ message }) => message)
    .filter((message) => !testsOf(result, part).some(({ summary }) => summary === message));
}

/** This gives the one thing to do next, or nothing if all is well. */
export function nextStep(result: Result): string | undefined {
  const part = focusOf(result);
  if (!part) return undefined;
  const at = ({ file, line }: Location): string => `${file}, line ${line}`;
  const [lead] = result.leads;
  if (lead) {
    const place = lead.lines[0] ? at(lead.lines[0]) : part.file;
    const isAtLead = ({ location }: TestResult): boolean => !!location && at(location) === place;
    if (result.tests.some((test) => test.toDo && isAtLead(test)))
      return `write the TODO in ${place}.`;
    if (lead.rules.length === 0) return `check ${place}.`;
    return `check ${place}${lead.lines[0] ? ',' : ''} against ${lead.rules.join(' and ')}.`;
  }
  const ownTest = ownTestProblems(result.notes).find((note) => note.part === part.id);
  if (ownTest) return `sort out the problem in ${at(ownTest.location!)}.`;

  const failed = testsOf(result, part).find(({ status }) => status === 'failed')!;
  const place = failed.location ? at(failed.location) : part.file;
  if (part.notStarted) return `make a start on ${place}.`;
  if (failed.toDo) return `write the TODO in ${place}.`;
  const missed = !isProgram(part) && /^No test of yours (fails on .*)/.exec(failed.summary);
  if (missed) return `in ${place}, add a test that ${missed[1]}`;
  return failed.cause
    ? `fix the problem shown above, in ${place}.`
    : `in ${place}, get this test to pass: "${failed.name}".`;
}
