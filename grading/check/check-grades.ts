import type { Result } from '../results/result';
import type { Rubric } from '../results/rubric';
import type { KnownMistake, Named, KnownWork, Verdict } from '../authoring/known-work';

type Grade = (files: Named['files']) => Promise<Result>;

function correctFaults(name: string, result: Result): string[] {
  const lost = result.tests.filter(({ status }) => status !== 'passed');
  if (lost.length > 0)
    return [`${name} gets ${result.score}, and fails ${lost[0].id}: ${lost[0].summary}`];
  return result.diagnosis.map(({ message }) => `${name} gets a diagnosis: ${message}`);
}

function zeroFaults(name: string, { score, tests }: Result): string[] {
  const passed = tests.filter(({ status }) => status === 'passed').map(({ id }) => id);
  return score === 0 ? [] : [`${name} gets ${score}, from ${passed.slice(0, 5).join(', ')}.`];
}

function starterFaults(name: string, result: Result): string[] {
  const typeErrors = result.notes
    .filter(({ kind }) => kind === 'type-error')
    .map(({ message }) => message);
  const started = result.parts
    .filter(({ notStarted }) => !notStarted)
    .map(({ id }) => result.tests.find(({ part, status }) => part === id && status === 'failed'))
    .flatMap((test) => (test ? [`${name} should read "not started", but: ${test.summary}`] : []));
  return [...zeroFaults(name, result), ...typeErrors, ...started];
}

function mistakeFaults(
  { name, part, rules, keepsShare = 0 }: KnownMistake,
  result: Result,
): string[] {
  const { score, maxScore } = result.parts.find(({ id }) => id === part)!;
  if (score === maxScore) return [`${name} loses no points. Add a deck that shows it to a test.`];
  const diagnosis = result.diagnosis.filter((each) => each.part === part);
  const all = [...diagnosis, ...result.visibleDiagnosis.filter((each) => each.part === part)];
  const wrong = all.find((each) => !each.rules.includes(rules[0]));
  return [
    ...(diagnosis.length === 0 ? [`${name} gets no diagnosis.`] : []),
    ...(wrong
      ? [`${name} breaks ${rules[0]}, but is diagnosed as ${wrong.rules.join(', ')}.`]
      : []),
    ...(score < keepsShare * maxScore
      ? [`${name} keeps only ${score} of ${maxScore} points.`]
      : []),
  ];
}

/** Parts are graded apart from each other, so one submission can carry a mistake in each. */
function sharedOut(mistakes: KnownMistake[]): KnownMistake[][] {
  const submissions: KnownMistake[][] = [];
  for (const mistake of mistakes) {
    const room = submissions.find((others) => others.every(({ part }) => part !== mistake.part));
    if (room) room.push(mistake);
    else submissions.push([mistake]);
  }
  return submissions;
}

/** Puts every submission through the real grader. */
export async function checkGrades(
  rubric: Rubric,
  knownWork: KnownWork,
  grade: Grade,
): Promise<Verdict[]> {
  async function faultsOf<T extends Named>(
    together: T[],
    judge: (one: T, result: Result) => string[],
  ): Promise<string[]> {
    const result = await grade(Object.assign({}, ...together.map(({ files }) => files)));
    if (result.status !== 'graded') return [`${together[0].name} was not graded. ${result.reason}`];
    return together.flatMap((one) => judge(one, result));
  }
  async function verdict<T extends Named>(
    claim: string,
    groups: T[][],
    judge: (one: T, result: Result) => string[],
  ): Promise<Verdict> {
    const faults = await Promise.all(groups.map((group) => faultsOf(group, judge)));
    return { claim, measured: `${groups.flat().length} graded`, faults: faults.flat() };
  }
  const alone = (all: Named[]): Named[][] => all.map((one) => [one]);
  const mistakes = knownWork.mistakes.filter(({ part }) =>
    rubric.parts.some(({ id }) => id === part),
  );
  return Promise.all([
    verdict('Correct designs get full marks', alone(knownWork.correct), ({ name }, result) =>
      correctFaults(name, result),
    ),
    verdict('The starter compiles and gets 0', alone([knownWork.starter]), ({ name }, result) =>
      starterFaults(name, result),
    ),
    verdict('Constant answers get 0', alone(knownWork.constants), ({ name }, result) =>
      zeroFaults(name, result),
    ),
    verdict('Known mistakes lose points and are named', sharedOut(mistakes), mistakeFaults),
  ]);
}
