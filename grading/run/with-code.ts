import { readProvided } from '../compile/resolve';
import type { Submission } from '../submission/submission';
import type { Assignment } from './assignment';
import { SandboxedCode } from './sandboxed-code';
import type { StudentCode } from './student-code';

/** Lends out a submission in a sandbox, outside any run of the suite. */
export async function withCode<T>(
  { providedFolder }: Assignment,
  submission: Submission,
  use: (code: StudentCode) => Promise<T>,
): Promise<T> {
  const code = new SandboxedCode(submission, readProvided(providedFolder), 1);
  try {
    return await use(code);
  } finally {
    await code.end();
  }
}
