/**
 * This is thrown for wrong usage or bad input, and gives exit code 2. The message names the cause
 * and the next step.
 */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return (error as Error | undefined)?.message ?? String(error);
}
