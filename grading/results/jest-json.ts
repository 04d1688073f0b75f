import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { messageOf, UsageError } from '../support/errors';
import { failedWith, idOf, type Outcomes } from './outcome';

const assertion = z.object({
  title: z.string(),
  status: z.string(),
  failureMessages: z.array(z.string()).nullish(),
  failureDetails: z.array(z.unknown()).nullish(),
});
const report = z.object({
  testResults: z.array(z.object({ assertionResults: z.array(assertion) })),
});

/** Reads what `jest --json` wrote. */
export function readJestJson(file: string): Outcomes {
  let parsed: z.infer<typeof report>;
  try {
    const bytes = readFileSync(file);
    // PowerShell's `>` writes UTF-16.
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
    parsed = report.parse(JSON.parse(text));
  } catch (error) {
    const why = error instanceof z.ZodError ? 'it has no test results' : messageOf(error);
    throw new UsageError(
      `Cannot score ${file}: ${why}. Make it with "npx jest --json --outputFile=FILE".`,
    );
  }
  const outcomes: Outcomes = Object.create(null);
  for (const test of parsed.testResults.flatMap((suite) => suite.assertionResults)) {
    const text = test.failureMessages?.[0] ?? `Jest reports it as ${test.status}.`;
    outcomes[idOf(test.title)] =
      test.status === 'passed' ? { status: 'passed' } : failedWith(test.failureDetails?.[0], text);
  }
  return outcomes;
}
