// The lines that deal with a rule, told by when they run and by what they say.
import { type Evidence, linesThatRan, type Pointer } from '../../../grading/authoring';
import type { Deck } from './deck';

const MOVES =
  /\b(push|unshift|shift|pop|splice|slice|concat|filter|enqueue|dequeue|add\w*|draw\w*|take\w*|move\w*)\(|\.\.\./;
const COUNTS_CARDS = /length|size|empty|\bhas\w*\(|undefined/i;
const ENTRY = /^findWinner$/;

// Each game ends at once, after one battle, or after a war of any size.
const NO_BATTLE = [5];
const ONE_BATTLE = [
  [5, 3],
  [3, 5],
];
const ONE_WAR = [7, 7, 9, 2, 9, 2, 9, 2, 9, 2, 9, 2, 9, 2];

export async function warLinesFor(rule: string, evidence: Evidence<Deck>): Promise<Pointer[]> {
  const { inspection } = evidence;
  if (rule === 'W10')
    return [...inspection.changedArgument(ENTRY), ...inspection.lastingState(ENTRY)];

  const deal = await linesThatRan(evidence, [NO_BATTLE]);
  const battle = await linesThatRan(evidence, ONE_BATTLE, deal);
  const war = await linesThatRan(evidence, [ONE_WAR], [...deal, ...battle]);
  const all = [...deal, ...battle, ...war];
  const pick = (lines: typeof all, says: RegExp, remark: string): Pointer[] =>
    lines.filter(({ code }) => says.test(code)).map(({ file, line }) => ({ file, line, remark }));
  const lines: Record<string, () => Pointer[]> = {
    W1: () =>
      pick(all, /string|sort|parseInt|\bif \(!\w+[ )]/i, 'Is this right for every integer?'),
    W2: () =>
      pick(
        [...deal, ...battle],
        /\bdeck\b|\.pop\(|new Stack/,
        'The deal, or the drawing of a card, is here.',
      ),
    W3: () =>
      pick(
        all.filter(({ code }) => /\b(if|while|return)\b/.test(code) && !/\bdeck\b/.test(code)),
        COUNTS_CARDS,
        'Here the code looks for an empty pile.',
      ),
    W4: () =>
      [/\b(if|switch)\b.*[^=][<>]|[^=][<>].*\?/, /===?|\?/].flatMap((says) =>
        pick(battle, says, 'The battle is decided here.'),
      ),
    W5: () =>
      pick(
        battle
          .filter(({ code }) => !/^(const|let|var) .*(shift|dequeue|draw)/.test(code))
          .reverse(),
        MOVES,
        'The spoils are moved here.',
      ),
    W6: () => [
      ...pick(war, MOVES, 'This runs when there is a war.'),
      ...pick(battle, /===?|!==?|\belse\b/, 'A tie has to be noticed here.'),
    ],
    W7: () =>
      pick(
        war.filter(({ code }) => /\b(if|return)\b/.test(code)),
        COUNTS_CARDS,
        'Here the code looks for too few cards.',
      ),
    W8: () =>
      pick(
        all.filter(({ code }) => !/^for\b/.test(code)),
        /\+\+|\+= *1|\+ 1\b/,
        'Battles may be counted here.',
      ),
    W9: () => pick(all, /\d{3}|\d_\d|limit|max/i, 'The limit is looked at here.'),
  };
  return lines[rule]?.() ?? [];
}
