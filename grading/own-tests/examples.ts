// The handout's examples are the calls that the visible tests make, each with its right result.
import type { Recording } from '../run/recording';
import { sessionsOf } from '../run/run-tests';
import { type Entry, type Message, stopMessage, type Value } from '../sandbox/remote/message';
import { CallKeys, type KeyedCall, type KeyedResult, keysBySession } from './call-keys';
import type { Implementation, Request } from './implementation';

/** This stands in an answer where an id has to be made new. */
const NEW_ID = '$$id';

export interface Examples {
  /**
   * Each call's key leads to its answer, or to `null` if that depends on something else in its
   * session.
   */
  answers: Record<string, string | null>;
  /** Each key is the shape of a call together with its result. */
  shapes: Record<string, true>;
}

export const shapeOf = ({ shape }: KeyedCall, { text }: KeyedResult): string =>
  `${shape} ${text.slice(0, 200)}`;

/**
 * The answer gets a copy of all that it refers to. One that does more than give a value cannot
 * stand alone.
 */
function standingAlone(text: string, keys: CallKeys): string | undefined {
  const { op, values, threw, stopped, objects = [] }: Message = JSON.parse(text);
  const reached = new Set<Entry>();
  const renamed = (value: Value): Value => {
    const entry = keys.entryOf(value);
    if (entry) reached.add(entry);
    return entry ? ['ref', NEW_ID + entry[0]] : value;
  };
  const answer = { values: values.map(renamed), objects: [] as unknown[], threw };
  for (const [id, kind, contents, ...more] of reached) {
    const rest = contents
      ? [(contents as Value[]).map(renamed), ...more.map((each) => renamed(each!))]
      : [];
    answer.objects.push([NEW_ID + id, kind, ...rest]);
  }
  const ids = new Set(Array.from(reached, ([id]) => id));
  const changesMore = objects.some(([id]) => !ids.has(id));
  return op || stopped || changesMore ? undefined : JSON.stringify(answer);
}

export function examplesIn({ tests }: Recording): Examples {
  const examples: Examples = { answers: {}, shapes: {} };
  const results = new Map<string, string>();
  for (const { sent, answers } of sessionsOf(
    tests.filter((test) => test.visibility === 'visible'),
  )) {
    const keys = new CallKeys();
    answers.forEach((answer, index) => {
      const [call, result] = [keys.request(sent[index]), keys.answer(answer)];
      examples.shapes[shapeOf(call, result)] = true;
      // A call with two results depends on state that its key does not show.
      if (results.has(call.key) && results.get(call.key) !== result.text)
        examples.answers[call.key] = null;
      if (!results.has(call.key)) examples.answers[call.key] = standingAlone(answer, keys) ?? null;
      results.set(call.key, result.text);
    });
  }
  return examples;
}

/** This implementation answers the calls that the handout knows, and stops any other. */
export function implementationFrom({ answers }: Examples): Implementation {
  return () => {
    const keysOf = keysBySession();
    const answerTo = ({ session, message }: Request): { message: string } => {
      const keys = keysOf(session);
      const known = answers[keys.request(message).key]?.replaceAll(
        NEW_ID,
        `known ${keys.entries.size} `,
      );
      if (known) keys.answer(known);
      return { message: known ?? stopMessage('The handout does not know this call.') };
    };
    return {
      catchUp: (requests) => requests.forEach(answerTo),
      answer: (requests) => requests.map(answerTo),
    };
  };
}
