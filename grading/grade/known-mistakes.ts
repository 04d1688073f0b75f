// Finds how each known mistake does on the tests. Each is run when it is first needed, and then
// cached.
import type { Assignment, KnownMistake } from '../assignment/assignment';
import { type MistakeRecord, recordMistake } from '../feedback/diagnosis';
import type { Visibility } from '../results/rubric';
import type { Code } from '../run/code';
import type { Grader } from './grader';

interface Needed extends Pick<Grader, 'settings' | 'suite' | 'recording'> {
  assignment: Assignment;
  codeOf(mistake: KnownMistake): Code;
  remember<Value>(inputs: unknown, compute: () => Promise<Value>): Promise<Value>;
}

export function mistakeFinder(grader: Needed): Grader['knownMistakes'] {
  const { assignment, settings, suite, recording } = grader;
  const records = new Map<string, Promise<MistakeRecord>>();
  let mistakes: KnownMistake[] | undefined;

  function recordOf(mistake: KnownMistake, visibility: Visibility): Promise<MistakeRecord> {
    const key = JSON.stringify([mistake.part, mistake.id, visibility === 'hidden' && suite.seed]);
    const compute = (): Promise<MistakeRecord> => {
      const { file } = assignment.parts.find(({ id }) => id === mistake.part)!;
      const all = recording.tests.filter(({ part }) => part === mistake.part);
      const own = all.filter((test) => test.visibility === visibility);
      const awaited = own.flatMap(({ after = [] }) => after);
      const tests = all.filter((test) => own.includes(test) || awaited.includes(test.id));
      return recordMistake(mistake, grader.codeOf(mistake), file, suite, tests);
    };
    if (!records.has(key)) records.set(key, grader.remember(['mistake', key], compute));
    return records.get(key)!;
  }

  return async (part, visibility, isWanted = () => true) => {
    const found: MistakeRecord[] = [];
    for (const mistake of (mistakes ??= assignment.mistakesFor(settings))) {
      const visible = mistake.part === part && (await recordOf(mistake, 'visible'));
      if (!visible || !isWanted(visible)) continue;
      const hidden = visibility === 'hidden' ? await recordOf(mistake, 'hidden') : visible;
      found.push({
        ...visible,
        failedTests: [...new Set([...visible.failedTests, ...hidden.failedTests])],
        differences: { ...visible.differences, ...hidden.differences },
      });
    }
    return found;
  };
}
