import { groupBy } from '../../support/group-by';
import { PLATFORMS } from '../lms/platforms';
import type { Row } from './row';

export interface Team<Member> {
  members: Member[];
  /** This can be true with one member, where the download and the roster do not name the others. */
  isGroup: boolean;
}

/** Puts together the students who are graded on one upload. Anyone else is a team of one. */
export function teamsAmong<Member extends Pick<Row, 'student' | 'origin'>>(
  rows: Member[],
): Team<Member>[] {
  const senders = rows.flatMap((row) => {
    const { origin, student } = row;
    if (origin === undefined) return [];
    const platform = PLATFORMS.find(({ name }) => name === origin.platform);
    const signs = platform?.teamOf?.(origin, student.enrolled);
    return [{ row, signs, key: `${origin.platform} ${signs?.key ?? origin.label}` }];
  });
  return Array.from(groupBy(senders, ({ key }) => key).values(), (team) => ({
    members: team.map(({ row }) => row),
    isGroup: team.length > 1 || team.some(({ signs }) => signs?.hasGroupName),
  }));
}
