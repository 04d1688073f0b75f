// The rules of Part 2 are written here a second time, so that the properties can compare with them.
import { A_WINS, B_WINS, DRAW } from '../part2-helpers';

export function playWar(deck: number[]): { result: number; reachesLimit?: boolean } {
  const a = deck.filter((_, index) => index % 2 === 0);
  const b = deck.filter((_, index) => index % 2 === 1);
  const spoils: number[] = [];
  let isWar = false;
  for (let battles = 0; battles < 1000; battles++) {
    if (isWar) {
      if (a.length < 3 || b.length < 3) return { result: resultWhenShort(a.length < 3, b.length < 3) };
      spoils.push(...a.splice(0, 3), ...b.splice(0, 3));
    }
    if (a.length === 0 || b.length === 0) return { result: resultWhenShort(a.length === 0, b.length === 0) };
    const [cardA, cardB] = [a.shift()!, b.shift()!];
    spoils.push(cardA, cardB);
    isWar = cardA === cardB;
    if (!isWar) (cardA > cardB ? a : b).push(...spoils.splice(0));
  }
  return { result: DRAW, reachesLimit: true };
}

function resultWhenShort(aIsShort: boolean, bIsShort: boolean): number {
  if (aIsShort && bIsShort) return DRAW;
  return aIsShort ? B_WINS : A_WINS;
}
