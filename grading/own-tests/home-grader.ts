// At home there is no solution, so a student's tests run on the student's code.
import { outcomeOfCheck } from '../feedback/follow-up';
import { Code } from '../run/code';
import { exportsUsedIn } from '../run/exports-used';
import { Sandbox } from '../sandbox/sandbox';
import { type Home, notesAtHome } from './home-notes';
import { implementationOf } from './implementation';
import type { TestNote } from './notes';
import { exportsOf, type OwnTestsGrader, subjectOf } from './subject';
import { type Subject, TestFile } from './test-file';

/** Code that never ends would stop every test, and the student is waiting. */
const MAX_STOPS = 3;

/** The student's test file runs in a second sandbox, on the code in the first. */
export async function withOwnTests<Value>(
  { assignment, recording }: Home,
  code: Code,
  changes: Partial<Subject>,
  use: (file: TestFile) => Value | Promise<Value>,
): Promise<Value> {
  const sandbox = new Sandbox().start();
  const namesIn = (file: string): string[] => [
    ...new Set([...exportsOf(code, file), ...exportsUsedIn(recording, file)]),
  ];
  const tested =
    assignment.ownTests!.tested ??
    Object.fromEntries(assignment.parts.map(({ file }) => [file, namesIn(file)]));
  const subject = {
    ...subjectOf(assignment, tested, [implementationOf(code)]),
    maxStops: MAX_STOPS,
    ...changes,
  };
  try {
    return await use(new TestFile(new Code(code.files, { ...code.environment, sandbox }), subject));
  } finally {
    sandbox.end();
  }
}

/** There is no grader if the assignment has no part in which students write tests. */
export function ownTestsAtHome(home: Home): OwnTestsGrader | undefined {
  const part = home.assignment.ownTests;
  if (!part) return undefined;
  const id = `${part.id}-at-home`;
  // As in plain Jest the code is loaded once, so a test can notice state that a call leaves behind.
  const notesOn = (code: Code): Promise<TestNote[]> =>
    withOwnTests(home, code, { reloaded: [] }, (file) => notesAtHome(home, code, file));
  return {
    tests: [],
    feedback: [{ id, part: part.id, visibility: 'visible' }],
    grade: async (code) => ({
      [id]: await outcomeOfCheck(async () => ({ notes: await notesOn(code) })),
    }),
  };
}
