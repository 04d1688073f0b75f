// Warns of things in a test file that cost no points, but that catch nothing or would mislead
// elsewhere.
import { showLocation } from '../results/result';
import { OTHER_RUNNERS } from '../sandbox/protocol';
import type { Entry, Message } from '../sandbox/remote/message';
import { importsOf } from '../submission/imports';
import { indent } from '../support/indent';
import type { Implementation } from './implementation';
import { nameOf, type TestNote, testNote } from './notes';
import type { OwnTest, TestFile } from './test-file';

const MAX_NAMES_IN_A_LINE = 3;

/**
 * This implementation gives nonsense in place of every result, and puts nonsense into every list
 * that it is passed.
 */
function nonsenseFrom(correct: Implementation): Implementation {
  return (limits) => {
    const responder = correct(limits);
    let count = 0;
    return {
      catchUp: (requests) => responder.catchUp(requests),
      answer: (requests) =>
        responder.answer(requests).map((answer, index) => {
          const [request, given]: Message[] = [requests[index].message, answer.message].map(
            (text) => JSON.parse(text),
          );
          const isLookUp =
            request.op !== 'call' && (request.op !== 'get' || Array.isArray(given.values[0]));
          if (isLookUp || given.op || given.stopped || given.objects?.some((entry) => !entry[2]))
            return answer;
          const lists = (request.objects ?? []).filter(([, kind]) => kind === 'Array');
          const objects = lists.map(([id]): Entry => [id, 'Array', ['nonsense']]);
          return { message: JSON.stringify({ values: [`nonsense ${++count}`], objects }) };
        }),
    };
  };
}

/**
 * A test with no `expect` may still use `assert`, a property or `throw`, so it is tried on
 * nonsense.
 */
function testsThatCheckNothing(file: TestFile): OwnTest[] {
  const { exchanges, unusedProperties } = file.recorded.run;
  const calling = new Set(exchanges.map(({ test }) => test));
  const suspects = file.counted.filter(
    // A test whose property never runs makes no call, and gets another note.
    ({ ending, position }) =>
      ending!.checks === 0 && (calling.has(position) || unusedProperties.length === 0),
  );
  if (suspects.length === 0 || exchanges.length === 0) return [];
  const skip = file.tests
    .filter((test) => !suspects.includes(test))
    .map(({ position }) => position);
  const run = file.runOn(nonsenseFrom(file.subject.correct[0]), { skip });
  return suspects.filter(
    (test) => file.endingIn(run, test)?.checks === 0 && !file.endingIn(run, test)!.fault,
  );
}

export function warningsAbout(file: TestFile): TestNote[] {
  const unchecked = testsThatCheckNothing(file).map((test) => nameOf(file, test));
  const more = unchecked.length - MAX_NAMES_IN_A_LINE;
  const names =
    unchecked.slice(0, MAX_NAMES_IN_A_LINE).join(', ') + (more > 0 ? ` and ${more} more` : '');
  const otherRunner = importsOf(file.source).find((name) => OTHER_RUNNERS.includes(name));
  const unused = file.recorded.run.unusedProperties.flatMap(
    (stack) => file.program.locate(`${stack}`) ?? [],
  );
  const name = file.subject.file;
  return [
    ...unused.map((location) =>
      testNote(
        `This property never runs: wrap it in fc.assert (${showLocation(location)}).\n` +
          indent(
            'fc.property(…) only describes a property, and fc.assert(fc.property(…)) checks it.',
          ),
        location,
      ),
    ),
    ...[
      unchecked.length > 0 &&
        `We made the code return nonsense, and ${names} still passed.\n` +
          indent('A check needs both halves: expect(what you got).toBe(what is right).'),
      file.tests.some(({ isOnly }) => isOnly) &&
        `${name} has a .only, which the grader ignores. Remove it: plain Jest skips your other tests.`,
      otherRunner &&
        `${name} imports from '${otherRunner}', which only the grader accepts. Import from '@jest/globals'.`,
    ].flatMap((message) => (message ? [testNote(message)] : [])),
  ];
}
