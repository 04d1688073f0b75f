// Apart from the edits, so that the suite can weigh them without loading the compiler a second time.
export const LIKELIHOOD = { trap: 4, likely: 3, ordinary: 2, unlikely: 1 } as const;
