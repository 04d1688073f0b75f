import type { Oracle } from './exercise';
import { memoize } from '../support/memoize';
import { changesOf, type Mistake, singlesAndPairs } from './mistake';

/** An oracle that asks a model, and only as far as it has to. */
export function liveOracle<Probe extends object, Rulebook>(
  mistakes: Mistake<Rulebook>[],
  right: Rulebook,
  answerBy: (rules: Rulebook, probe: Probe) => string,
  explain: Oracle<Probe>['explain'],
): Oracle<Probe> {
  let combinations: Mistake<Rulebook>[][] | undefined;
  let suspects: string[][] | undefined;
  const combined = (): Mistake<Rulebook>[][] => (combinations ??= singlesAndPairs(mistakes));
  const rulebooks: Rulebook[] = [];
  const answers = memoize<Probe, Map<number, string>>(() => new Map());
  return {
    mistakes,
    suspects: () => (suspects ??= combined().map((each) => each.map(({ id }) => id))),
    answer(suspect, probe) {
      const known = answers(probe);
      if (!known.has(suspect)) {
        rulebooks[suspect] ??= { ...right, ...changesOf(combined()[suspect]) };
        known.set(suspect, answerBy(rulebooks[suspect], probe));
      }
      return known.get(suspect)!;
    },
    explain: memoize(explain),
  };
}
