import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { score, ungraded } from '../results/score';
import { formatAnnotations } from './annotations';
import { formatGradescope } from './gradescope';
import { formatJunit } from './junit';
import { formatMarkdown } from './markdown';
import { plain } from '../support/plain';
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
  const notes = [{ kind: 'place-to-look', message: text, location }];
  return {
    status: 'failed',
    feedback: { summary: text, detail: text, output: text, location, diagnosis, notes },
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
  forAnyText((text) =>
    expect(formatText(resultWith(text))).not.toMatch(/[^\P{Cc}\n\t]|^\s*::|##\[/mu),
  );
});

test('JUnit is well formed, and gives the text back', () => {
  forAnyText((text) => {
    let content = '';
    const parser = new SaxesParser();
    parser.on('text', (piece) => (content += piece));
    parser.write(formatJunit(resultWith(text))).close();
    expect(content).toContain(plain(text).trim());
  });
});

test('Markdown keeps all of it inside fences', () => {
  forAnyText((text) => {
    const outside = formatMarkdown(resultWith(`MARK${text}MARK`)).replace(
      /^(`{3,})text\n[^]*?\n {0,3}\1`*$/gm,
      '',
    );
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
