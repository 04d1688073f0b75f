export interface Battle {
  a: number;
  b: number;
  taken: 'A' | 'B' | 'tie';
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
