// Weighs an investigation and any named mistake, and says where a student should look.
// A line is shown only if it made the difference that the story tells of, or an edit there removes it.
import { LIKELIHOOD } from '../inspect/likelihood';
import type { Feedback } from '../results/outcome';
import type { Diagnosis, Lead } from '../results/result';
import type { Files } from '../support/tree';
import type { Candidate } from './edit-search';
import type { Investigation } from './investigation';
import type { Pointer } from './part';

const MAX_RULES = 2;
const MAX_LINES = 3;
const MAX_CODE = 72;
const SAME_AGAIN = 'The same goes for this line.';
/** Each proof compiles and runs a copy of the program. */
const MAX_PROOFS = 4;
/** An edit that only helps in part can do so by chance, unless it mends this many more cases than it breaks. */
const CONVINCING = 3;

const pointersOf = ({ edit }: Candidate): Pointer[] =>
  edit.lines.map((line, index) => ({
    file: edit.file,
    line,
    remark: index === 0 ? edit.remark : SAME_AGAIN,
  }));
const isTrap = ({ edit }: Candidate): boolean => edit.likelihood >= LIKELIHOOD.likely;

/** From the surest evidence to the least sure. */
function pointersFor({ evidence, story, search, isObstacle }: Investigation): Pointer[] {
  const candidates = search.candidates.filter(({ edit }) => !edit.misleads);
  const seen = story.lines ?? [];
  if (isObstacle) {
    const best = candidates.filter(({ misses }) => misses === candidates[0].misses);
    return best.length > 0
      ? (best[0].edit.lines.length > 1 ? [best[0]] : best).flatMap(pointersOf)
      : seen;
  }
  const wasSeen = ({ edit }: Candidate): boolean =>
    seen.some(({ file, line }) => file === edit.file && edit.lines.includes(line));
  const sure = candidates.filter(({ misses, mendsTarget }) => misses === 0 && mendsTarget);
  const trap = sure.find(isTrap);
  if (trap) return pointersOf(trap);
  if (sure.length > 0) return [...sure.filter(wasSeen), ...sure].flatMap(pointersOf);

  const { code, inspection } = evidence;
  const helpful = candidates.filter((each) =>
    isTrap(each) ? each.mended > each.broken : each.mended >= CONVINCING + 2 * each.broken,
  );
  const proven = [...new Set([...helpful.filter(isTrap), ...helpful])]
    .slice(0, MAX_PROOFS)
    .filter(
      ({ edit, mendsTarget }) =>
        story.isMendedBy?.(code.edited(inspection.apply(edit))) ?? mendsTarget,
    );
  const [first] = [...proven.filter(isTrap), ...proven.filter(wasSeen), ...proven];
  if (!first) return seen;
  return isTrap(first)
    ? pointersOf(first)
    : wasSeen(first) || seen.length === 0
      ? [...pointersOf(first), ...seen]
      : [seen[0], ...pointersOf(first), ...seen];
}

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
  const paragraphs = [
    named && !named.actsAsIf.includes(' or as if ')
      ? `${message}\nYour code acts as if ${named.actsAsIf}.`
      : message,
    listed.join('\n'),
  ];
  const shared = rules.filter((rule) => named?.rules.includes(rule));
  return {
    part: part.id,
    rules: [...new Set([...shared, ...rules, ...(named?.rules ?? [])])].slice(0, MAX_RULES),
    title: shown && `"${shown.test.name}"`,
    lines,
    message: paragraphs.filter(Boolean).join('\n\n'),
    ...{ example, comparison, tryIt, progress },
  };
}
