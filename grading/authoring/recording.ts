// What the handout knows in place of a model: answers and traces for the visible probes alone.
import { readFileSync } from 'node:fs';
import { fromRoot } from '../support/paths';
import type { Settings } from '../results/settings';
import type { Exercise, MistakeLabel, Oracle } from './exercise';

interface RecordedProbe {
  explanation: ReturnType<Oracle<unknown>['explain']>;
  answers: string[];
  /** One character for each suspect, which stands for a position in `answers`. */
  bySuspect: string;
}

export interface RecordedOracle {
  mistakes: MistakeLabel[];
  suspects: string[][];
  probes: Record<string, RecordedProbe>;
}

/** What an assignment records for its own use at home. */
export interface Recorded {
  /** By part. */
  oracles: Record<string, RecordedOracle>;
  extras?: unknown;
}

export interface Recording extends Recorded {
  /** Those that students may know. */
  settings: Partial<Settings>;
  /** By part. */
  hiddenPoints: Record<string, number>;
}

export const RECORDING_FILE = 'tests/recording.json';
const FIRST_CHARACTER = 48;

let recording: Recording | undefined;

export function readRecording(): Recording {
  return (recording ??= JSON.parse(readFileSync(fromRoot(RECORDING_FILE), 'utf8')) as Recording);
}

export function record<Probe>(
  exercise: Exercise<Probe>,
  oracle: Oracle<Probe>,
  probes: Probe[],
): RecordedOracle {
  const suspects = oracle.suspects();
  const recordProbe = (probe: Probe): RecordedProbe => {
    const all = suspects.map((_, suspect) => oracle.answer(suspect, probe));
    const answers = [...new Set(all)];
    const codes = all.map((answer) =>
      String.fromCharCode(FIRST_CHARACTER + answers.indexOf(answer)),
    );
    return { explanation: oracle.explain(probe), answers, bySuspect: codes.join('') };
  };
  return {
    mistakes: oracle.mistakes.map(({ id, rules, actsAsIf }) => ({ id, rules, actsAsIf })),
    suspects,
    probes: Object.fromEntries([
      // No diagnosis draws on the extra cases, so their right steps are enough.
      ...(exercise.extraCases?.(oracle) ?? []).map(({ probe }) => [
        exercise.key(probe),
        { explanation: oracle.explain(probe), answers: [], bySuspect: '' },
      ]),
      ...probes.map((probe) => [exercise.key(probe), recordProbe(probe)]),
    ]),
  };
}

export function replay<Probe>(exercise: Exercise<Probe>, recorded: RecordedOracle): Oracle<Probe> {
  return {
    mistakes: recorded.mistakes,
    suspects: () => recorded.suspects,
    answer(suspect, probe) {
      const { answers, bySuspect } = recorded.probes[exercise.key(probe)];
      return answers[bySuspect.charCodeAt(suspect) - FIRST_CHARACTER];
    },
    explain: (probe) => recorded.probes[exercise.key(probe)]?.explanation,
  };
}
