// A student whose code is the model with chosen mistakes. It needs no sandbox, so it is quick.
import fc from 'fast-check';
import type { Suite } from '../../run/suite';
import { run as runSimpleWar } from '../../../tests/public/simple-war/driver';
import { run as runWar } from '../../../tests/public/war/driver';
import { changesOf, type Mistake, singlesAndPairs } from '../../authoring/mistake';
import {
  type Rulebook as SimpleRulebook,
  simpleWarBy,
} from '../../../tests/secret/simple-war/model';
import { play } from '../../../tests/secret/war/model';
import { type Rulebook, RULES, type Table } from '../../../tests/secret/war/rulebook';
import type { Attempt, Job, StudentCode } from '../../run/student-code';
import { plain } from '../../sandbox/inside/values';
import { failedWith, type Outcomes } from '../../results/outcome';
import type { Result } from '../../results/result';
import { score } from '../../results/score';
import { messageOf } from '../../support/errors';

function studentFrom(attempt: (job: Job) => Attempt): StudentCode {
  const call = async (_: unknown, jobs: Job[]): Promise<Attempt[]> => {
    const attempts: Attempt[] = [];
    for (const job of jobs) {
      attempts.push(attempt(job));
      if (attempts.at(-1)!.problem?.kind === 'steps') break;
    }
    return attempts;
  };
  return { call } as StudentCode;
}

export function warStudent(mistakes: Mistake<Rulebook>[]): StudentCode {
  const rules = { ...RULES, ...changesOf(mistakes) };
  let previous: Table | undefined;
  return studentFrom(({ input, keepState }) => {
    let isEndless = false;
    const findWinner = (deck: number[]): number => {
      const game = play(deck, rules, { previous: keepState ? previous : undefined });
      [previous, isEndless] = [game.table, game.ending === 'never'];
      rules.afterGame(deck);
      return game.result;
    };
    const value = runWar({ War: { findWinner } }, input as number[], plain);
    return isEndless
      ? { problem: { kind: 'steps', summary: 'Endless.', cause: 'steps' } }
      : { value };
  });
}

export function simpleWarStudent(mistakes: Mistake<SimpleRulebook>[]): StudentCode {
  const SimpleWar = simpleWarBy(changesOf(mistakes));
  return studentFrom(({ input }) => {
    try {
      return { value: runSimpleWar({ SimpleWar }, input as never, plain) };
    } catch (error) {
      return { problem: { kind: 'threw', summary: messageOf(error) } };
    }
  });
}

export async function gradeModel(checks: Suite, student: StudentCode): Promise<Result> {
  const outcomes: Outcomes = {};
  for (const { id, body } of [...checks.tests, ...checks.feedback]) {
    outcomes[id] = await body(student).then(
      () => ({ status: 'passed' }),
      (error) => failedWith(error, messageOf(error)),
    );
  }
  return score({ ...checks, parts: [] }, outcomes);
}

export interface Rates {
  /** Shares of the students with at least one right rule, and with any hint that has none. */
  right: number;
  wrong: number;
}

export function ratesOf(graded: { diagnosis: Result['diagnosis']; rules: string[] }[]): Rates {
  const share = (wanted: boolean): number =>
    graded.filter(({ diagnosis, rules }) =>
      diagnosis.some((hint) => hint.rules.some((rule) => rules.includes(rule)) === wanted),
    ).length / graded.length;
  return { right: share(true), wrong: share(false) };
}

export function randomPairs<Rules>(mistakes: Mistake<Rules>[], count: number): Mistake<Rules>[][] {
  const pairs = singlesAndPairs(mistakes).slice(mistakes.length);
  const index = fc.noBias(fc.nat(pairs.length - 1));
  return fc.sample(index, { seed: 90, numRuns: count }).map((each) => pairs[each]);
}
