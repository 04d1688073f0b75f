import { readProvided } from '../compile/resolve';
import { type Inspection, inspectProgram } from '../inspect/inspection';
import type { Submission } from '../submission/submission';
import type { Assignment } from './assignment';
import { SandboxedCode } from './sandboxed-code';
import type { StudentCode } from './student-code';

/** Lends out a submission in a sandbox, outside any run of the suite. */
export async function withCode<T>(
  assignment: Assignment,
  submission: Submission,
  use: (code: StudentCode, inspect: (file: string) => Inspection) => Promise<T>,
): Promise<T> {
  const code = new SandboxedCode(submission, readProvided(assignment.providedFolder), 1);
  try {
    return await use(code, (file) => inspectProgram(code.files, file, assignment));
  } finally {
    await code.end();
  }
}
