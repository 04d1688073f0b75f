// Which rule put the right card where the student's game has another, and why, in a sentence.
import type { Deck } from './deck';
import type { Battle, Steps } from './steps';

/** The two values that the code compared. Anything but a number is described in words. */
export type Fought = [number | string, number | string];

interface Parting {
  deck: Deck;
  steps: Steps;
  /** How many battles the two games share. */
  battle: number;
  /** The student's next battle, unless their game ended. */
  own?: Fought;
  later: Fought[];
  result: unknown;
}

/** A fault at a low stage causes differences at higher ones, so the lowest is the one to tell. */
interface Blame {
  stage: number;
  rules: string[];
  remark: string;
}

const SIDES = ['A', 'B'] as const;
const isCard = (value: unknown): boolean => typeof value === 'number';

/** The battle in which this side won the card that it should play next, unless it was dealt it. */
function wonIn({ deck, steps, battle }: Parting, side: number): number | undefined {
  const before = steps.battles.slice(0, battle);
  const played = battle + before.flatMap(({ warCards }) => warCards?.[side] ?? []).length;
  let held = Math.floor((deck.length + 1 - side) / 2);
  let spoils = 0;
  for (const [index, { taken, warCards }] of before.entries()) {
    if (played < held) break;
    spoils += 2 + (warCards?.flat().length ?? 0);
    if (taken === SIDES[side] && played < (held += spoils)) return index;
    if (taken !== 'tie') spoils = 0;
  }
  return undefined;
}

export function blame(parting: Parting): Blame {
  const { steps, battle, own, later } = parting;
  const right: Battle | undefined = steps.battles[battle];
  const previous: Battle | undefined = steps.battles[battle - 1];
  const hasWar = steps.battles.slice(0, battle).some(({ taken }) => taken === 'tie');
  if (!right) return atTheEnd(parting, hasWar);

  const cards = [right.a, right.b];
  // Where the game ended too soon, it is its loser who lacked a card.
  const sides = !own && parting.result === 1 ? [1] : !own && parting.result === -1 ? [0] : [0, 1];
  const lacking = sides.filter((side) => own?.[side] !== cards[side]);
  if (previous?.taken === 'tie') {
    const laid = previous
      .warCards!.map((each, side) => `${SIDES[side]} lays down ${each.join(' ')}`)
      .join(' and ');
    const remark = `Battle ${battle} is a tie, so ${laid} before the next one.`;
    return own ? { stage: 5, rules: ['W6'], remark } : { stage: 6.5, rules: ['W7', 'W6'], remark };
  }
  const [side] = [...lacking.filter((each) => wonIn(parting, each) !== undefined), ...lacking];
  const won = wonIn(parting, side);
  const [name, card] = [SIDES[side], cards[side]];
  if (won !== undefined) {
    const remark = `${name} won the ${card} in battle ${won + 1} and should ${own ? 'play it now' : 'still hold it'}.`;
    const isLost = !later.some((fought) => fought.includes(card));
    if (steps.battles[won - 1]?.taken === 'tie') return { stage: 6, rules: ['W6', 'W5'], remark };
    return {
      stage: hasWar ? 6 : 3,
      rules: hasWar ? ['W5', 'W6'] : isLost ? ['W5', 'W4'] : ['W5'],
      remark,
    };
  }
  const remark = `The ${card} was dealt to ${name}, and should be on top of ${name}'s pile by now.`;
  if (hasWar) return { stage: 6, rules: ['W6', 'W5'], remark };
  if (!own) return { stage: 1, rules: ['W3', battle === 0 ? 'W2' : 'W4'], remark };
  if (battle === 0) return { stage: 0, rules: ['W2'], remark };
  const wasPlayed = steps.battles
    .slice(0, battle)
    .some(({ a, b }) => a === own[side] || b === own[side]);
  return { stage: 2, rules: wasPlayed ? ['W5', 'W4'] : ['W4', 'W2'], remark };
}

function atTheEnd({ steps, battle, own, deck, result }: Parting, hasWar: boolean): Blame {
  const loser = steps.result > 0 ? 'B' : 'A';
  const isResult = [1, 0, -1].includes(result as number);
  const oddly =
    own || isResult || result === undefined
      ? ''
      : (result as { odd?: string } | null)?.odd === 'undefined'
        ? ' A function gives undefined when it ends without a return.'
        : ' A result is the number 1, -1 or 0.';
  if (steps.ending === 'short war') {
    const remark = `Battle ${battle} is a tie, and ${steps.result === 0 ? 'neither has' : `${loser} does not have`} enough cards for the war.${oddly}`;
    return { stage: 7, rules: ['W7'], remark };
  }
  const remark = `${steps.result === 0 ? 'Neither has a' : `${loser} has no`} card for ${battle > 0 ? 'another' : 'a'} battle.${oddly}`;
  if (hasWar) return { stage: 8, rules: own?.every(isCard) ? ['W6', 'W5'] : ['W3', 'W7'], remark };
  if (own?.every(isCard))
    return battle === 0
      ? { stage: 0.5, rules: ['W2'], remark }
      : { stage: 4, rules: ['W4', 'W5'], remark };
  if (own)
    return {
      stage: deck.length % 2 === 0 ? 0.4 : 0.6,
      rules: deck.length % 2 === 0 ? ['W3'] : ['W2', 'W3'],
      remark,
    };
  if (!isResult && isCard(result)) return { stage: 0.3, rules: ['W1'], remark };
  if (battle === 0) return { stage: 1.5, rules: deck.length === 0 ? ['W3'] : ['W3', 'W2'], remark };
  return { stage: 4.5, rules: isResult ? ['W3', 'W4'] : ['W3'], remark };
}
