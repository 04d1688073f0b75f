// Reads and checks every input, before anything is graded or written.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../support/errors';
import type { Concern } from './concern';
import { type Download, openDownload } from './download/download';
import { realPathOf } from '../support/paths';
import { guardDownloads, guardInputs } from './folder/guards';
import { STATE } from './folder/layout';
import { lastGradesHave } from './folder/load-state';
import type { OutFolder } from './folder/out-folder';
import { type Inputs, inputsOf, pathsIn } from './folder/remembered';
import type { Sender } from './folder/stored-files';
import { reassignedAttempts } from './folder/reassigned';
import type { KeptAttempt } from './grade/attempts';
import type { ClassGrader } from './grade/grade-class';
import { type Earlier, readEarlier } from './similar/similar';
import type { Decision } from './decisions/decision';
import type { HandMarked } from './decisions/marks';
import { readDecisions } from './decisions/read-decisions';
import { matchStudents, type Student } from './students/match';
import { readRoster, type Roster } from './students/roster';
import { studentFinder } from './decisions/sheet';
import { keyOf } from './students/table';
import { maxScoreOf } from './write/class-run';
import { TAKEN_HEADERS } from './write/csv';
import { chooseGradeColumn, type GradeColumn } from './write/grade-column';

export interface ClassOptions extends Partial<Inputs> {
  out: string;
  /** Each entry names a remembered file, or a student whose kept files should no longer count. */
  forget?: string[];
  /** This lets the scores replace grades that the roster already holds. */
  replaceGrades?: boolean;
}

export interface Prepared {
  inputs: Inputs;
  roster?: Roster;
  column?: GradeColumn;
  students: Student[];
  senders: Sender[];
  /** This maps a student's id to stored attempts that this run has found to be theirs. */
  reassigned: Map<string, KeptAttempt[]>;
  forgotten: string[];
  /** The keys are student ids. */
  decisions: Map<string, Decision[]>;
  earlierTerms: Earlier[];
  concerns: Concern[];
}

/** Each download is added to `opened`, for the caller to close. */
export async function prepare(
  downloads: string[],
  options: ClassOptions,
  { title, rubric, settings }: ClassGrader,
  out: OutFolder,
  opened: Download[],
): Promise<Prepared> {
  const { state, loaded } = out;
  const handMarked = settings.handMarked ?? {};
  const partFiles = rubric.parts.map((part) => part.file);
  checkHandMarked(
    handMarked,
    rubric.parts.map(({ id }) => id),
  );
  if (downloads.length === 0 && loaded.state === undefined) {
    throw new UsageError(`${out.folder} holds no class yet. Name the class's folder or zip.`);
  }
  guardDownloads(out.folder, downloads, loaded.state !== undefined);
  const { inputs, unknown } = inputsOf(out.folder, state, options, options.forget ?? []);
  guardInputs(out.folder, pathsIn(inputs));
  if (loaded.isRebuilt) requireLostInputs(out, inputs, handMarked);

  const roster = inputs.roster === undefined ? undefined : readRoster(inputs.roster);
  const search = {
    title,
    maxScore: maxScoreOf(rubric, handMarked),
    wanted: settings.gradeColumn,
    last: state.column,
  };
  const column = roster && chooseGradeColumn(roster, search);
  const names = new Map(roster?.students.flatMap(({ ids, name }) => ids.map((id) => [id, name])));
  for (const download of new Map(downloads.map((each) => [realPathOf(each), each])).values()) {
    // The instructor's own files may lie in the download, which a link may give another path.
    const skip = [out.folder, ...pathsIn(inputs)].map((file) =>
      path.resolve(download, path.relative(realPathOf(download), realPathOf(file))),
    );
    opened.push(
      await openDownload(download, {
        partFiles,
        title,
        roster,
        skip,
        knownIds: new Set(names.keys()),
        nameOf: (id) => names.get(id),
      }),
    );
  }
  const { students, senders, concerns } = matchStudents(
    opened.flatMap(({ uploads }) => uploads),
    roster,
    {
      title,
      earlier: state.students,
      senders: state.senders,
      keepsEarlier: downloads.length === 0 || (loaded.isRebuilt === true && roster === undefined),
    },
  );

  // A line about somebody who has left the class is no mistake.
  const ids = new Set(students.map(({ id }) => id));
  const left = [...state.students, ...state.former].filter(({ id }) => !ids.has(id));
  const named = { students, left: left.map(({ id, name = '', email }) => ({ id, name, email })) };
  const parts = { tested: rubric.parts, handMarked, dropped: settings.dropParts };
  const decided = readDecisions(inputs, parts, named);
  const forgotten = unknown.map((typed) => {
    const student = studentFinder(students)(typed);
    if (typeof student !== 'string') return student.id;
    throw new UsageError(
      `--forget takes a file that an earlier run named, or an id from grades.csv, and "${typed}" is neither.`,
    );
  });
  return {
    inputs,
    roster,
    column,
    students,
    senders,
    reassigned: reassignedAttempts(students, out.folder, state),
    forgotten,
    decisions: decided.decisions,
    earlierTerms: await readEarlier(inputs.compare, partFiles),
    concerns: [concerns, ...opened.map((each) => each.concerns), decided.concerns].flat(),
  };
}

function checkHandMarked(handMarked: HandMarked, parts: string[]): void {
  const taken = [...TAKEN_HEADERS, ...parts, ''].map(keyOf);
  for (const part of Object.keys(handMarked)) {
    if (taken.includes(keyOf(part))) {
      throw new UsageError(
        `Correct "handMarked" in the settings: "${part}" is the name of another column.`,
      );
    }
    taken.push(keyOf(part));
  }
}

/**
 * A folder that has lost its state no longer knows its sheets. This throws, so that scores do not
 * change unnoticed.
 */
function requireLostInputs(
  { folder, state }: OutFolder,
  inputs: Inputs,
  handMarked: HandMarked,
): void {
  const flags = [
    inputs.roster === undefined && fs.existsSync(path.join(folder, 'gradebook.csv')) && '--roster',
    inputs.settings === undefined && state.rules !== undefined && '--settings',
    inputs.adjustments.length === 0 &&
      lastGradesHave(folder, ['points_added', 'override', 'parts_set']) &&
      '--adjustments',
    // Marks that were saved from the report come with --adjustments.
    inputs.marks.length + inputs.adjustments.length === 0 &&
      lastGradesHave(folder, Object.keys(handMarked)) &&
      '--marks',
  ].filter(Boolean);
  if (flags.length === 0) return;
  throw new UsageError(
    `${path.join(folder, STATE)} is damaged or gone, so the files that the last grades came from are no longer known. ` +
      `Run the same command with every ${flags.join(' and ')} file named again, and the state will be restored.`,
  );
}
