// These checks follow a part's tests: its cap, diagnosis, lead and repair, and any doubts for
// staff. None has points of its own. Each one's outcome is "failed" when it has something to say.
import type { Feedback, Outcome, Outcomes, Repair } from '../results/outcome';
import { couldRepairRaise, repairCheckOf } from '../results/repair';
import type { Rubric, Visibility } from '../results/rubric';
import type { Code } from '../run/code';
import type { RecordedTest, Suite } from '../run/recording';
import { SandboxFailure } from '../sandbox/sandbox';
import { messageOf } from '../support/errors';
import { memoize } from '../support/memoize';
import { diagnose, fitsVisibleTests, type MistakeRecord } from './diagnosis';
import { isAttempt, luck, SEARCH_CUT_SHORT, slowness, unavailable } from './doubts';
import { type Evidence, gather, inspectionOf } from './evidence';
import { mistakeInImportedPart } from './imported-part';
import { firstWrong, investigate, type Investigation } from './investigation';
import { leadFrom } from './lead';
import { importNotes } from './notes';
import type { Context, ProgramPart } from './part';
import { findRepairs } from './repair';

export interface FollowUp extends Context {
  suite: Suite;
  /** The rubric has the course's points. */
  rubric: Rubric;
  /**
   * This gives the known mistakes of a part, as they do on the tests that a visibility draws on.
   */
  knownMistakes(
    part: string,
    visibility: Visibility,
    /**
     * This chooses mistakes by how they do on the visible tests, which spares work on the others.
     */
    isWanted?: (onVisibleTests: MistakeRecord) => boolean,
  ): Promise<MistakeRecord[]>;
  /**
   * This says what only the staff's grader knows of a part. Without it there is no repair, and
   * there are no doubts.
   */
  staff?(part: ProgramPart): { skeleton: string; isRandom: boolean };
}

type Said = Omit<Feedback, 'summary'> | undefined;

export function checksOf(part: string, isStaffs: boolean): Rubric['feedback'] {
  const at = (visibility: Visibility, ...names: string[]): Rubric['feedback'] =>
    names.map((name) => ({ id: `${part}-${name}`, part, visibility }));
  return [
    ...at('visible', 'imports', 'cap', 'visible-diagnosis', 'visible-leads'),
    ...(isStaffs
      ? at('hidden', 'hidden-diagnosis', 'hidden-leads', 'repair', 'doubts', 'bars')
      : []),
  ];
}

/**
 * A fault in a check spoils that check alone. `score` decides which of those could have moved a
 * mark.
 */
export async function outcomeOfCheck(check: () => Said | Promise<Said>): Promise<Outcome> {
  try {
    const said = await check();
    return said
      ? { status: 'failed', feedback: { summary: 'See the result.', ...said } }
      : { status: 'passed' };
  } catch (error) {
    if (error instanceof SandboxFailure) throw error;
    return { status: 'error', reason: (error as Error).stack ?? messageOf(error) };
  }
}

/** These are the investigations of a submission's failing parts so far, by their files. */
const investigationsOf = memoize<Code, Map<string, Investigation | undefined>>(() => new Map());

async function investigatePart(evidence: Evidence): Promise<Investigation | undefined> {
  const { code, part } = evidence;
  const earlier = investigationsOf(code);
  const imported = code.program.filesOf(part.file).flatMap((file) => earlier.get(file) ?? []);
  const shown = firstWrong(evidence);
  const found =
    (shown && mistakeInImportedPart(evidence, shown, imported)) ?? (await investigate(evidence));
  earlier.set(part.file, found);
  return found;
}

/** `tests` are the part's, and `outcomes` are theirs. This gives the outcomes of the checks. */
export async function followUp(
  given: FollowUp,
  part: ProgramPart,
  tests: RecordedTest[],
  code: Code,
  outcomes: Outcomes,
): Promise<Outcomes> {
  const staff = given.staff?.(part);
  const checks: Outcomes = Object.fromEntries(
    checksOf(part.id, !!staff).map(({ id }) => [id, { status: 'passed' }]),
  );
  const check = async (name: string, say: () => Said | Promise<Said>): Promise<void> =>
    void (checks[`${part.id}-${name}`] = await outcomeOfCheck(say));
  const notes = importNotes(code, part.file, tests);
  await check('imports', () => (notes.length > 0 ? { notes } : undefined));
  const count = (status: string): number =>
    tests.filter(({ id }) => outcomes[id]?.status === status).length;
  if (count('failed') === 0 || !Object.hasOwn(code.files, part.file)) return checks;

  await check('cap', () => {
    const cap = count('passed') > 0 ? part.cap?.(code, given) : undefined;
    return cap && { cap };
  });
  const inspection = inspectionOf(code, part);
  const [visible, all] = (['visible', 'hidden'] as const).map((visibility) =>
    gather(
      { ...given, part, code, inspection, visibility },
      tests.filter((test) => visibility === 'hidden' || test.visibility === 'visible'),
      outcomes,
    ),
  );
  // The visible cases are smaller and plainer, so the hidden ones are turned to only where those
  // pass.
  let investigation: Promise<Investigation | undefined> | undefined;
  const investigated = (): Promise<Investigation | undefined> =>
    (investigation ??= investigatePart(visible ?? all!));

  for (const evidence of staff ? [visible, all] : [visible]) {
    if (!evidence) continue;
    const { visibility, unusable } = evidence;
    let diagnosis: Feedback['diagnosis'] = [];
    await check(`${visibility}-diagnosis`, async () => {
      if (unusable || evidence.failed.length === 0) return undefined;
      const known = await given.knownMistakes(part.id, visibility, fitsVisibleTests(evidence));
      diagnosis = diagnose(evidence, known);
      return diagnosis!.length > 0 ? { diagnosis } : undefined;
    });
    await check(`${visibility}-leads`, async () => {
      const found = await investigated();
      return found && { leads: [leadFrom(found, diagnosis![0])] };
    });
  }
  if (!staff || !all) return checks;

  const couldRaise = (slips: number, found: Repair[]): boolean =>
    couldRepairRaise(given.rubric, part.id, { ...outcomes, ...checks }, slips, found);
  if (couldRaise(1, [])) {
    checks[repairCheckOf(part.id)] = await outcomeOfCheck(async () => {
      const { wasCutShort, ...found } = await findRepairs(await investigated(), tests, couldRaise);
      return { ...found, review: wasCutShort ? [SEARCH_CUT_SHORT] : [] };
    });
  }
  let barring: Feedback['review'] = [];
  await check('doubts', () => {
    const own = all.unusable ? [] : (part.doubts?.(all) ?? []);
    barring = own
      .filter(({ barsRepair }) => barsRepair)
      .map(({ kind, message }) => ({ kind, message }));
    const general = all.unusable ? [] : [...slowness(all), ...(staff.isRandom ? [] : luck(all))];
    return {
      review: [...general, ...unavailable(all), ...own.filter(({ barsRepair }) => !barsRepair)],
      isAttempt: !all.unusable?.isUncompilable && isAttempt(code.files[part.file], staff.skeleton),
    };
  });
  await check('bars', () =>
    barring!.length > 0 ? { review: barring, barsRepair: true } : undefined,
  );
  // No repair would count, so staff need not hear that one may have been missed.
  const repair = checks[repairCheckOf(part.id)];
  if (barring.length > 0 && repair?.status === 'failed') repair.feedback.review = [];
  return checks;
}
