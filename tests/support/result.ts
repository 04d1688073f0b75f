const IN_WORDS: Record<number, string> = { 1: 'A wins', 0: 'a draw', [-1]: 'B wins' };

/** A result is shown with its meaning, as in "1 (A wins)". */
export const showResult = (result: number): string => `${result} (${IN_WORDS[result]})`;
