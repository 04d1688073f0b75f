import type { Edit } from './edit';

/**
 * This says how likely an edit is to undo a real slip. Among edits that do equally well, the
 * likeliest wins.
 */
export const LIKELIHOOD = { trap: 4, likely: 3, ordinary: 2, unlikely: 1 } as const;

/** The edit of a trap knows what the code does wrong, and its remark says so. */
export const isTrap = ({ likelihood }: Edit): boolean => likelihood > LIKELIHOOD.likely - 0.25;
