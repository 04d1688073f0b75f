// How strong a student's tests are: which small edits of their own passing code go unnoticed.
import type { Edit } from '../inspect/edit';
import { LIKELIHOOD } from '../inspect/likelihood';
import type { Inspection } from '../inspect/inspection';
import { showLocation } from '../results/result';
import type { Implementation, OwnTests, StudentCode } from '../run/student-code';
import { UsageError } from '../support/errors';
import { groupBy } from '../support/group-by';
import type { Case } from './exercise';
import type { Judge } from './judge';
import { type Candidate, candidatesOf, locationOfEdit } from './leads/edit-search';
import { gather, type Gathered, tryAll } from './leads/evidence';
import { linesThatRan } from './leads/lines-that-ran';

const MAX_EDITS = 250;
const MAX_LINES = 12;
const CASES_AT_ONCE = 16;

export interface StrengthSpec<Probe> {
  judge: Judge<Probe>;
  /** The visible cases. An edit counts only if one of them shows that it is a mistake. */
  cases: Case<Probe>[];
  tests: OwnTests;
  implementationOf(code: StudentCode): Implementation;
}

/** Those of the edits that make the code wrong. The others only write it in another way. */
async function harmful<Probe>(
  evidence: Gathered<Probe>,
  candidates: Candidate[],
): Promise<Candidate[]> {
  const cases = [...evidence.right, ...evidence.untried];
  const found: Candidate[] = [];
  for (const candidate of candidates) {
    for (let next = 0; next < cases.length && found.at(-1) !== candidate; next += CASES_AT_ONCE) {
      const some = cases.slice(next, next + CASES_AT_ONCE);
      const attempts = await tryAll(
        candidate.code,
        evidence.exercise.target,
        some.map(({ probe }) => evidence.trialOf(probe, candidate.trial)),
      );
      if (some.some((asked, index) => !evidence.judge.isRight(attempts[index], asked)))
        found.push(candidate);
    }
  }
  return found;
}

/** For an exercise whose probes are the very inputs that the student's tests pass. */
export async function testStrength<Probe>(
  student: StudentCode,
  inspection: Inspection,
  { judge, cases, tests, implementationOf }: StrengthSpec<Probe>,
): Promise<string> {
  const { target } = judge.exercise;
  const attempts = await judge.ask(
    student,
    cases.map(({ probe }) => probe),
  );
  if (attempts.some((attempt, index) => !judge.isRight(attempt, cases[index]))) {
    throw new UsageError(
      `This needs a ${target.file} that passes the visible tests. Run "npm test" first.`,
    );
  }
  if (tests.problem) throw new UsageError(tests.problem.summary);

  const evidence = await gather(student, inspection, judge, cases, []);
  const ran = await linesThatRan(
    evidence,
    evidence.right.map(({ probe }) => probe),
  );
  const isSingle = ({ lines, likelihood }: Edit): boolean =>
    lines.length === 1 && likelihood <= LIKELIHOOD.ordinary && likelihood > LIKELIHOOD.unlikely;
  const all = inspection.smallEdits(ran).filter(isSingle);
  const stride = Math.ceil(all.length / MAX_EDITS);
  const noticed: Candidate[] = [];
  const unnoticed: Candidate[] = [];
  for (const candidate of await candidatesOf(
    evidence,
    all.filter((_, index) => index % stride === 0),
  )) {
    const call: StudentCode['call'] = (_, jobs) =>
      tryAll(
        candidate.code,
        target,
        jobs.map(({ input }) => evidence.trialOf(input as Probe, candidate.trial)),
      );
    ((await tests.catches(implementationOf({ call } as StudentCode))) ? noticed : unnoticed).push(
      candidate,
    );
  }
  return report(student.files, target.file, noticed, await harmful(evidence, unnoticed));
}

function report(
  files: Record<string, string>,
  file: string,
  noticed: Candidate[],
  missed: Candidate[],
): string {
  const total = noticed.length + missed.length;
  if (total === 0) return `${file} is too long, or too unusual, for mistakes to be tried in it.`;
  const lineEditedBy = ({ edit }: Candidate): string => showLocation(locationOfEdit(edit));
  const noticedAt = groupBy(noticed, lineEditedBy);
  const lines = Array.from(groupBy(missed, lineEditedBy), ([place, here]) => {
    const { edit } = here[0];
    const tried = here.length + (noticedAt.get(place)?.length ?? 0);
    const verdict = tried === here.length ? 'nothing noticed' : `${here.length} of ${tried} missed`;
    const code = files[edit.file].split('\n')[edit.lines[0] - 1].trim().slice(0, 70);
    return {
      share: here.length / tried,
      text: `  ${place.padEnd(11)} ${verdict.padEnd(16)} ${code}`,
    };
  }).sort((one, other) => other.share - one.share);
  const heading = `${total} small mistakes were put into a copy of your ${file}, one at a time. Your tests noticed ${noticed.length}.`;
  const practice = 'This is practice, not a score: the graded list of mistakes is another one.';
  if (lines.length === 0) return [heading, practice].join('\n');
  const more = lines.length > MAX_LINES ? [`  … and ${lines.length - MAX_LINES} more`] : [];
  return [
    heading,
    '',
    ...lines.slice(0, MAX_LINES).map(({ text }) => text),
    ...more,
    '',
    practice,
    'Next: write a test whose result depends on the first of these lines.',
  ].join('\n');
}
