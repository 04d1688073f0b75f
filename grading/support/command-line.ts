// The instructor's command and the student's share this code.
import { type Command, CommanderError } from 'commander';
import { printable } from './printable';
import { messageOf, UsageError } from './errors';

export const EXIT = { ok: 0, failed: 1, usage: 2, graderError: 3 } as const;

export function hasColour(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}

/** Makes a command's returned number the exit code. */
export function action<Args extends unknown[]>(
  run: (...args: Args) => Promise<number | void>,
): (...args: Args) => Promise<void> {
  return async (...args) => void (process.exitCode = (await run(...args)) ?? EXIT.ok);
}

export async function runProgram(program: Command): Promise<void> {
  // It is no error if a reader such as `head` stops early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(`Cannot write the output: ${error.message}. Free some space and try again.`);
    process.exit(EXIT.graderError);
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
      return;
    }
    const isUsage = error instanceof UsageError;
    console.error(printable(isUsage ? error.message : `The grader failed: ${messageOf(error)}`));
    process.exitCode = isUsage ? EXIT.usage : EXIT.graderError;
  }
}
