import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { printable } from '../support/printable';
import { type Kind, pathFor } from './folder/layout';
import { loadState } from './folder/load-state';
import { readKept, readResult, readText } from './folder/stored-files';
import { describeMove, describeTests } from './grade/stored';
import { choiceAmong } from './grade/choice';
import { studentFinder } from './decisions/sheet';

/**
 * Shows a student's feedback, the notes for staff and the graded files. It can also copy the files
 * to `copyTo`.
 */
export function appealOf(folder: string, typed: string, copyTo?: string): string {
  const { state } = loadState(folder);
  if (state === undefined) {
    throw new UsageError(`${folder} holds no graded class. Name the --out folder of "war class".`);
  }
  const everyone = [...state.students, ...state.former];
  const found = studentFinder(everyone.map((known) => ({ ...known, name: known.name ?? '' })))(
    typed,
  );
  if (typeof found === 'string') throw new UsageError(`The command ${found}.`);
  const known = everyone.find(({ id }) => id === found.id)!;
  const fileOf = (kind: Kind): string =>
    path.join(folder, pathFor(kind, known.file, state.former.includes(known)));
  const result = readResult(fileOf('results'));
  const feedback = readText(fileOf('feedback'));
  if (typeof result !== 'object' || feedback === undefined) {
    throw new UsageError(
      `The result of ${known.id} is damaged or gone. Run "war class" again to restore it.`,
    );
  }

  const kept = readKept(fileOf('kept'));
  const attempts = typeof kept === 'object' ? kept.attempts : [];
  const choice = choiceAmong(
    attempts,
    result.parts.map(({ file }) => file),
  );
  const files = Object.entries(choice.submission?.files ?? {});
  const forStaff = [
    ...(result.reason ? [result.reason] : []),
    ...attempts.map(
      ({ label, download, late }) =>
        `Sent as ${label}, in "${path.basename(download)}"${late ? ', late' : ''}.`,
    ),
    ...result.review.map(({ kind, message }) => `Review (${kind}): ${message}`),
    ...result.changes.map((change) =>
      [`Run ${change.run}: ${describeMove(change)}`, change.reason, describeTests(change.tests)]
        .filter(Boolean)
        .join('. '),
    ),
    ...(result.status === 'graded' && files.length === 0
      ? ['This folder lacks their files. Run "war class" with their download to add them.']
      : []),
    ...(copyTo !== undefined && files.length > 0
      ? [`The files are in ${copy(files, copyTo)}.`]
      : []),
  ];
  const rivals = (choice.fault?.rivals ?? []).map(({ path, text }) => [
    `${path} (not graded)`,
    text,
  ]);
  const sections = [
    ['What the student was told', feedback.trimEnd()],
    ['For staff only', forStaff.join('\n') || 'Nothing.'],
    ...[...files, ...rivals].map(([name, text]) => [name, numbered(text)]),
  ];
  return printable(
    sections.map(([heading, body]) => `===== ${heading} =====\n\n${body}`).join('\n\n'),
  );
}

function numbered(text: string): string {
  return text
    .trimEnd()
    .split('\n')
    .map((line, i) => `${String(i + 1).padStart(4)}  ${line}`.trimEnd())
    .join('\n');
}

/** Copies the files and returns the parts' folder, which is a subfolder if they import from `../`. */
function copy(files: [string, string][], folder: string): string {
  if (
    fs.existsSync(folder) &&
    !(fs.statSync(folder).isDirectory() && fs.readdirSync(folder).length === 0)
  ) {
    throw new UsageError(`${folder} is in use. Give --files a new or empty folder.`);
  }
  const climbs = Math.max(
    ...files.map(([name]) => name.split('/').filter((step) => step === '..').length),
  );
  const home = path.join(folder, ...Array<string>(climbs).fill('work'));
  for (const [name, text] of files) writeAtomically(path.join(home, name), text);
  return home;
}
