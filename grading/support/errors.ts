/** Wrong usage or bad input: exit code 2. The message names the cause and the next step. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return (error as Error | undefined)?.message ?? String(error);
}
