// This weighs an investigation and any named mistake, and says where a student should look. A line
// is shown only if it made the difference that the story tells of, or an edit there removes it.
import { isTrap } from '../inspect/likelihood';
import type { Feedback } from '../results/outcome';
import type { Diagnosis, Lead } from '../results/result';
import { memoize } from '../support/memoize';
import type { Files } from '../support/tree';
import type { Investigation } from './investigation';
import type { Pointer } from './part';
import { type Candidate, isConvincing, isFlawless } from './scorer';

const MAX_RULES = 2;
const MAX_LINES = 3;
/** With its number in front, a line then fits a terminal of 80 columns. */
const MAX_CODE = 70;
const SAME_AGAIN = 'The same goes for this line.';
/** Each proof compiles and runs a copy of the program. */
const MAX_PROOFS = 3;
/** An edit that mends this many cases, and breaks none, needs no other proof. */
const BEYOND_CHANCE = 10;

function pointersOf({ edit: { file, lines, remark, seeAlso } }: Candidate): Pointer[] {
  const own = lines.map((line, index) => ({
    file,
    line,
    remark: index === 0 ? remark : SAME_AGAIN,
  }));
  return seeAlso ? [...own, { file, ...seeAlso }] : own;
}

/** Several edits may get past an obstacle equally well, such as a brace on one line or the next. */
function pointersAtObstacle([best, ...others]: Candidate[]): Pointer[] {
  const isAsGood = ({ misses, edit }: Candidate): boolean =>
    misses === best.misses && edit.likelihood === best.edit.likelihood;
  return [best, ...others.filter(isAsGood)].flatMap(pointersOf);
}

function removesDifference(
  { edit, mendsTarget }: Candidate,
  { evidence, story }: Investigation,
): boolean {
  const { code, inspection } = evidence;
  return story.isMendedBy?.(code.edited(inspection.apply(edit))) ?? !!mendsTarget;
}

/**
 * An edit that leaves other bugs behind has to remove the very difference that the story tells of.
 */
function provenAmong(candidates: Candidate[], found: Investigation): Candidate | undefined {
  const traps = candidates.filter(({ edit }) => isTrap(edit));
  const others = candidates.filter(
    (each) =>
      !traps.includes(each) && !each.edit.mayHideBug && isConvincing(each) && each.broken === 0,
  );
  return [...traps, ...others].slice(0, MAX_PROOFS).find((each) => removesDifference(each, found));
}

/** The lines come in the order of their evidence, the surest first. */
const pointersFor = memoize((found: Investigation): Pointer[] => {
  const candidates = found.search.candidates.filter(({ edit }) => !edit.misleads);
  const seen = found.story.lines ?? [];
  if (candidates.length === 0) return seen;
  if (found.isObstacle) return pointersAtObstacle(candidates);
  const flawless = candidates.filter(isFlawless);
  const sure = flawless.filter(
    (each) => each.mended >= BEYOND_CHANCE || removesDifference(each, found),
  );
  if (sure.length > 0) return sure.flatMap(pointersOf);
  const proven = flawless.length > 0 ? undefined : provenAmong(candidates, found);
  if (!proven) return seen;
  return isTrap(proven.edit) ? pointersOf(proven) : [...pointersOf(proven), ...seen];
});

function quoted(pointers: Pointer[], files: Files): Lead['lines'] {
  const distinct = pointers.filter(
    ({ file, line }, index) =>
      pointers.findIndex((each) => each.file === file && each.line === line) === index,
  );
  return distinct.slice(0, MAX_LINES).map(({ file, line, remark }) => {
    const code = (files[file]?.split('\n')[line - 1] ?? '').trim();
    return {
      file,
      line,
      code: code.length > MAX_CODE ? `${code.slice(0, MAX_CODE)}…` : code,
      remark,
    };
  });
}

/** Lines with one remark share it. */
function showLine(
  { file, line, code, remark }: Lead['lines'][0],
  usual: string,
  next?: Lead['lines'][0],
): string {
  const place = file === usual ? `${line}`.padStart(3) : `${file}:${line}`;
  const said =
    remark && remark !== next?.remark ? `\n${' '.repeat(place.length + 3)}${remark}` : '';
  return `${place} | ${code}${said}`;
}

export function leadFrom(
  found: Investigation,
  diagnosis?: Diagnosis,
): NonNullable<Feedback['leads']>[0] {
  const { part, code } = found.evidence;
  const { rules, message, example, comparison, tryIt, progress, shown } = found.story;
  // A known mistake is named only if it is about the same rule, so that the lead tells one story.
  const isSameStory = rules.length === 0 || diagnosis?.rules.some((rule) => rules.includes(rule));
  const named = isSameStory && !found.isObstacle && !found.story.isToDo ? diagnosis : undefined;
  const lines = quoted(pointersFor(found), code.files);
  const listed = lines
    .map((line) => (line.remark && message.includes(line.remark) ? { ...line, remark: '' } : line))
    .map((line, index, all) => showLine(line, part.file, all[index + 1]));
  const [first, ...rest] = message.split('\n\n');
  const isOneMistake = named && !named.actsAsIf.includes(' or as if ');
  const opening = isOneMistake ? `${first}\nYour code acts as if ${named.actsAsIf}.` : first;
  const paragraphs = [opening, ...rest, listed.join('\n')];
  const shared = rules.filter((rule) => named?.rules.includes(rule));
  return {
    part: part.id,
    rules: [...new Set([...shared, ...rules, ...(named?.rules ?? [])])].slice(0, MAX_RULES),
    title: found.story.title ?? (shown && `"${shown.test.name}"`),
    lines,
    message: paragraphs.filter(Boolean).join('\n\n'),
    ...{ example, comparison, tryIt, progress },
  };
}
