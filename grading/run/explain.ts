import type { Program } from '../compile/program';
import { type Fault, type FaultKind, MEMORY } from '../sandbox/protocol';
import type { Location } from '../results/result';
import type { Problem } from './student-code';

const TO_DO = /^Error: TODO:? ?(.*)/;
const LOOP_ADVICE = 'Look for a loop whose condition never changes, or a game that never ends.';

function adviceOn(message: string): string {
  if (/Cannot read properties of undefined/.test(message)) {
    return '\nSomething there is undefined. Was a pile empty, or a field never given a value?';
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
  time: () => `hit the time limit, probably in an endless loop. ${LOOP_ADVICE}`,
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
  const location = program.locate(fault.stack);
  const at = location ? ` at ${location.file}:${location.line}` : '';
  const toDo = fault.kind === 'threw' && TO_DO.exec(fault.message);
  const summary = toDo
    ? `Not written yet${at}: ${toDo[1] || 'a TODO is left'}.`
    : `${who} ${WORDS[fault.kind](fault.message, at)}`;
  const cause = RUNAWAY_CAUSES[fault.kind] ?? `${fault.kind}${at || `: ${fault.message}`}`;
  return { kind: fault.kind, summary, cause, location, notStarted: !!toDo };
}

export function fileProblem(summary: string, location?: Location): Problem {
  return { kind: 'file', summary, cause: summary, location };
}

export function missingFile(file: string): Problem {
  return fileProblem(`${file} is missing from the submission. Add it, under exactly that name.`);
}
