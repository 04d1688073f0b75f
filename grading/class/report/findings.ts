// What the table and the lecture view keep of a student's result.
import type { Comparison, Location, Result } from '../../results/result';

/** A rule that a student's code breaks. It holds no code and no name. */
export interface BrokenRule {
  rules: string[];
  /** If it is a known mistake. */
  actsAsIf?: string;
  example?: string;
  comparison?: Comparison;
}

export interface Findings {
  faults: BrokenRule[];
  syntaxErrors: (Location & { part: string; message: string })[];
  /** The ids of parts. */
  notStarted: string[];
  repaired: string[];
}

export function findingsOf(result: Result): Findings {
  // A result of the first release has no leads.
  const { leads = [], diagnosis, parts, tests } = result;
  return {
    faults: [
      ...leads.map(({ rules, example, comparison }) => {
        return { rules, comparison, example: example && withoutQuotes(example) };
      }),
      ...diagnosis.map(({ rules, actsAsIf, message }) => {
        return { rules, actsAsIf, example: withoutQuotes(message.split('\n').slice(1).join('\n')) };
      }),
    ].filter(({ rules }) => rules.length > 0),
    syntaxErrors: parts.flatMap(({ id }) => {
      const test = tests.find(
        ({ part, cause = '' }) => part === id && /has a syntax error/.test(cause),
      );
      return test?.location ? [{ ...test.location, part: id, message: test.summary }] : [];
    }),
    notStarted: parts.filter((part) => part.notStarted).map(({ id }) => id),
    repaired: parts.filter((part) => part.repair).map(({ id }) => id),
  };
}

/** Keeps the input and the two answers. Other lines may quote an exception of the student's. */
function withoutQuotes(example: string): string {
  return example
    .split('\n')
    .filter((line, i) => i === 0 || /^(Expected|Got) /.test(line))
    .join('\n');
}

export function rulesOf({ faults }: Findings): string[] {
  return [...new Set(faults.flatMap(({ rules }) => rules))];
}
