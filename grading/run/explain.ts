import type { CompileError, Program } from '../compile/program';
import { type Fault, type FaultKind, MEMORY, TOO_MANY_ITEMS } from '../sandbox/protocol';
import { type Location, showLocation } from '../results/result';
import type { Problem } from './student-code';

/** The `cause` of a stop that is no sign of a mistake, and the kind of its review entry. */
export const TOO_SLOW = 'too-slow';
/** The `cause` of a run for feedback that was given up, because its arrays grow and grow. */
export const SWOLLEN = 'swollen';

const TO_DO = /^Error: TODO:? ?(.*)/;
const LOOP_ADVICE = 'Look for a loop whose condition never changes, or one that has no way out.';

function adviceOn(message: string): string {
  if (/Cannot read properties of undefined/.test(message)) {
    return '\nSomething there is undefined. Was an array empty, or a field never given a value?';
  }
  if (/this\.\w+ is not a function/.test(message)) {
    return '\nCheck the spelling. In a static method, `this` is the class: make an object with `new` first.';
  }
  return '';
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
  time: () => `hit the time limit, so it is in an endless loop or is very slow. ${LOOP_ADVICE}`,
  memory: (_, at) =>
    `ran out of memory${at} (the limit is ${MEMORY.heapMb} MB). ` +
    'Look for an endless loop that keeps adding to an array.',
};

/** A runaway stops on whichever line it has reached, and at whichever of two limits comes first. */
const RUNAWAY_CAUSES: Partial<Record<FaultKind, string>> = {
  steps: 'steps',
  recursion: 'recursion',
  time: 'resources',
  memory: 'resources',
};

/** Puts a fault into plain words, with its place in the student's own code. */
export function explain(fault: Fault, program: Program, who = 'Your code'): Problem {
  const { message } = fault;
  const location = program.locate(fault.stack);
  const at = location ? ` at ${showLocation(location)}` : '';
  const toDo = fault.kind === 'threw' && TO_DO.exec(message);
  const summary = toDo
    ? `Not written yet${at}: ${toDo[1] || 'a TODO is left'}.`
    : `${who} ${WORDS[fault.kind](message, at)}`;
  const isSwollen = fault.kind === 'steps' && message === TOO_MANY_ITEMS;
  const cause =
    (isSwollen ? SWOLLEN : RUNAWAY_CAUSES[fault.kind]) ?? `${fault.kind}${at || `: ${message}`}`;
  return { kind: fault.kind, summary, cause, location, notStarted: !!toDo };
}

/** For code that was stopped on a large input, having been right on all that it finished. */
export function tooSlow(kind: FaultKind): Problem {
  const isMemory = kind === 'memory';
  const fault = isMemory ? `ran out of memory (the limit is ${MEMORY.heapMb} MB)` : 'is too slow';
  const summary = isMemory
    ? `Your code ${fault}. Its answers so far were right. Look for copies that it keeps and no longer needs.`
    : `Your code ${fault}, and was stopped. Its answers so far were right. Look for work that is done again at every step, such as copying a whole array.`;
  const message =
    `The code was right on every input that it had finished, but ${fault} on a large one. ` +
    (isMemory
      ? 'Read it, and restore the points if it is correct.'
      : 'Grade it with a higher limitScale or read it, and restore the points if it is correct.');
  return { kind, summary, cause: TOO_SLOW, review: [{ kind: TOO_SLOW, message }] };
}

/** For a job that comes after the budget has run out. */
export function notRun(lastStop: Problem | undefined): Problem {
  const advice =
    lastStop?.cause === TOO_SLOW
      ? 'It is too slow: make its slowest part quicker.'
      : 'Fix the endless loop, or the slowest part of the code, first.';
  const summary = `Not run: your code had already used up its time on earlier tests. ${advice}`;
  return { kind: 'time', summary, cause: lastStop?.cause ?? 'resources', review: lastStop?.review };
}

export function fileProblem(summary: string, location?: Location): Problem {
  return { kind: 'file', summary, cause: summary, location };
}

export function compileProblem({ message, location, isWholeFile }: CompileError): Problem {
  return { ...fileProblem(message, location), isHopeless: isWholeFile };
}

export function missingFile(file: string): Problem {
  return fileProblem(`${file} is missing from the submission. Add it, under exactly that name.`);
}
