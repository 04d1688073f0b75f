// A draft is what this browser's marker has put in one field for one student.
import { ACCEPT, addUp, partField, POINTS, TOTAL } from '../../decisions/fields';
import { load, marking, store, type Student } from './storage';

export interface Draft {
  id: string;
  /** The value is blank if the marker has cleared the field. */
  value: string;
  /** `files` and `testsGave` say what the marker was looking at. */
  files: string;
  testsGave?: string;
  /** This draft replaces the decisions with these ids. */
  replaces: string[];
  /** For an acceptance, these are the ids of the decisions that the marker saw and kept. */
  confirms: string[];
  isSaved?: boolean;
  /** An earlier draft of this field was saved, so this one is needed even to undo it. */
  followsSaved?: boolean;
}

/** The keys are the form's fields. */
export type Drafts = Record<string, Draft>;

export function draftsOf({ id }: Student): Drafts {
  return load<Drafts>(`student ${id}`) ?? {};
}

export function storeDrafts({ id }: Student, drafts: Drafts): void {
  store(`student ${id}`, drafts);
}

/**
 * Returns the drafts that the run behind this report had not read. The report already shows the
 * others.
 */
export function pendingOf(student: Student): Drafts {
  return Object.fromEntries(
    Object.entries(draftsOf(student)).filter(([, { id }]) => !student.read.includes(id)),
  );
}

/**
 * Tells whether a draft from an older report was about other files, and has not been accepted
 * since.
 */
export function isOutdated(student: Student, draft: Draft): boolean {
  const accept = draftsOf(student)[ACCEPT];
  const isConfirmed = accept?.files === student.files && accept.confirms.includes(draft.id);
  return draft.files !== student.files && draft.value !== '' && !isConfirmed;
}

export function valueOf(student: Student, field: string): string {
  const draft = pendingOf(student)[field];
  if (field === ACCEPT && draft && isOutdated(student, draft)) return '';
  return draft?.value ?? student.fields[field]?.value ?? '';
}

export function setValue(student: Student, field: string, value: string): void {
  const { [field]: last, ...others } = draftsOf(student);
  const counted = student.fields[field];
  // A saved draft may be in a file that a run will read, so a new one has to name it.
  const earlier = last ? [...last.replaces, ...(last.isSaved ? [last.id] : [])] : [];
  const known = counted?.ids ?? [];
  const isAsCounted =
    value === (counted?.value ?? '') &&
    !counted?.isInDoubt &&
    !last?.isSaved &&
    !last?.followsSaved;
  if (isAsCounted) return storeDrafts(student, others);

  const isAccept = field === ACCEPT && value !== '';
  const draft: Draft = {
    id: newId(),
    value,
    files: student.files,
    testsGave: student.testsGave[isAccept ? TOTAL : field],
    replaces: [...new Set([...known, ...earlier])],
    confirms: isAccept
      ? [...new Set([...student.inForce, ...Object.values(others).map(({ id }) => id)])]
      : [],
    followsSaved: last?.isSaved || last?.followsSaved,
  };
  storeDrafts(student, { ...others, [field]: draft });
}

/** The letter keeps a spreadsheet from reading the id as a number. */
function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return `r${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Works out the total that the next run will give. */
export function totalOf(student: Student): { score: number | null; isFinal: boolean } {
  const numberIn = (field: string): number | undefined =>
    valueOf(student, field) === '' ? undefined : Number(valueOf(student, field));
  const marks = Object.keys(marking.handMarked).map((part) => numberIn(partField(part)));
  const override = numberIn(TOTAL);
  const score = addUp({
    parts:
      student.parts &&
      Object.entries(student.parts).map(([part, own]) => numberIn(partField(part)) ?? own),
    marks: marks.flatMap((mark) => mark ?? []),
    points: student.fixedPoints + (numberIn(POINTS) ?? 0),
    override,
  });
  return { score, isFinal: override !== undefined || !marks.includes(undefined) };
}
