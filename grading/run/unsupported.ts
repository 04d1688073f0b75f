// Finds what a staff test cannot use, because the code under test runs in another process.
import type { Files } from '../support/tree';

const UNSUPPORTED: [pattern: RegExp, reason: string][] = [
  [
    /\bjest\s*\.\s*(mock|doMock|unmock|requireActual|requireMock|unstable_mockModule)\b/,
    "The student's code runs in a sandbox, so its modules cannot be mocked. Pass a jest.fn to it as an argument.",
  ],
  [
    /\bjest\s*\.\s*(resetModules|isolateModules\w*)\b/,
    'Every test already gets a fresh load of the code. Remove this call.',
  ],
  [
    /\bjest\s*\.\s*(getTimerCount|clearAllTimers|advanceTimersToNext\w+)\b/,
    'A test cannot count or clear the timers in the sandbox. Use advanceTimersByTime or runAllTimers, and check what was called.',
  ],
  [
    /\.\s*(to\w*Snapshot)\b/,
    'Snapshots are not kept. Write the expected value in the test, with toEqual.',
  ],
];

const blanked = (text: string): string => text.replace(/[^\n]/g, ' ');
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"/g;

/** Returns a line for each use, with its place and the reason. */
export function unsupportedIn(files: Files): string[] {
  return Object.entries(files)
    .filter(([file]) => file.endsWith('.ts'))
    .flatMap(([file, text]) =>
      text
        .replace(COMMENT_OR_STRING, blanked)
        .split('\n')
        .flatMap((line, index) =>
          UNSUPPORTED.flatMap(([pattern, reason]) => {
            const name = pattern.exec(line)?.[1];
            return name ? [`${file}:${index + 1}: ${name} is not supported. ${reason}`] : [];
          }),
        ),
    );
}
