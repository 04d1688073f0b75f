import { type Answer, TEST_FILE, type TestPlan } from '../protocol';
import { halt, spend } from './guard';
import { only } from './node';
import { print } from './output';
import type { Host } from './runtime';
import { parse, stringify } from './values';

const STEPS_PER_CALL = 2000;
const STEPS_PER_ITEM = 5;
const { isArray } = Array;

/**
 * What a test file imports in place of an implementation. Calls are answered by the grader, in
 * another process, so there is no source to read and nothing but results to tell two apart by.
 */
export function createSubject({ subject: [owner, method] }: TestPlan, host: Host): object {
  const explain = (name: string): string =>
    `It uses ${name}, but a test may call ${owner}.${method} only.`;

  function call(argument: unknown): unknown {
    const items = isArray(argument) ? argument.length : 0;
    if (items > TEST_FILE.items) {
      halt('unavailable', `It passes an array of more than ${TEST_FILE.items} items.`);
    }
    spend(STEPS_PER_CALL + STEPS_PER_ITEM * items);
    const answer: Answer = parse(host.ask(asJson(argument)));
    if ('refused' in answer) return halt('unavailable', answer.refused);
    if (answer.output) print(() => answer.output!);
    if ('error' in answer) throw new Error(answer.error);
    overwrite(argument, answer.argumentAfter);
    return answer.value;
  }

  // Reading a private field is reaching inside too, so any other name halts at once.
  const theClass = new Proxy(
    Object.assign(function () {}, { [method]: call }),
    {
      construct: () => halt('unavailable', explain(`new ${owner}()`)),
      get: (target, key) =>
        typeof key === 'symbol' || key in target
          ? Reflect.get(target, key)
          : halt('unavailable', explain(`${owner}.${key}`)),
    },
  );
  return only({ [owner]: theClass }, explain);
}

function asJson(value: unknown): string {
  try {
    return stringify(value) ?? 'null';
  } catch {
    // A BigInt or a circular value, which the grader refuses as it does null.
    return 'null';
  }
}

function overwrite(array: unknown, items: unknown): void {
  if (!isArray(array) || !isArray(items)) return;
  // On a frozen array this throws, as the implementation itself would have.
  array.length = items.length;
  items.forEach((item, index) => (array[index] = item));
}
