export interface Battle {
  a: number;
  b: number;
  taken: 'A' | 'B' | 'tie';
  /** A's and B's, top first and cut short, after the battle and before any war cards. */
  piles: [number[], number[]];
  /** Those laid after this tie. */
  warCards?: [number[], number[]];
}

/** The right game for a deck. */
export interface Steps {
  /** The first few. */
  battles: Battle[];
  /** Of the battles in the whole game. */
  count: number;
  ending: 'out of cards' | 'short war' | 'limit';
  result: number;
}
