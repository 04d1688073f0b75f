/** This inverted index maps each hash to the programs that have it. */
export class HashIndex {
  private readonly lists = new Map<number, number[]>();
  /** For a hash that most programs have, this holds the shorter list of those that lack it. */
  private readonly lacking = new Map<number, number[]>();
  private readonly size: number;

  constructor(programs: number[][]) {
    this.size = programs.length;
    programs.forEach((program, index) => {
      for (const hash of program) {
        if (!this.lists.get(hash)?.push(index)) this.lists.set(hash, [index]);
      }
    });
    for (const [hash, list] of this.lists) {
      if (list.length <= this.size / 2) continue;
      const holding = new Set(list);
      this.lacking.set(
        hash,
        [...programs.keys()].filter((index) => !holding.has(index)),
      );
    }
  }

  countOf(hash: number): number {
    return this.lists.get(hash)?.length ?? 0;
  }

  /** Counts how many of these hashes each program has. */
  sharedWith(hashes: number[]): Int32Array {
    const counts = new Int32Array(this.size);
    counts.fill(hashes.filter((hash) => this.lacking.has(hash)).length);
    for (const hash of hashes) {
      const lacking = this.lacking.get(hash);
      const list = lacking ?? this.lists.get(hash) ?? [];
      const step = lacking ? -1 : 1;
      for (let i = 0; i < list.length; i++) counts[list[i]] += step;
    }
    return counts;
  }
}
