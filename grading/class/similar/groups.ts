// Gathers alike pairs into groups, since twenty copies of one file are one fact and not 190.
import { groupBy } from '../../support/group-by';

interface Pair {
  /** These are the indexes of two works. */
  pair: [number, number];
  matches: { file: string; share: number }[];
}

export interface Member<P> {
  workIndex: number;
  /** Of the pairs that the work is in, this is the most alike in the group's file. */
  closest: P;
  share: number;
}

/** The members' copies of the file are alike, directly or through each other. */
export interface Group<P> {
  file: string;
  members: Member<P>[];
}

/** The rarest come first: the smallest groups, and then those in the file that fewest share. */
export function groupsOf<P extends Pair>(pairs: P[]): Group<P>[] {
  const links = pairs.flatMap((pair) =>
    pair.matches.map(({ file, share }) => ({ file, share, pair })),
  );
  const groups = [...groupBy(links, ({ file }) => file)].flatMap(([file, own]) => {
    const members = new Map<number, Member<P>>();
    const leaders = new Map<number, number>();
    const leaderOf = (work: number): number => {
      while (leaders.has(work)) work = leaders.get(work)!;
      return work;
    };
    for (const { pair, share } of own.toSorted((a, b) => b.share - a.share)) {
      for (const work of pair.pair) {
        if (!members.has(work)) members.set(work, { workIndex: work, closest: pair, share });
      }
      const [one, other] = pair.pair.map(leaderOf);
      if (one !== other) leaders.set(Math.max(one, other), Math.min(one, other));
    }
    const inOrder = [...members.values()].sort((a, b) => a.workIndex - b.workIndex);
    return Array.from(
      groupBy(inOrder, ({ workIndex }) => leaderOf(workIndex)).values(),
      (joined) => {
        const share = Math.max(...joined.map((member) => member.share));
        return { file, members: joined, sharers: members.size, share };
      },
    );
  });
  return groups
    .sort(
      (a, b) => a.members.length - b.members.length || a.sharers - b.sharers || b.share - a.share,
    )
    .map(({ file, members }) => ({ file, members }));
}
