// Puts into plain words why some code gave no answer.
import type { CompileError, Program } from '../compile/program';
import { foreignSyntax } from '../inspect/slips/foreign-syntax';
import type { Feedback } from '../results/outcome';
import { type Location, showLocation } from '../results/result';
import { type Fault, type FaultKind, isRunaway, MEMORY } from '../sandbox/protocol';
import { NOT_RUN } from './runner';

export interface Problem extends Feedback {
  /** `file` means that no input was involved, because the file as a whole cannot be used. */
  kind: FaultKind | 'file';
  /** The compiler gave up on the file. Parsing it again, or any edit of it, would waste seconds. */
  isUncompilable?: boolean;
}

const MAX_SEARCHED = 40_000;
const TO_DO = /^\w*Error: TODO:? ?(.*)/;
const LOOP_ADVICE = 'Look for a loop whose condition never changes, or one that has no way out.';

/** Says what a message means, and does not guess at its cause. */
function adviceOn(message: string): string {
  const [, value, member] =
    /Cannot read properties of (undefined|null) \(reading '(.{1,40})'\)/.exec(message) ?? [];
  return value
    ? `\nThat means that the value in front of ${/^\d/.test(member) ? `[${member}]` : `.${member}`} is ${value}.`
    : '';
}

const WORDS: Record<FaultKind, (message: string, at: string) => string> = {
  threw: (message, at) => `threw an exception${at}: ${message}${adviceOn(message)}`,
  'threw-value': (message) =>
    `threw ${message}, which is not an Error. Throw new Error(…) instead.`,
  unavailable: (message, at) => `was stopped${at}. ${message}`,
  exit: (_, at) => `called process.exit${at}. Return a value instead of ending the program.`,
  recursion: (_, at) =>
    `overflowed the stack${at}: the recursion seems endless. Check that it has a case that stops.`,
  steps: (_, at) => `seems to be in an endless loop${at}, and hit the step limit. ${LOOP_ADVICE}`,
  time: (_, at) =>
    `hit the time limit${at}, so it is in an endless loop or is very slow. ${LOOP_ADVICE}`,
  output: (_, at) =>
    `printed without end${at}, so it seems to be in an endless loop. ${LOOP_ADVICE}`,
  growth: (length, at) =>
    `was stopped${at}, because an array kept growing and had ${Number(length).toLocaleString('en')} items. ` +
    'Look for items that are added to it more than once.',
  memory: (_, at) =>
    `ran out of memory${at} (the limit is ${MEMORY.heapMb} MB). ` +
    'Look for an endless loop that keeps adding to an array.',
};

const NOT_RUN_SUMMARY =
  'This test was not run, because your code had already used up its time on other tests. ' +
  'Fix the endless loop, or the slowest part of the code, first.';

/** Returns what the student still has to write, if this is a skeleton's own error. */
export function toDoOf({ kind, message }: Fault, placeholders: string[]): string | undefined {
  if (kind !== 'threw') return undefined;
  const isPlaceholder = placeholders.includes(message.replace(/^\w+: /, ''));
  return TO_DO.exec(message)?.[1] ?? (isPlaceholder ? '' : undefined);
}

export function explain(
  fault: Fault,
  program: Program,
  placeholders: string[] = [],
  who = fault.loading ? 'As it was being imported, your file' : 'Your code',
): Problem {
  const { message } = fault;
  if (message === NOT_RUN) return { kind: 'time', summary: NOT_RUN_SUMMARY, cause: 'stopped' };
  const location = program.locate(`${fault.stack}`);
  const at = location ? ` at ${showLocation(location)}` : '';
  const toDo = toDoOf(fault, placeholders);
  const summary =
    toDo === undefined
      ? `${who} ${(WORDS[fault.kind] ?? WORDS.threw)(message, at)}`
      : `Not written yet${at}: ${toDo || "the skeleton's error is still thrown"}.`;
  // Endless code is stopped on whichever line it has reached, so the line says nothing of the
  // cause.
  const isEndless = isRunaway(fault) || fault.kind === 'recursion';
  const cause = isEndless ? 'stopped' : `${fault.kind}${at || `: ${message}`}`;
  const kind = fault.loading ? 'file' : fault.kind;
  return { kind, summary, cause, location, notStarted: toDo !== undefined && !fault.loading };
}

export function fileProblem(summary: string, location?: Location): Problem {
  return { kind: 'file', summary, cause: summary, location };
}

/**
 * If the error comes from a habit of another language, the message names that in place of the
 * compiler's words.
 */
export function compileProblem(
  { message, location, isWholeFile }: CompileError,
  text = '',
): Problem {
  const habits =
    isWholeFile || text.length > MAX_SEARCHED ? [] : foreignSyntax(location.file, text);
  const habit = habits.find(({ lines }) => lines[0] === location.line);
  const summary = habit
    ? message.replace(/(?<=has a syntax error on line \d+: )[^]*/, () => habit.remark)
    : message;
  return { ...fileProblem(summary, location), isUncompilable: isWholeFile };
}

export function missingFile(file: string): Problem {
  return fileProblem(`${file} is missing from the submission. Add it, under exactly that name.`);
}
