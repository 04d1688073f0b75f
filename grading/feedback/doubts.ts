// This looks for signs that a failing part's score may not mean what it seems to. They are for
// staff alone.
import type { Review } from '../results/result';
import { showCalls } from '../run/calls';
import { isPastDeadline } from '../run/limits';
import { isAlike } from '../run/replay';
import { hasRunAway } from '../run/runner';
import { type Evidence, expectedCalls } from './evidence';

/** A guess has fewer tokens than this, and the shortest whole programs have about twice as many. */
const TOKENS_OF_AN_ATTEMPT = 120;
const OTHER_SEEDS = [2, 3, 4];
const MAX_CASES_FOR_LUCK = 60;

/** This tells whether the file holds a fair amount of code that the skeleton does not. */
export function isAttempt(text: string, skeleton = ''): boolean {
  const linesOf = (source: string): string[] =>
    source
      .replace(/\/\*[^]*?\*\/|\/\/.*/g, '')
      .split('\n')
      .map((line) => line.trim());
  const given = new Set(linesOf(skeleton));
  const written = linesOf(text).filter((line) => !given.has(line));
  return (written.join(' ').match(/\w+|[^\w\s]+/g) ?? []).length >= TOKENS_OF_AN_ATTEMPT;
}

/**
 * Code that was stopped may only be slow, if it has finished other slow calls or is right wherever
 * it ends.
 */
export function slowness({ code, part, wrong }: Evidence): Review[] {
  const stopped = wrong.filter(({ answers }) => hasRunAway(answers));
  const isOnlyStopped =
    stopped.length > 0 &&
    stopped.length === wrong.length &&
    stopped.every(({ answers }) => answers.at(-1)!.fault!.kind === 'time');
  const isDoubtful = isOnlyStopped || (stopped.length > 0 && code.runnerFor(part.file).isSlow);
  if (!isDoubtful && !isPastDeadline()) return [];
  const message =
    `${part.file} was stopped at a time limit, and may be slow rather than endless. ` +
    'Grade it with a higher limitScale or read it, and restore the points if it is correct.';
  return [{ kind: 'too-slow', message }];
}

/** This is only for a part whose solution uses no random numbers. */
export function luck({ code, part, wrong, right }: Evidence): Review[] {
  const sources = code.program.filesOf(part.file).map((file) => code.files[file]);
  if (!sources.some((text) => /\brandom\b|shuffle\w*\(\s*\)/.test(text))) return [];
  const cases = [
    ...wrong.slice(0, MAX_CASES_FOR_LUCK),
    ...right.slice(0, MAX_CASES_FOR_LUCK),
  ].filter(({ answers }) => !hasRunAway(answers));
  for (const seed of OTHER_SEEDS) {
    const runner = code.newRunner(part.file, { hasNoSecondTry: true, opening: { seed } });
    runner.replay(cases.map(({ session }) => session));
    const changed = cases.find(({ session, answers }) => {
      const again = runner.answersTo(session)!;
      return (
        !hasRunAway(again) &&
        answers.some(({ message }, at) => again[at] && !isAlike(again[at].message, message))
      );
    });
    if (!changed) continue;
    const message =
      `The answers of ${part.file} depend on Math.random. With other random numbers it answers differently to:\n` +
      `${showCalls(expectedCalls(changed.session))}\n` +
      "The score is that of one fixed run. Read the code, and set this part's score if it is luck.";
    return [{ kind: 'random', message }];
  }
  return [];
}

/** Input is never given, but other things that grading lacks may be no fault of the program. */
export function unavailable({ code, part, wrong }: Evidence): Review[] {
  const answer = wrong
    .flatMap(({ answers }) => answers)
    .find(
      ({ fault }) =>
        fault?.kind === 'unavailable' && !/\binput\b|readline|prompt/.test(fault.message),
    );
  if (!answer) return [];
  const message =
    `${part.file} uses something that grading does not have: ${answer.fault!.message}\n` +
    "It may be right in plain Node. Run it there or read it, and set this part's score.";
  return [{ kind: 'unavailable', message, location: code.problemIn(answer)?.location }];
}

export const SEARCH_CUT_SHORT: Review = {
  kind: 'repair-search-cut-short',
  message:
    'The search for a repair was cut short by a deadline or a bound, so it may have missed one. ' +
    "Read the code, and set this part's score if one slip hides work that deserves more.",
};
