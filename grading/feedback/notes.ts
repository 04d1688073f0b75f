// These notes are worth knowing about a file, and have no points.
import { typeErrors } from '../compile/type-check';
import type { Feedback } from '../results/outcome';
import { showLocation } from '../results/result';
import type { Code } from '../run/code';
import { exportsUsedIn } from '../run/exports-used';
import type { RecordedTest } from '../run/recording';
import type { FaultKind } from '../sandbox/protocol';

type Notes = NonNullable<Feedback['notes']>;

const MAX_TYPE_ERRORS = 10;
const MAX_PASSED_OVER = 3;

const WHY: Partial<Record<FaultKind, string>> = {
  exit: 'it ends the program',
  unavailable: 'it needs input, or something else that grading does not have',
  threw: 'it needs the result of an earlier line that was passed over',
};

const distinct = (notes: Notes): Notes => [
  ...new Map(notes.map((note) => [note.message, note])).values(),
];

export function typeNotes({ files, environment }: Code, entries: string[]): Notes {
  const usable = Object.fromEntries(
    Object.entries(files).filter(([, text]) => !environment.compiler.gaveUpOn(text)),
  );
  const present = entries.filter((file) => Object.hasOwn(usable, file));
  const errors = present.length > 0 ? typeErrors(present, usable, environment.provided) : [];
  const notes = errors.map(({ message, location }) => ({
    kind: 'type-error' as const,
    message: `Type error at ${showLocation(location)}: ${message}`,
    location,
  }));
  return distinct(notes).slice(0, MAX_TYPE_ERRORS);
}

/** The sandbox lets a default export stand for a named one, but a student's own tools will not. */
function defaultExportNotes(code: Code, file: string, tests: RecordedTest[]): Notes {
  if (!/\b(export|as)\s+default\b/.test(code.files[file])) return [];
  const wanted = exportsUsedIn({ tests }, file);
  if (wanted.includes('default')) return [];
  const { value: name } = code.use(file, (exports: Record<string, unknown>) =>
    wanted.find((each) => !(each in exports) && exports[each] !== undefined),
  );
  if (name === undefined) return [];
  const message =
    `${file} has a default export, which was accepted as ${name}. ` +
    `An import of { ${name} } finds it only if you export it by that name, without the word "default".`;
  return [{ kind: 'assumed', message }];
}

/** These notes say what was assumed or passed over as the part's file was imported. */
export function importNotes(code: Code, file: string, tests: RecordedTest[]): Notes {
  if (code.problemWith(file)) return [];
  const runner = code.runnerFor(file);
  const firstAnswers = tests.flatMap(
    ({ sessions = [] }) => (sessions[0] && runner.answersTo(sessions[0])?.[0]) ?? [],
  );
  const passedOver =
    firstAnswers.find((answer) => Array.isArray(answer.passedOver))?.passedOver ?? [];
  const notes = passedOver.flatMap(({ why, ...place }) => {
    const location = 'stack' in place ? code.program.locate(`${place.stack}`) : place;
    if (!location) return [];
    const message = `The statement at ${showLocation(location)} was passed over, because ${WHY[why] ?? 'it never ends'}.`;
    return [{ kind: 'assumed' as const, message, location }];
  });
  return [...distinct(notes).slice(0, MAX_PASSED_OVER), ...defaultExportNotes(code, file, tests)];
}
