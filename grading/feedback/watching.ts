// Runs a watched copy of a student's code, which notes what it does.
import type { Inspection } from '../inspect/inspection';
import type { Place } from '../inspect/watched';
import type { Code } from '../run/code';
import type { Notes } from '../sandbox/notes';
import type { Case, Evidence } from './evidence';
import { limitsFor, Trials } from './trials';

export interface Watched {
  code: Code;
  /** The place of each site that the notes name. */
  places: Place[];
}

/** Gives nothing if the code cannot be watched. */
export function watchedCopy(code: Code, inspection: Inspection, file: string): Watched | undefined {
  const { files, places } = inspection.watched();
  const copy = code.edited(files);
  return places.length === 0 || copy.problemWith(file) ? undefined : { code: copy, places };
}

export interface Run {
  /** The statements that ran. */
  ran: Place[];
  /** The return that gave the last answer, if that is a number, a text or a boolean. */
  returned?: Place & { value: unknown };
}

/** What the code does in a case, up to its first wrong answer. */
export function runUpToDifference(evidence: Evidence, target: Case): Run | undefined {
  const watched = watchedCopy(evidence.code, evidence.inspection, evidence.part.file);
  if (!watched) return undefined;
  const { sent, answers } = target.session;
  const count = (target.differsAt ?? sent.length) + 1;
  const session = { ...target.session, sent: sent.slice(0, count), answers };
  const { steps, cpuMs } = limitsFor(evidence)(target);
  const limits = { steps: 2 * steps, cpuMs: 4 * cpuMs };
  const [played = []] = new Trials().run([{ mutant: watched, session, limits, notes: {} }]);
  const notesAt = (index: number): Notes => played.at(index)?.notes ?? {};
  const { ran = {}, returned } = notesAt(-1);
  const places = Object.keys(ran).flatMap((site) => watched.places[Number(site)] ?? []);
  const isFromLastCall = returned && ran[returned.site] !== notesAt(-2).ran?.[returned.site];
  const place = isFromLastCall && !played.at(-1)!.fault && watched.places[returned.site];
  return places.length > 0
    ? { ran: places, returned: place ? { ...place, value: returned.value } : undefined }
    : undefined;
}
