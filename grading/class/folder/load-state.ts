import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { LATER_OUTPUTS, SPARE_STATE, STATE } from './layout';
import { DAMAGED, emptyState, readResult, readState, readText, type State } from './stored-files';

export interface Loaded {
  /** The state is absent for a folder that no run has written to. */
  state?: State;
  /** This says which file was damaged, and what was done about it. */
  damage?: { file: string; message: string };
  /** The state was rebuilt from results/, so the roster and the sheets are no longer known. */
  isRebuilt?: boolean;
}

/** Reads the state that the last run left. Nothing is written. */
export function loadState(folder: string): Loaded {
  const state = readState(path.join(folder, STATE));
  if (typeof state === 'object') return { state };
  const fault = `${STATE} was ${state === DAMAGED ? 'damaged' : 'gone'}`;
  const spare = readState(path.join(folder, SPARE_STATE));
  if (typeof spare === 'object') {
    const message = `${fault}, and was restored from ${SPARE_STATE}. Nothing was lost.`;
    return { state: spare, damage: { file: STATE, message } };
  }
  const rebuilt = rebuild(folder);
  if (rebuilt === undefined) return {};
  const message =
    `${fault}, and was made again from results/. Every score and its history is kept. It no longer ` +
    'knows the --roster, --settings, --adjustments, --marks and --compare of earlier runs, so name any that ' +
    'this run lacks. Nor does it know which grades it exported, so a regrade may need --replace-grades.';
  return { state: rebuilt, damage: { file: STATE, message }, isRebuilt: true };
}

function rebuild(folder: string): State | undefined {
  const state = emptyState();
  const results = path.join(folder, 'results');
  const isFolder = fs.statSync(results, { throwIfNoEntry: false })?.isDirectory();
  for (const name of isFolder ? fs.readdirSync(results) : []) {
    const result = name.endsWith('.json') ? readResult(path.join(results, name)) : undefined;
    if (typeof result !== 'object') continue;
    state.students.push({ id: result.student, file: name.slice(0, -'.json'.length), exported: [] });
    state.runs = Math.max(1, state.runs, ...result.changes.map(({ run }) => run));
    state.rules ??= result.basis?.settings.rules;
    if (result.basis) state.written = [...LATER_OUTPUTS];
  }
  return state.students.length > 0 ? state : undefined;
}

/** Tells whether the last grades.csv has anything under these headers. */
export function lastGradesHave(folder: string, headers: string[]): boolean {
  const text = readText(path.join(folder, 'grades.csv')) ?? '';
  const rows = parse<Record<string, string>>(text, {
    columns: true,
    bom: true,
    skip_records_with_error: true,
  });
  return rows.some((row) => headers.some((header) => row[header]));
}
