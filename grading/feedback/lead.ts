// Weighs an investigation and any named mistake, and says where a student should look.
import { LIKELIHOOD } from '../inspect/likelihood';
import type { Pointer } from '../inspect/side-effects';
import type { Feedback } from '../results/outcome';
import type { Diagnosis, Lead } from '../results/result';
import type { Files } from '../support/tree';
import type { Candidate } from './edit-search';
import type { Investigation } from './investigation';

const MAX_RULES = 2;
const MAX_LINES = 3;
const MAX_CODE = 110;
/** An edit that only helps in part can do so by chance, unless it mends this many cases. */
const CONVINCING = 6;

const pointersOf = ({ edit }: Candidate): Pointer[] =>
  edit.lines.map((line) => ({ file: edit.file, line, remark: edit.remark }));

/** From the surest evidence to the least sure. */
function pointersFor({ story, test, search: { candidates } }: Investigation): Pointer[] {
  const sure = candidates.filter(({ misses }) => misses === 0);
  const trap = sure.find(({ edit }) => edit.likelihood > LIKELIHOOD.likely);
  if (sure.length > 0) return (trap ? [trap] : sure).flatMap(pointersOf);
  const helpful = candidates.filter(({ edit, mended, misses }) =>
    edit.likelihood >= LIKELIHOOD.likely - 0.5
      ? mended >= 2
      : mended >= CONVINCING && mended > misses,
  );
  const { location, cause } = test.feedback;
  return [
    ...helpful.slice(0, 2).flatMap(pointersOf),
    ...(story.lines ?? []),
    ...(location && cause !== 'stopped' ? [{ ...location, remark: '' }] : []),
  ];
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
  named?: Diagnosis,
): NonNullable<Feedback['leads']>[0] {
  const { part, code, unusable } = found.evidence;
  const { rules, message, example, comparison, tryIt } = found.story;
  const lines = quoted(pointersFor(found), code.files);
  const shown = lines.map((line, index) => showLine(line, part.file, lines[index + 1]));
  const paragraphs = [
    message,
    named && `Your code acts as if ${named.actsAsIf}.`,
    shown.join('\n'),
  ];
  return {
    part: part.id,
    rules: [...new Set([...(named?.rules ?? []), ...rules])].slice(0, MAX_RULES),
    title: unusable ? undefined : `"${found.test.name}"`,
    lines,
    message: paragraphs.filter(Boolean).join('\n\n'),
    ...{ example, comparison, tryIt },
  };
}
