// The models as a student's code. They need no sandbox, so they are quick to grade.
import type { Attempt, Job, StudentCode } from '../../grading/authoring';
import type { Played } from '../public/war/driver';
import type { Script } from '../public/simple-war/driver';
import type { Rulebook as SimpleRulebook } from './simple-war/model';
import { seenBy } from './simple-war/oracle';
import { play } from './war/model';
import type { Rulebook, Table } from './war/rulebook';

/** It can only be called, which is all that tests and diagnosis do. */
export function standIn(attempt: (job: Job) => Attempt): StudentCode {
  const call: StudentCode['call'] = async (_, jobs) => {
    const attempts: Attempt[] = [];
    for (const job of jobs) {
      try {
        attempts.push(attempt(job));
      } catch (error) {
        attempts.push({ problem: { kind: 'threw', summary: `${error}` } });
      }
      if (attempts.at(-1)!.problem?.kind === 'steps') break;
    }
    return attempts;
  };
  return { call } as StudentCode;
}

export function warStandIn(rules: Rulebook): StudentCode {
  const known = new Map<unknown, Attempt>();
  let previous: Table | undefined;
  const attempt = ({ input, keepState }: Job): Attempt => {
    const deck = input as number[];
    const { table, ending, result } = play(deck, rules, {
      previous: keepState ? previous : undefined,
    });
    previous = table;
    if (ending === 'never')
      return { problem: { kind: 'steps', summary: 'Endless.', cause: 'steps' } };
    const deckAfter = [...deck];
    rules.afterGame(deckAfter);
    const isChanged = deck.some((card, index) => card !== deckAfter[index]);
    return { value: (isChanged ? { result, deckAfter } : { result }) satisfies Played };
  };
  return standIn((job) => {
    // A job that says whether to keep state is one of a sequence.
    if ('keepState' in job) return attempt(job);
    if (!known.has(job.input)) known.set(job.input, attempt(job));
    return known.get(job.input)!;
  });
}

export function simpleWarStandIn(rules: SimpleRulebook): StudentCode {
  return standIn(({ input }) => ({ value: seenBy(rules, input as Script) }));
}
