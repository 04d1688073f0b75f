// A toy assignment of two parts and a style mark, whose results can ask for a person.
import type { ClassOptions } from '../../class/run-class';
import type { Outcomes } from '../../results/outcome';
import { applyPolicy } from '../../results/policy';
import type { Rubric } from '../../results/rubric';
import { score } from '../../results/score';
import { DEFAULT_SETTINGS, type Settings } from '../../results/settings';
import { runToy } from './toy-class';

const TESTS = {
  intro: ['intro', 20],
  alpha: ['lab', 50],
  beta: ['lab', 20],
  gamma: ['lab', 10],
} as const;
const RUBRIC: Rubric = {
  parts: [
    { id: 'intro', title: 'Part 1', file: 'intro.ts', points: 20 },
    { id: 'lab', title: 'Part 2', file: 'lab.ts', points: 80 },
  ],
  tests: Object.entries(TESTS).map(([id, [part, points]]) => {
    return { id, part, name: `says ${id}`, rules: [], visibility: 'visible', points };
  }),
  feedback: ['intro-notes', 'lab-repair'].map((id) => {
    return { id, part: id.split('-')[0], visibility: 'visible' };
  }),
};

/**
 * A test passes if the code holds its id. "alhpa" is repaired to "alpha", "slow" asks for a person in
 * Part 1, "if (" is a syntax error, "any" is a type error, and "lead" gives
 * each part a lead.
 */
function outcomesOf(files: Record<string, string>): Outcomes {
  const code = Object.values(files).join('\n');
  const lines = (files['lab.ts'] ?? '').split('\n');
  const at = (text: string) => ({
    file: 'lab.ts',
    line: 1 + lines.findIndex((line) => line.includes(text)),
  });
  const passedBy = (text: string) => Object.keys(TESTS).filter((id) => text.includes(id));
  const cause = code.includes('if (') ? 'lab.ts has a syntax error on line 1.' : undefined;
  const outcomes: Outcomes = {};
  for (const id of Object.keys(TESTS)) {
    const feedback = { summary: cause ?? `Expected ${id}.`, cause };
    outcomes[id] = passedBy(code).includes(id)
      ? { status: 'passed' }
      : { status: 'failed', feedback };
  }
  const location = at('alhpa');
  const before = lines[location.line - 1];
  const repair =
    before === undefined
      ? undefined
      : {
          location,
          edit: 'lab.ts was: alhpa\nlab.ts now: alpha',
          // An outcome that was stored without its changed places must show too.
          edits: code.includes('stored')
            ? undefined
            : [{ ...location, before, after: before.replace('alhpa', 'alpha') }],
          passed: passedBy(`${code} alpha`),
        };
  const review = code.includes('slow') ? [{ kind: 'too-slow', message: 'Time it.' }] : [];
  const notes = code.includes('any')
    ? [{ kind: 'type-error' as const, message: 'Type error in lab.ts.', location: at('any') }]
    : [];
  const leads = code.includes('lead')
    ? [
        { part: 'lab', rules: ['R1'], lines: [], message: 'Look.' },
        { part: 'intro', rules: ['R2'], lines: [{ file: 'intro.ts', line: 1 }], message: 'Look.' },
      ]
    : [];
  outcomes['intro-notes'] = { status: 'failed', feedback: { summary: '', review, notes, leads } };
  outcomes['lab-repair'] = {
    status: 'failed',
    feedback: { summary: '', repair, isAttempt: !!cause },
  };
  return outcomes;
}

export function runMarked(
  input: string | string[],
  options: Partial<ClassOptions> = {},
  changes: Partial<Settings> = {},
) {
  const settings = { ...DEFAULT_SETTINGS, handMarked: { style: 5 }, ...changes };
  const rubric = applyPolicy(RUBRIC, settings);
  return runToy(input, options, {
    settings,
    rubric,
    async grade({ files }) {
      const outcomes = outcomesOf(files);
      return { result: score(rubric, outcomes), outcomes };
    },
  });
}
