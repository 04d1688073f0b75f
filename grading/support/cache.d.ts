/**
 * Keeps a slow result for later processes, as JSON. `inputs` is all that the result depends on.
 * An entry that is missing or damaged is computed again.
 */
export function cached<Value>(inputs: unknown, compute: () => Value, folder?: string): Value;

export function cachedAsync<Value>(inputs: unknown, compute: () => Promise<Value>): Promise<Value>;

export function cacheFolder(): string;
