/** How likely an edit is to undo a real slip. Among edits that do equally well, the likeliest wins. */
export const LIKELIHOOD = { trap: 4, likely: 3, ordinary: 2, unlikely: 1 } as const;
