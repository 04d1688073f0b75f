// Writes one student's page, which shows the leads beside their code.
import { whyNoScore } from '../../formats/failures';
import type { Lead } from '../../results/result';
import type { Files } from '../../support/tree';
import type { Graded } from '../grade/grade-class';
import { describeMove, describeTests } from '../grade/stored';
import { describeAdjustment } from '../decisions/total';
import { type ResultSummary, summarize } from './result-summary';
import { type Html, markup, pack } from './html';
import { bar, codeFile } from './pieces';
import { reviewItems } from './reviews';
import { facts, leadPanels, leadsOf, partPanels } from './student-result';

/** The report holds this many characters of one student's code. */
const MAX_CODE_CHARACTERS = 300_000;

export interface Details extends ResultSummary {
  /** This is the student's page, compressed. */
  page: string;
}

export function packDetails(graded: Graded, starter: Files): Details {
  const summary = summarize(graded.result);
  return { ...summary, page: pack(pageOf(graded, summary, starter)) };
}

function pageOf(graded: Graded, summary: ResultSummary, starter: Files): Html {
  const { student, result, total } = graded;
  const leads = leadsOf(result, summary);
  const known = [student.name && student.id, student.email !== student.id && student.email];
  const score =
    total.score === null
      ? markup`<b>${result.status}</b>`
      : markup`<b>${total.score}</b> / ${total.maxScore}${!total.isFinal && ' so far'}`;
  const lines = leads.flatMap((lead) => lead.lines);
  const places = lines.length > 0 ? lines : result.tests.flatMap(({ location }) => location ?? []);
  const edits = result.review.flatMap((review) => review.edits ?? []);
  const files = filesOf(graded, starter).map(([name, text]) => {
    const marked = places.filter(({ file }) => file === name).map(({ line }) => line);
    return codeFile(
      name,
      text,
      [...new Set(marked)],
      edits.filter(({ file }) => file === name),
    );
  });
  const [firstLead, ...otherLeads] = leadPanels(leads);
  return markup`<header class="panel who">
<div><h2 tabindex="-1"><bdi>${student.name || student.id}</bdi></h2>
<p class="quiet">${known.filter(Boolean).join(' · ')}</p></div>
${meters(graded)}<p class="score">${score}</p></header>
<div class="beside"><div class="findings">
${firstLead}<ul class="staff">${reviewItems(graded)}</ul>
${history(graded)}${otherLeads}${result.status === 'graded' && partPanels(result)}</div>
${files.length > 0 && markup`<div class="panel files" data-first="${firstFile(graded, leads)}">${files}</div>`}</div>
${rivals(graded)}`;
}

/** Chooses the file of the first lead or, without a lead, of the part that most needs reading. */
function firstFile({ result, files }: Graded, [lead]: Lead[]): string | undefined {
  const sent = result.parts.filter(({ file }) => Object.hasOwn(files, file));
  const part =
    sent.find(({ id }) => id === (lead ?? result.review[0])?.part) ??
    sent.find(({ score, maxScore, notStarted }) => score < maxScore && !notStarted) ??
    sent.find(({ notStarted }) => !notStarted);
  return lead?.lines[0]?.file ?? part?.file;
}

function meters({ result, total }: Graded): Html {
  const parts = [
    ...(result.status === 'graded' ? result.parts : []).map((part) => ({
      ...part,
      score: total.adjustment?.parts[part.id] ?? part.score,
    })),
    ...total.marks.map((mark) => ({ ...mark, title: mark.part })),
  ];
  return markup`<dl class="meters">${parts.map(
    ({ title, score, maxScore }) =>
      markup`<div><dt>${title}</dt><dd>${score ?? 'unmarked'} / ${maxScore}${bar(score ?? 0, maxScore)}</dd></div>`,
  )}</dl>`;
}

function history({ student, result, total, origin }: Graded): Html {
  const { adjustment, comments } = total;
  const lines = [
    result.status !== 'graded' && `The student is told: ${whyNoScore(result)}`,
    adjustment &&
      `Raw score ${result.score ?? 'none'}, ${describeAdjustment(adjustment, result.parts)}. ${adjustment.reason}`,
    ...comments,
    ...result.changes.map(
      (change) => `Run ${change.run}: ${describeMove(change)}. ${describeTests(change.tests)}`,
    ),
    ...result.notes.filter(({ part }) => part === undefined).map(({ message }) => message),
  ].filter((line) => !!line) as string[];
  // An upload can bear a teammate's name, so the style sheet leaves it out of a printout.
  const label = origin?.label;
  return markup`${lines.length > 0 && markup`<section class="panel">${facts(lines)}</section>`}
${label && label !== student.id && markup`<p class="quiet sent">Sent as ${label}.</p>`}`;
}

/** The parts' files come first. The provided ones are left out. */
function filesOf({ result, files }: Graded, starter: Files): [string, string][] {
  const parts = result.parts.map(({ file }) => file);
  const others = Object.keys(files).filter(
    (file) => !parts.includes(file) && !Object.hasOwn(starter, file),
  );
  let charactersLeft = MAX_CODE_CHARACTERS;
  return [...parts.filter((file) => Object.hasOwn(files, file)), ...others].map((file) => {
    const text = charactersLeft > 0 ? files[file] : '… (left out, for its size)';
    charactersLeft -= text.length;
    return [file, text];
  });
}

function rivals(graded: Graded): Html | false {
  const files = graded.rivals.map(({ path, text }, i, all) => {
    // The lines that the next file lacks are marked.
    const theirs = new Set(all[(i + 1) % all.length].text.split('\n').map((line) => line.trim()));
    const own = text.split('\n').flatMap((line, n) => (theirs.has(line.trim()) ? [] : n + 1));
    return codeFile(path, text, own);
  });
  return (
    files.length > 0 &&
    markup`<section class="panel" id="rivals"><h3>Files that could each be the one to grade</h3>
<p class="quiet">The lines that differ are marked.</p><div class="sides">${files}</div></section>`
  );
}
