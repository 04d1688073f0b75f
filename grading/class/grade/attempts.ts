// An attempt is what a student sent at one time. This file collects attempts over any number of
// downloads.
import { isSkeleton } from '../../submission/skeleton';
import type { SentFile } from '../concern';

interface Dated {
  /** The rank is higher for what was sent later, if the download says when. */
  rank?: number;
  /** The order is higher for what `war class` was given later. */
  order: number;
}

export interface Copy extends Dated {
  name: string;
  text: string;
  /** The copy belongs to a part that the settings dropped when it was read. */
  isSpare?: boolean;
  /** The copy's download has been given again, and no longer has it. */
  isGone?: boolean;
}

/** This says why an attempt holds nothing to grade. */
export interface NoWork {
  status: 'missing' | 'unreadable';
  reason: string;
  rivals: SentFile[];
}

export interface Reading {
  copies: Omit<Copy, 'order'>[];
  notes: string[];
  doubts: string[];
  rank?: number;
  fault?: NoWork;
}

/** This says where an attempt came from. */
export interface Origin {
  /** The path is relative to the output folder. */
  download: string;
  platform: string;
  label: string;
  /** This number tells apart the attempts of one upload. */
  attempt?: number;
  /** An example is "attempt 2 of 2". */
  attemptName?: string;
  late?: boolean;
  replyAs?: string;
}

export interface KeptAttempt extends Origin, Reading, Dated {
  copies: Copy[];
}

export function isWork({ name, text }: Pick<Copy, 'name' | 'text'>): boolean {
  return text.trim() !== '' && !isSkeleton(name, text);
}

export function isFrom(one: Origin, other: Origin): boolean {
  return (['download', 'label', 'attempt'] as const).every((key) => one[key] === other[key]);
}

/**
 * Adds an attempt to the list. What the same download held before keeps its place, so that naming
 * the first download again does not undo a late one. `before` holds the attempts that were named
 * ahead of it in this run.
 */
export function withAttempt(
  attempts: KeptAttempt[],
  fresh: Origin & Reading,
  before: Origin[],
): KeptAttempt[] {
  const old = attempts.find((each) => isFrom(each, fresh));
  const next = 1 + Math.max(0, ...attempts.map(({ order }) => order));
  const ahead = attempts.filter((each) => before.some((origin) => isFrom(each, origin)));
  const rankOf = (order: number | undefined, rivals: Dated[]): number =>
    order === undefined || rivals.some((rival) => rival.order > order) ? next : order;
  const copies = fresh.copies.map((copy): Copy => {
    const same = old?.copies.find(({ name, text }) => name === copy.name && text === copy.text);
    const rivals = ahead.flatMap((each) => each.copies).filter(({ name }) => name === copy.name);
    return { ...copy, order: rankOf(same?.order, rivals) };
  });
  // A late download is often saved over the first, so a file that has gone may still be wanted.
  const gone = (old?.copies ?? [])
    .filter(
      (was) => !copies.some((copy) => copy.name === was.name && (isWork(copy) || !isWork(was))),
    )
    .map((copy) => ({ ...copy, isGone: true }));
  const isSame =
    old?.fault?.reason === fresh.fault?.reason && copies.every(({ order }) => order < next);
  const attempt = {
    ...fresh,
    order: rankOf(isSame ? old?.order : undefined, ahead),
    copies: [...copies, ...gone],
  };
  return old ? attempts.with(attempts.indexOf(old), attempt) : [...attempts, attempt];
}

/**
 * Picks the newest by the LMS's own ranks where both have them, and otherwise by the order of the
 * downloads.
 */
export function newestOf<T extends Dated & Pick<Origin, 'platform'>>(all: T[]): T | undefined {
  const isOlder = (one: T, other: T): boolean =>
    one.platform === other.platform && (one.rank ?? Infinity) < (other.rank ?? -Infinity);
  return all
    .toSorted((a, b) => a.order - b.order)
    .findLast((one) => !all.some((other) => isOlder(one, other)));
}
