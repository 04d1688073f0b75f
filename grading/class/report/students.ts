import { groupBy } from '../../support/group-by';
import { needsAPerson, titleOf } from '../concern';
import { describeAdjustment } from '../decisions/total';
import { clean } from '../students/table';
import type { ClassRun } from '../write/class-run';
import type { Row } from '../write/row';
import { rulesOf } from './result-summary';
import { type Html, markup, type Value } from './html';
import { bar, panel, chip, studentLink } from './pieces';

interface Column {
  title: string;
  /** These are the column's CSS classes. An `extra` column is left out on a phone. */
  kind: string;
  cellOf(row: Row): Value;
  /** Returns the value to sort by, for a column of numbers. */
  numberOf?(row: Row): number | null | undefined;
}

const SHORT_CELL = 3;

type Flag = [text: string, tone: 'bad' | 'warn' | 'plain', title?: string];

/** The rows stand in a template, since laying out thousands would make the page slow to open. */
export function studentTable(classRun: ClassRun): Html {
  const flagsOf = flagger(classRun);
  const columns = columnsFor(classRun, flagsOf);
  const head = columns.map(
    ({ title, kind }) =>
      markup`<th scope="col" class="${kind}"><span role="button" tabindex="0">${title}</span></th>`,
  );
  const { tests } = classRun.rubric;
  const concerns = groupBy(classRun.concerns, ({ student }) => student);
  const headingsOf = ({ student }: Row): string[] => concerns.get(student.id)?.map(titleOf) ?? [];
  const body = classRun.rows.map((row) => {
    const words = [
      ...wordsOf(row, classRun),
      ...flagsOf(row).map(([text]) => text),
      ...headingsOf(row),
    ];
    const failed = row.failedTests.map((id) => tests.findIndex((test) => test.id === id));
    const cells = columns.map(({ kind, cellOf, numberOf }) => {
      const value = kind.includes('number') && markup` data-value="${numberOf?.(row)}"`;
      return markup`<td class="${kind}"${value}>${cellOf(row)}</td>`;
    });
    return markup`<tr data-words="${words.filter(Boolean).join('\t')}" data-rules="${rulesOf(row.details).join(' ')}" data-failed="${failed.join(' ')}">${cells}</tr>\n`;
  });
  const rules = new Set(tests.flatMap((test) => test.rules));
  const heading = markup`Students <span id="shown" class="quiet" role="status"></span>`;
  const table = markup`<p id="failing" hidden>Those who failed <b></b>. <a href="#view=students">Show everyone</a></p>
<div class="wide"><table data-rules="${[...rules].join(' ')}" data-tests="${JSON.stringify(tests.map(({ id, name }) => [id, name]))}"><thead><tr>${head}</tr></thead>
<tbody></tbody></table></div><template>${body}</template><p><button id="more" hidden></button></p>`;
  return panel('students', 'overview students', heading, table);
}

/**
 * Returns what the search reads, besides the flags: all that the roster says, and the labels in the
 * row.
 */
function wordsOf(row: Row, { rosterHeader, rubric }: ClassRun): (string | false | undefined)[] {
  const { id, name, email, enrolled } = row.student;
  const cells = (enrolled?.lines ?? []).flatMap((line) =>
    line.cells.map((cell, column) => {
      // A short value, such as section B, is found together with its header.
      const text = clean(cell);
      return text !== '' && text.length <= SHORT_CELL
        ? `${clean(rosterHeader[column])} ${text}`
        : text;
    }),
  );
  return [
    ...new Set([id, name, email, ...cells]),
    row.status,
    !row.isFinal && 'so far',
    row.details.notStarted.some((part) => !row.parts[part]) && 'not started',
    ...rulesOf(row.details).map((rule) => rubric.topics?.[rule]),
  ];
}

function flagger({ concerns, similar, rubric }: ClassRun): (row: Row) => Flag[] {
  const inDoubt = new Set(concerns.filter(needsAPerson).map(({ student }) => student));
  const paired = new Set(
    similar.flatMap(({ works, against }) =>
      works.slice(0, against === 'class' ? 2 : 1).flatMap(({ students }) => students),
    ),
  );
  return ({ student, details, late, adjustment, rawScore }) => {
    const flags: (Flag | false | undefined)[] = [
      details.syntaxErrors.length > 0 && ['syntax error', 'bad', details.syntaxErrors[0].message],
      inDoubt.has(student.id) && ['needs a person', 'warn'],
      paired.has(student.id) && ['worth a look', 'warn'],
      details.repaired.length > 0 && ['repaired', 'plain'],
      late && ['late', 'plain'],
      adjustment && [
        'adjusted',
        'plain',
        `Raw score ${rawScore ?? 'none'}, ${describeAdjustment(adjustment, rubric.parts)}`,
      ],
    ];
    return flags.filter((flag) => !!flag);
  };
}

function scoreCell({ score, status, isFinal, maxScore }: Row): Html {
  if (score === null) return chip(status, status === 'missing' ? 'plain' : 'bad');
  return markup`<b>${score}</b>${!isFinal && markup` <small>so far</small>`}${bar(score, maxScore)}`;
}

function columnsFor(classRun: ClassRun, flagsOf: (row: Row) => Flag[]): Column[] {
  const { rubric, rows, handMarked } = classRun;
  const number = (title: string, numberOf: (row: Row) => number | undefined): Column => {
    return { title, kind: 'number extra', cellOf: numberOf, numberOf };
  };
  const name: Column = {
    title: 'Name',
    kind: 'name',
    cellOf: (row) => markup`<bdi>${row.student.name}</bdi>`,
  };
  return [
    { title: 'Student', kind: 'id', cellOf: (row) => studentLink(row.student.id) },
    ...(rows.some((row) => row.student.name) ? [name] : []),
    { title: 'Score', kind: 'number score', cellOf: scoreCell, numberOf: (row) => row.score },
    ...rubric.parts.map(({ id, title }) => ({
      ...number(title, (row) => row.parts[id]),
      cellOf: ({ parts, details }: Row) =>
        !parts[id] && details.notStarted.includes(id)
          ? markup`<small>not started</small>`
          : parts[id],
    })),
    ...Object.keys(handMarked).map((part) =>
      number(part, (row) => row.marks.find((mark) => mark.part === part)?.score),
    ),
    {
      title: 'Found',
      kind: 'found',
      cellOf: (row) => [
        rulesOf(row.details).map((id) => chip(id, 'rule', rubric.topics?.[id])),
        flagsOf(row).map((flag) => chip(...flag)),
      ],
    },
  ];
}
