// A toy class with one of everything that the report shows.
import fs from 'node:fs';
import path from 'node:path';
import type { Feedback } from '../../results/outcome';
import { score } from '../../results/score';
import { fromRoot } from '../../support/paths';
import { gradeToy, runToy, TOY_RUBRIC } from './toy-class';
import { fileOf, folderOf } from './trees';

export const MARKUP = '</script></pre><img src=x onerror="document.title=(1)">';

const rubric = {
  ...TOY_RUBRIC,
  topics: { R1: 'the second word' },
  tests: TOY_RUBRIC.tests.map((test, i) => ({ ...test, rules: [['R10', 'R1', 'R2'][i]] })),
};
const program = fs.readFileSync(fromRoot('grading/dev/fixtures/beginners/given/war-01/war.ts'));
const longFile = Array.from({ length: 200 }, (_, i) => `const own${i + 1} = ${i + 1};`).join('\n');

function adviceOn(code: string): Partial<Feedback> {
  const lead = { part: 'lab', lines: [], message: 'Something is wrong.' };
  if (code.includes('own150')) {
    const lines = [
      { file: 'lab.ts', line: 150, code: 'const own150 = 150;', remark: 'It is odd.' },
    ];
    const comparison = {
      headings: ['step', 'the right game', 'your game'],
      rows: Array.from({ length: 14 }, (_, i) => [`${i + 1}`, 'a', 'b']),
    };
    const example = 'Input [1, 2]: expected 1.\nYour code threw MY EXCEPTION';
    const message = `${example}\n\nstep  the right game  your game\n1  a  b\n\n150 | const own150 = 150;\n   It is odd.`;
    return {
      leads: [{ ...lead, rules: ['R1'], lines, comparison, example, message }],
      review: [{ kind: 'too-slow', message: 'FOR STAFF' }],
    };
  }
  if (code.includes('<img')) return { leads: [{ ...lead, rules: ['R1', 'R10'] }] };
  // A stored result can have a diagnosis and no lead.
  const named = { ...lead, rules: ['R10'], mistakes: ['a'], actsAsIf: 'alpha were optional' };
  return code.startsWith('beta') ? { diagnosis: [named] } : {};
}

export async function reportOfShowcase(): Promise<string> {
  const input = folderOf({
    'student01/lab.ts': `// alpha beta gamma\n${program}`,
    'student02/lab.ts': `\nalpha gamma ${MARKUP}\na\u202eb\u001b`,
    'student03/lab.ts': `${longFile}\n// alpha gamma`,
    'student04/lab.ts': 'beta',
    'student05/lab.ts': 'gamma\nif (',
    'student06/first/lab.ts': 'same\nalpha one',
    'student06/second/lab.ts': 'same\nalpha two',
    'student30/lab.ts': `// gamma beta alpha\n${program}`,
    'stranger/lab.ts': 'alpha beta gamma',
  });
  const names = { '02': MARKUP.replaceAll('"', '') + 'w'.repeat(80), '03': 'Étudiant' };
  const lines = ['01', '02', '03', '04', '05', '06', '30', '130', '300'].map(
    (n) =>
      `student${n},${names[n] ?? `Student ${n}`},mail${n}@example.edu,${['02', '04'].includes(n) ? 'Tuesday' : 'Friday'}`,
  );
  const { out } = await runToy(
    input,
    { roster: fileOf('r.csv', ['id,name,email,lab day', ...lines].join('\n')) },
    {
      rubric,
      starter: {
        'README.md': '| Rule | |\n| --- | --- |\n| R10 | No. |\n| R1 | Say `beta`, **always**. |',
      },
      async grade(submission) {
        const code = submission.files['lab.ts'];
        const { outcomes } = gradeToy(submission);
        outcomes.diagnosis = { status: 'failed', feedback: { summary: '', ...adviceOn(code) } };
        if (code.endsWith('if (')) {
          const summary = 'lab.ts has a syntax error on line 2.';
          const feedback = { summary, cause: summary, location: { file: 'lab.ts', line: 2 } };
          outcomes.alpha = { status: 'failed', feedback };
        }
        return { result: score(rubric, outcomes), outcomes };
      },
    },
  );
  return path.join(out, 'report.html');
}
