// Sums up a student's result for the table and the lecture view.
import { groupFailures } from '../../formats/failures';
import { repairsIn } from '../../formats/focus';
import {
  type Comparison,
  type Diagnosis,
  type Location,
  type PartResult,
  type Result,
  type Review,
  showLocation,
} from '../../results/result';

/** This describes a rule that a student's code breaks. It holds no code and no name. */
export interface BrokenRule {
  rule: string;
  /** The lead names another rule too, so its example may be about that one. */
  isOneOfTwo?: boolean;
  /** Only a known mistake has this sentence. */
  actsAsIf?: string;
  example?: string;
  comparison?: Comparison;
}

export interface ResultSummary {
  faults: BrokenRule[];
  syntaxErrors: (Location & { part: string; message: string })[];
  /** `notStarted` and `repaired` hold the ids of parts. */
  notStarted: string[];
  repaired: string[];
  /** These repairs make a part pass every test, so they need no decision. */
  fullRepairs: string[];
}

export function summarize(result: Result): ResultSummary {
  const { diagnosis, parts, tests } = result;
  const leads = result.leads.filter(({ rules }) => rules.length > 0);
  return {
    faults: [
      // A lead of "X or Y" is one mistake. It counts for the likelier rule, unless a diagnosis
      // names one.
      ...leads.map(({ rules, example, comparison }) => {
        const diagnosed = rules.find((id) => diagnosis.some((each) => rulesIn(each).includes(id)));
        const isOneOfTwo = rules.length > 1;
        return {
          rule: diagnosed ?? rules[0],
          isOneOfTwo,
          comparison: comparison && withoutNames(comparison),
          example: example && withoutQuotes(example),
        };
      }),
      ...diagnosis.flatMap((each) => {
        const example = withoutQuotes(each.message.split('\n').slice(1).join('\n'));
        return rulesIn(each).map((rule) => ({ rule, actsAsIf: each.actsAsIf, example }));
      }),
    ],
    syntaxErrors: parts.flatMap(({ id }) => {
      const test = tests.find(
        ({ part, cause = '' }) => part === id && /has a syntax error/.test(cause),
      );
      return test?.location ? [{ ...test.location, part: id, message: test.summary }] : [];
    }),
    notStarted: parts.filter((part) => part.notStarted).map(({ id }) => id),
    repaired: parts.filter((part) => part.repair).map(({ id }) => id),
    fullRepairs: parts.filter(isFullyRepaired).map(describeRepair),
  };
}

/** Mistakes that behave alike are alternatives, so only the first one's rule counts. */
function rulesIn({ rules, actsAsIf }: Diagnosis): string[] {
  return actsAsIf.includes(' or as if ') ? rules.slice(0, 1) : rules;
}

function isFullyRepaired({ repair, maxScore }: PartResult): boolean {
  return repair?.repairedScore === maxScore;
}

export function mendsEverything({ kind, part }: Review, { parts }: Result): boolean {
  return kind === 'repair' && parts.some((each) => each.id === part && isFullyRepaired(each));
}

export function describeRepair(part: PartResult): string {
  const { file, repair, score, maxScore } = part;
  const how = repair?.slips ? `after ${repairsIn(part)}` : 'repaired';
  return `${file} earns ${repair?.ownScore} of ${maxScore} as written and ${repair?.repairedScore} ${how}, so it gets ${score}.`;
}

/** Says in a sentence or two why a part's tests fail, if one reason stands out. */
export function mainCauseOf({ tests, leads }: Result, part: string): string | undefined {
  const own = tests.filter((test) => test.part === part);
  const groups = groupFailures(own);
  const [largest] = groups.filter(([test]) => test.cause).sort((a, b) => b.length - a.length);
  if (largest && largest.length >= groups.flat().length / 2) {
    // The input and the expected answer come first, and say nothing of the cause.
    const cause = largest[0].summary.replace(/^[^]*\nExpected .*\n/, '').replace(/\s+/g, ' ');
    return `${largest.length} of its ${own.length} tests fail for one reason: ${cause.replace(/(?<![.?!])$/, '.')}`;
  }
  const lead = leads.find((each) => each.part === part);
  const place = lead?.lines[0] ? `, at ${showLocation(lead.lines[0])}` : '';
  return lead && `The likeliest cause is a mistake in ${lead.title}${place}.`;
}

/** A last column with no heading holds the student's own names for things. */
function withoutNames({ headings, rows }: Comparison): Comparison {
  const end = headings.at(-1) === '' ? -1 : undefined;
  return { headings: headings.slice(0, end), rows: rows.map((row) => row.slice(0, end)) };
}

/** Keeps the input and the two answers. Other lines may quote an exception of the student's. */
function withoutQuotes(example: string): string {
  return example
    .split('\n')
    .filter((line, i) => i === 0 || /^(Expected|Got) /.test(line))
    .join('\n');
}

export function rulesOf({ faults }: ResultSummary): string[] {
  return [...new Set(faults.map(({ rule }) => rule))];
}
