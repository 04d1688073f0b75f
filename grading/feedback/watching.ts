// This runs a watched copy of a student's code, which notes what it does.
import type { Inspection } from '../inspect/inspection';
import type { Place } from '../inspect/watched';
import { showLocation } from '../results/result';
import type { Code } from '../run/code';
import type { Notes } from '../sandbox/notes';
import type { Case, Evidence } from './evidence';
import { isCostly, limitsFor, Trials } from './trials';

export interface Watched {
  code: Code;
  /** This is the place of each site that the notes name. */
  places: Place[];
}

/** This gives nothing if the code cannot be watched. */
export function watchedCopy(code: Code, inspection: Inspection, file: string): Watched | undefined {
  const { files, places } = inspection.watched();
  const copy = code.edited(files);
  return places.length === 0 || copy.problemWith(file) ? undefined : { code: copy, places };
}

const RIGHT_CASES_COMPARED = 10;

export interface Run {
  watched: Watched;
  /** These are the statements that ran. */
  ran: Place[];
  /** This is the return that gave the last answer, if that is a number, a text or a boolean. */
  returned?: Place & { value: unknown };
}

/** This tells what the code does in a case, up to its first wrong answer. */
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
    ? { watched, ran: places, returned: place ? { ...place, value: returned.value } : undefined }
    : undefined;
}

/**
 * This gives the lines that ran in the wrong case, and in none of a sample of the cases that are
 * right.
 */
export function linesOnlyIn({ watched, ran }: Run, evidence: Evidence): Place[] {
  const quick = evidence.right.filter((each) => !isCostly(each));
  const stride = Math.ceil(quick.length / RIGHT_CASES_COMPARED);
  const limitsOf = limitsFor(evidence);
  const trials = quick
    .filter((_, index) => index % stride === 0)
    .map((each) => ({ mutant: watched, session: each.session, limits: limitsOf(each), notes: {} }));
  const sites = new Trials()
    .run(trials)
    .flatMap((answers) => Object.keys((answers?.at(-1)?.notes as Notes | undefined)?.ran ?? {}));
  const elsewhere = new Set(
    sites.flatMap((site) => watched.places[Number(site)] ?? []).map(showLocation),
  );
  return elsewhere.size > 0 ? ran.filter((place) => !elsewhere.has(showLocation(place))) : [];
}
