import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { score, ungraded } from '../results/score';
import { formatAnnotations } from './annotations';
import { formatGradescope } from './gradescope';
import { formatJunit } from './junit';
import { formatMarkdown } from './markdown';
import { printable } from '../support/printable';
import { formatText } from './text';

const NASTY = [
  '<b>',
  '</failure>',
  ']]>',
  '&amp;',
  '"',
  '\n```\n',
  '````',
  '\n::error::x',
  ':\0:',
  '##[group]',
  '\x1b[31m',
  '\r',
  '%0A',
  '\ud800',
  '\uffff',
  ',',
];
const anyText = fc
  .array(fc.oneof(fc.constantFrom(...NASTY), fc.string({ unit: 'binary' })))
  .map((all) => all.join(''));

const both = (id: string) =>
  ['visible', 'hidden'].map((visibility) => ({
    id: id + visibility,
    part: 'p',
    name: 'n',
    rules: ['R1'],
    visibility,
    points: 2,
  }));
const rubric = {
  parts: [{ id: 'p', title: 'P', file: 'p.ts', points: 4 }],
  tests: both('test'),
  feedback: both('advice'),
};

function failure(text: string) {
  const location = { file: text, line: 1 };
  const diagnosis = [{ part: 'p', rules: ['R1'], mistakes: [], actsAsIf: text, message: text }];
  const leads = [
    {
      part: 'p',
      rules: ['R1'],
      lines: [{ ...location, remark: text }],
      message: text,
      tryIt: text,
    },
  ];
  const notes = [{ kind: 'type-error', message: text, location }];
  return {
    status: 'failed',
    feedback: { summary: text, detail: text, output: text, location, diagnosis, notes, leads },
  };
}

const resultWith = (visible: string, hidden = visible) =>
  score(
    rubric,
    {
      testvisible: failure(visible),
      advicevisible: failure(visible),
      testhidden: failure(hidden),
      advicehidden: failure(hidden),
    },
    [visible],
  );
const forAnyText = (check: (text: string) => void) => fc.assert(fc.property(anyText, check));

test('text holds no escape code and no workflow command', () => {
  forAnyText((text) => {
    const output = formatText(resultWith(`MARK${text}`), { all: true });
    expect(output).toContain('MARK');
    expect(output).not.toMatch(/[^\P{Cc}\n\t]|^\s*::|##\[/mu);
  });
});

test('JUnit is well formed, and gives the text back', () => {
  forAnyText((text) => {
    let content = '';
    const parser = new SaxesParser();
    parser.on('text', (piece) => (content += piece));
    parser.write(formatJunit(resultWith(text))).close();
    expect(content).toContain(printable(text).trim());
  });
});

test('Markdown keeps all of it inside fences', () => {
  forAnyText((text) => {
    const markdown = formatMarkdown(resultWith(`MARK${text}MARK`));
    expect(markdown).toContain('MARK');
    const outside = markdown.replace(/^(`{3,})text\n[^]*?\n {0,3}\1`*$/gm, '');
    expect(outside).not.toContain('MARK');
  });
});

test('an annotation is one command on one line', () => {
  forAnyText((text) => {
    for (const line of formatAnnotations(resultWith(text))
      .trimEnd()
      .split(/[\r\n]/)) {
      expect(line).toMatch(/^::(error|warning) file=[^,:]*,line=1,title=[^,:]*::/);
    }
  });
});

test('Gradescope shows text only, and nothing hidden before its time', () => {
  const shown = (results) =>
    JSON.stringify({
      ...results,
      tests: results.tests.filter(({ visibility }) => visibility === 'visible'),
    });
  const results = JSON.parse(
    formatGradescope(resultWith('open', 'SECRET'), { showHidden: 'after_due_date' }),
  );
  expect(results).toMatchObject({
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
  });
  expect(results.output).toMatch(/^Visible tests: 0 \/ 2\. Another 2 points/);
  expect(results.tests.map(({ visibility }) => visibility)).toEqual([
    'visible',
    'after_due_date',
    'after_due_date',
  ]);
  expect(JSON.stringify(results)).toContain('SECRET');
  expect(shown(results)).not.toContain('SECRET');
});

test('no format passes a grader error off as a score, or shows its reason', () => {
  const result = ungraded(rubric, 'grader-error', 'SECRET');
  const gradescope = formatGradescope(result, { showHidden: 'visible' });
  for (const output of [
    gradescope,
    formatText(result),
    formatJunit(result),
    formatMarkdown(result),
  ]) {
    expect(output).toMatch(/not your grade.*contact the course staff/);
    expect(output).not.toContain('SECRET');
  }
});

test('the score and the lead come first, Next agrees, and a flood still fits the screen', () => {
  const result = resultWith(Array(200).fill('a line').join('\n'));
  result.leads[0].lines = [{ file: 'p.ts', line: 7 }];
  const lines = formatText(result, { maxLines: 41 }).trimEnd().split('\n');
  expect(lines.length).toBeLessThanOrEqual(41);
  expect([lines[0], lines[2], lines.at(-1)]).toEqual([
    'Score: 0 / 4',
    'P (p.ts): 0 / 4. Start here: R1, at p.ts:7.',
    'Next: check p.ts, line 7, against R1.',
  ]);
});

test('unwritten code reads "to do"', () => {
  const toDo = {
    status: 'failed',
    feedback: {
      summary: 'Not written yet.',
      notStarted: true,
      location: { file: 'p.ts', line: 4 },
    },
  };
  const text = formatText(score(rubric, { testvisible: { status: 'passed' }, testhidden: toDo }), {
    all: true,
  });
  expect(text).toMatch(/1 test passes, 1 to do[^]*Next: write the TODO in p.ts, line 4/);
  expect(text).not.toContain('FAIL');
});

test('no format shows a student what is for staff', () => {
  const result = { ...resultWith('open'), review: [{ kind: 'repair', message: 'FOR STAFF' }] };
  const outputs = [
    formatText(result, { all: true }),
    formatMarkdown(result),
    formatJunit(result),
    formatAnnotations(result),
    formatGradescope(result, { showHidden: 'visible' }),
  ];
  expect(outputs.map((output) => [output.includes('open'), output.includes('FOR STAFF')])).toEqual(
    Array(5).fill([true, false]),
  );
});

test('at 80 by 24 the score, the example, its line and the next step fit', () => {
  const result = resultWith('A note that takes up room. '.repeat(20));
  result.leads[0].lines = [{ file: 'p.ts', line: 7 }];
  const table = ['A', 'B', 'spoils', 'more'].map((row) => `  ${row}  1 2 3   1 2`).join('\n');
  const lines = [7, 8, 9]
    .map((line) => `  ${line} | code();\n      ${'A remark. '.repeat(12)}`)
    .join('\n');
  result.leads[0].message = `${'The example. '.repeat(14)}\n\n${table}\n\n${lines}`;
  const text = formatText(result, {
    maxLines: 23,
    columns: 80,
    news: 'Progress. '.repeat(14),
    howToSeeAll: '--all',
  });
  const rows = text.trimEnd().split('\n');
  expect(rows.length).toBeLessThanOrEqual(23);
  expect(rows.filter(({ length }) => length > 80)).toEqual([]);
  expect(text).toMatch(
    /^Score: 0[^]*Progress[^]*The example[^]*spoils {2}1 2 3 {3}1 2[^]*7 \| code[^]*\nNext: /,
  );
});

test('the list of every test says each thing once, and what a repair made of a failure', () => {
  const slips = [3, 8].map((line) => ({ file: 'p.ts', line }));
  const repairs = [{ location: slips[0], slips, edit: '', passed: ['testvisible', 'testhidden'] }];
  const failed = (feedback) => ({
    status: 'failed',
    feedback: { summary: 'THE REASON', ...feedback },
  });
  const result = score(
    {
      ...rubric,
      repairKeeps: 0.7,
      feedback: [{ id: 'p-repair', part: 'p', visibility: 'hidden' }],
    },
    {
      testvisible: failed({}),
      testhidden: failed({}),
      'p-repair': failed({ repairs, notes: [{ kind: 'assumed', message: 'THE NOTE' }] }),
    },
  );
  const text = formatText(result, { all: true });
  expect(text.match(/THE \w+/g)).toEqual(['THE REASON', 'THE NOTE']);
  expect(text).toContain('with two repairs at p.ts:3 and p.ts:8 it would earn 4.\n  You keep 60%');
  expect(text).toContain('Failed, but 1.2 of 2 after two repairs: n');
});
