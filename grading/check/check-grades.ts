// Work that must get everything, and work that must get nothing.
import type { KnownWork, Named, Verdict } from '../authoring/known-work';
import type { Result } from '../results/result';
import { type Marker, notGraded } from './marker';

/** A design is judged on the parts that it has a file for. */
function correctFaults({ name, files }: Named, result: Result): string[] {
  const isItsOwn = ({ part }: { part?: string }): boolean =>
    result.parts.some(({ id, file }) => id === part && file in files);
  const lost = result.tests.filter(isItsOwn).find(({ status }) => status !== 'passed');
  if (lost) return [`${name} gets ${result.score}, and fails ${lost.id}: ${lost.summary}`];
  return [
    ...result.diagnosis
      .filter(isItsOwn)
      .map(({ message }) => `${name} gets a diagnosis: ${message}`),
    ...result.review.filter(isItsOwn).map(({ message }) => `${name} is flagged: ${message}`),
  ];
}

function zeroFaults({ name }: Named, { score, tests }: Result): string[] {
  const passed = tests.filter((test) => test.score > 0).map(({ id }) => id);
  return score === 0 ? [] : [`${name} gets ${score}, from ${passed.slice(0, 5).join(', ')}.`];
}

function starterFaults(starter: Named, result: Result): string[] {
  const typeErrors = result.notes
    .filter(({ kind }) => kind === 'type-error')
    .map(({ message }) => message);
  const started = result.parts
    .filter(({ notStarted }) => !notStarted)
    .map(({ id }) => result.tests.find(({ part, status }) => part === id && status === 'failed'))
    .flatMap((test) =>
      test ? [`${starter.name} should read "not started", but: ${test.summary}`] : [],
    );
  return [...zeroFaults(starter, result), ...typeErrors, ...started];
}

export function checkGrades(marker: Marker, known: KnownWork): Promise<Verdict[]> {
  async function verdict(
    claim: string,
    all: Named[],
    judge: (work: Named, result: Result) => string[],
  ): Promise<Verdict> {
    const faults = all.map(async (work) => {
      const { result } = await marker.run(work.files);
      return result.status === 'graded' ? judge(work, result) : notGraded({ work, result });
    });
    return { claim, measured: `${all.length} graded`, faults: (await Promise.all(faults)).flat() };
  }
  const correct = known.correct.filter(({ files }) =>
    marker.rubric.parts.some(({ file }) => file in files),
  );
  return Promise.all([
    verdict('Correct designs get full marks', correct, correctFaults),
    verdict('The starter compiles and gets 0', [known.starter], starterFaults),
    verdict('Constant answers get 0', known.constants, zeroFaults),
  ]);
}
