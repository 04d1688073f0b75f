import { describeAdjustment } from '../students/adjustments';
import type { ClassRun } from '../write/class-run';
import { lateWord, type Row } from '../write/row';
import { type Html, markup } from './html';
import { opener } from './overview';

interface Column {
  title: string;
  isNumber?: boolean;
  cellOf(row: Row): Html | string | number | null | undefined;
}

export function studentTable(classRun: ClassRun): Html {
  const columns = columnsFor(classRun);
  const align = ({ isNumber }: Column): Html | false => !!isNumber && markup` class="number"`;
  const head = columns.map(
    (column) => markup`<th scope="col"${align(column)}><button>${column.title}</button></th>`,
  );
  const body = classRun.rows.map(
    (row) =>
      markup`<tr data-status="${row.status}">${columns.map(
        (column) => markup`<td${align(column)}>${column.cellOf(row)}</td>`,
      )}</tr>\n`,
  );
  return markup`<section id="students"><h2>Students</h2>
<p><label>Search <input type="search" id="search" placeholder="id, name, status or rule"></label>
<span id="shown" class="quiet" role="status"></span> <button id="more" hidden></button></p>
<div class="scroll" tabindex="-1">
<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div></section>`;
}

/** A column that is empty for the whole class is left out. */
function columnsFor({ rubric, rows }: ClassRun): Column[] {
  const hasAdjustments = rows.some((row) => row.adjustment);
  const columns: Column[] = [
    { title: 'Student', cellOf: (row) => opener(row.student.id) },
    { title: 'Name', cellOf: (row) => row.student.name },
    { title: 'Status', cellOf: (row) => markup`<span class="status">${row.status}</span>` },
    { title: 'Score', isNumber: true, cellOf: (row) => row.score },
    { title: 'Raw score', isNumber: true, cellOf: (row) => (hasAdjustments ? row.rawScore : null) },
    { title: 'Adjustment', cellOf: (row) => row.adjustment && describeAdjustment(row.adjustment) },
    ...rubric.parts.map(({ id, title }): Column => {
      return { title, isNumber: true, cellOf: (row) => row.parts[id] };
    }),
    { title: 'Late', cellOf: lateWord },
    {
      title: 'Rules broken',
      cellOf: (row) => [...new Set(row.diagnosis.flatMap(({ rules }) => rules))].join(' '),
    },
  ];
  return columns.filter((column) => rows.some((row) => (column.cellOf(row) ?? '') !== ''));
}
