import type { Odd } from '../sandbox/protocol';

/** A value from the student's code, written so that `"1"` and `1` look different. */
export function showValue(value: unknown): string {
  const odd = (value as Odd | null)?.odd;
  return odd ?? JSON.stringify(value);
}
