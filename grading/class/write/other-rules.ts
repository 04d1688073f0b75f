import path from 'node:path';
import type { Concern } from '../concern';
import type { State } from '../folder/stored-files';

/** `rules` and `file` are this run's, and the state is still the last run's. */
export function otherRulesConcerns(last: State, rules?: string, file?: string): Concern[] {
  if (last.runs === 0 || last.rules === rules) return [];
  const [now, then] = [file, last.settings].map((each) =>
    each ? path.basename(each) : 'no settings file',
  );
  const message = `The "rules" of this run (${now}) are not those of the last (${then}), and the whole class was graded by them.`;
  return [{ kind: 'rules', message }];
}
