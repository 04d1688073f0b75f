import path from 'node:path';

/** A path inside the harness, wherever it is installed. */
export function fromRoot(...segments: string[]): string {
  return path.join(__dirname, '..', '..', ...segments);
}
