import type { Oracle } from './exercise';
import { memoize } from '../support/memoize';
import { changesOf, type Mistake, singlesAndPairs } from './mistake';

/** An oracle that asks a model, and only as far as it has to. */
export function liveOracle<Probe extends object, Rulebook extends object>(
  mistakes: Mistake<Rulebook>[],
  right: Rulebook,
  answerBy: (rules: Rulebook, probe: Probe) => string,
  explain: Oracle<Probe>['explain'],
): Oracle<Probe> {
  let combinations: Mistake<Rulebook>[][] | undefined;
  let suspects: string[][] | undefined;
  const combined = (): Mistake<Rulebook>[][] => (combinations ??= singlesAndPairs(mistakes));
  const rulebookOf = memoize((together: Mistake<Rulebook>[]) => ({
    ...right,
    ...changesOf(together),
  }));
  const entriesOf = memoize((mistake: Mistake<Rulebook>) => Object.keys(mistake.changes));

  /** Games use few different sets of entries, so each set is kept once. */
  const sets = new Map<string, Set<string>>();

  /** A mistake's answer by itself, and the entries of the rulebook that it took to get there. */
  const alone = memoize((probe: Probe) =>
    memoize((mistake: Mistake<Rulebook>) => {
      const used = new Set<string>();
      const rules = new Proxy(
        { ...right, ...mistake.changes },
        { get: (all, entry: string) => (used.add(entry), all[entry as keyof typeof all]) },
      );
      const answer = answerBy(rules, probe);
      const key = [...used].join();
      return { answer, used: sets.get(key) ?? sets.set(key, used).get(key)! };
    }),
  );

  function answerOf(together: Mistake<Rulebook>[], probe: Probe): string {
    // There are thousands of pairs, and in many games one of the two never comes into play.
    for (const [index, mistake] of together.length === 2 ? together.entries() : []) {
      const { answer, used } = alone(probe)(mistake);
      if (!entriesOf(together[1 - index]).some((entry) => used.has(entry))) return answer;
    }
    return answerBy(rulebookOf(together), probe);
  }

  const answers = memoize<Probe, string[]>(() => []);
  return {
    mistakes,
    suspects: () => (suspects ??= combined().map((each) => each.map(({ id }) => id))),
    answer: (suspect, probe) => (answers(probe)[suspect] ??= answerOf(combined()[suspect], probe)),
    explain: memoize(explain),
  };
}
