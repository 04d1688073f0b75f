// What every format says first, so that they all tell one story in one order.
import type { Lead, Location, Note, PartResult, Result, TestResult } from '../results/result';
import { showLocation } from '../results/result';
import { isProgram } from '../results/rubric';

export const testsOf = ({ tests }: Result, { id }: PartResult): TestResult[] =>
  tests.filter(({ part }) => part === id);

export const isFailure = ({ status, toDo, waitsFor }: TestResult): boolean =>
  status === 'failed' && !toDo && !waitsFor;

/** A test of the student's that does not count, or a test file that does not run. */
export function ownTestProblems(notes: Note[]): Note[] {
  return notes.filter(({ kind, location }) => kind === 'own-tests' && location);
}

/** The part to work on: the first lead's, or else the first that has something wrong or left to do. */
export function focusOf(result: Result): PartResult | undefined {
  const { parts, leads, notes } = result;
  const isOpen = (part: PartResult): boolean =>
    testsOf(result, part).some(({ status }) => status === 'failed') ||
    ownTestProblems(notes).some((note) => note.part === part.id);
  return parts.find(({ id }) => id === leads[0]?.part) ?? parts.find(isOpen);
}

/** The parts, with the one to work on first. */
export function inOrder(result: Result): PartResult[] {
  const focus = focusOf(result);
  return [...(focus ? [focus] : []), ...result.parts.filter((part) => part !== focus)];
}

/** Such as "R2 (centuries), at lab.ts:23". */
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
  if (!isProgram(part)) return `${passed} of ${tests.length} wrong programs caught.`;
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

/** The rule that moved a part's score away from what its tests earn, if one did. */
export function repairOf({ repair, cap, score }: PartResult): string | undefined {
  if (cap)
    return `${cap.reason}\nThe tests that pass are worth ${cap.ownScore}, and you keep ${score}.`;
  if (!repair) return undefined;
  const { ownScore, repairedScore, keeps } = repair;
  return (
    `A repair was counted. As written this part earns ${ownScore}, and with one small repair at ${showLocation(repair)} ` +
    `it would earn ${repairedScore}.\nYou keep ${Math.round(keeps * 100)}% of that, which makes ${score}.`
  );
}

/** The one thing to do next, or nothing if all is well. */
export function nextStep(result: Result): string | undefined {
  const part = focusOf(result);
  if (!part) return undefined;
  const at = ({ file, line }: Location): string => `${file}, line ${line}`;
  const [lead] = result.leads;
  if (lead) {
    const place = lead.lines[0] ? at(lead.lines[0]) : part.file;
    if (lead.rules.length === 0 && lead.example) return `check ${place}.`;
    return lead.rules.length > 0
      ? `check ${place}${lead.lines[0] ? ',' : ''} against ${lead.rules.join(' and ')}.`
      : `get ${part.file} to run${lead.lines[0] ? `, starting at line ${lead.lines[0].line}` : ''}.`;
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
