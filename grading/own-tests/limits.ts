// These are the limits on a student's test file. The setting `limitScale` multiplies them.
import type { Limits } from '../sandbox/protocol';

/**
 * Usage is what one test has asked of the code under test, and the steps that the two have taken.
 */
export interface Usage {
  messages: number;
  characters: number;
  steps: number;
}

/**
 * These hold for a test's code, and for each call of a correct implementation. Jest too allows 5
 * seconds.
 */
const LIMITS: Limits = { steps: 60_000_000, cpuMs: 5000 };
/** A call takes up to three messages: for the export, for the method, and for the call itself. */
const MAX_USAGE: Usage = { messages: 90_000, characters: 6_000_000, steps: 300_000_000 };
/** A test past any of these is run again only where the other tests have caught nothing. */
const HEAVY_USAGE: Usage = { messages: 100, characters: 10_000, steps: 1_000_000 };

/** A file has so many seconds on the correct implementations, and so many for all of its runs. */
export const MAX_FILE_SECONDS = { forCorrect: 60, inAll: 180 };

export const limitsAt = (scale: number): Limits => ({
  steps: LIMITS.steps * scale,
  cpuMs: LIMITS.cpuMs * scale,
});

/** Many wrong programs never end, so they are stopped long after the correct one would have. */
export const limitsOfWrong = (
  stepsOfLongestCall: number,
  messages: number,
  scale: number,
): Limits => ({
  steps: (1_000_000 + 100 * stepsOfLongestCall) * scale,
  callbacks: (1000 + 20 * messages) * scale,
  cpuMs: LIMITS.cpuMs * scale,
});

export const isHeavy = ({ messages, characters, steps }: Usage): boolean =>
  messages > HEAVY_USAGE.messages ||
  characters > HEAVY_USAGE.characters ||
  steps > HEAVY_USAGE.steps;

/** The student is told this if a test has passed a limit. */
export function limitPassedBy(usage: Usage, scale: number): string | undefined {
  const most = (field: keyof Usage, unit = 1): string =>
    ((MAX_USAGE[field] * scale) / unit).toLocaleString('en');
  if (usage.messages > MAX_USAGE.messages * scale)
    return `It makes more than ${most('messages', 3)} calls. Try fewer inputs in one test.`;
  if (usage.characters > MAX_USAGE.characters * scale)
    return `Its calls, with their inputs and results, take more than ${most('characters')} characters to send. Try fewer or smaller ones in one test.`;
  return usage.steps > MAX_USAGE.steps * scale
    ? 'Its calls take too long in all. Try fewer or smaller inputs in one test.'
    : undefined;
}

/** These words complete "A test is left out if it…". */
export function limitsInWords(scale: number): string {
  const [calls, characters] = [MAX_USAGE.messages / 3, MAX_USAGE.characters].map((most) =>
    (most * scale).toLocaleString('en'),
  );
  return `runs for over ${(LIMITS.cpuMs * scale) / 1000} seconds, makes over ${calls} calls or sends over ${characters} characters (a call counts as its data and up to about 350 more)`;
}
