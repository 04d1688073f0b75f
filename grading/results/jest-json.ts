import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { messageOf, UsageError } from '../support/errors';
import { failedWith, idOf, type Outcomes } from './outcome';

const assertion = z.object({
  title: z.string(),
  ancestorTitles: z.array(z.string()).default([]),
  status: z.string(),
  failureMessages: z.array(z.string()).nullish(),
  failureDetails: z.array(z.unknown()).nullish(),
});
const report = z.object({
  testResults: z.array(
    z.object({ name: z.string().default(''), assertionResults: z.array(assertion) }),
  ),
});

/** This identifies a test in the assignment's own files, as Jest names it. */
interface Declared {
  id: string;
  file: string;
  titles: string[];
}

/** Reads what `jest --json` wrote. */
export function readJestJson(file: string, declared: Declared[] = []): Outcomes {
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
  for (const { name, assertionResults } of parsed.testResults) {
    const own = declared.filter((each) => name.replaceAll('\\', '/').endsWith(`/${each.file}`));
    for (const {
      title,
      ancestorTitles,
      status,
      failureMessages,
      failureDetails,
    } of assertionResults) {
      const isIt = ({ id, titles }: Declared): boolean =>
        !outcomes[id] &&
        (title.startsWith(`${id}: `) ||
          titles.join('\n') === [...ancestorTitles, title].join('\n'));
      const test = own.find(isIt);
      if (own.length > 0 && !test) continue;
      const text = stripVTControlCharacters(
        failureMessages?.[0] ?? `Jest reports it as ${status}.`,
      );
      // A failure in one of the assignment's own files is a verdict. Failures that the grader
      // reports bring their own feedback.
      const error =
        test && status === 'failed'
          ? { feedback: { summary: text.split(/\n\s+at /)[0] } }
          : failureDetails?.[0];
      outcomes[test?.id ?? idOf(title)] =
        status === 'passed' ? { status } : failedWith(error, text);
    }
  }
  return outcomes;
}
