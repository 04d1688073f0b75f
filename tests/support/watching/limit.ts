// Tells how a program that plays short games rightly goes wrong at the battle limit.
import { namesOf, type Pointer } from '../../../grading/authoring';
import { type Deck, showDeck } from '../deck';
import { grouped } from '../words';
import { isTie } from './difference';
import type { Games } from './piles';
import { endingOf, type RightGame } from './right-game';
import {
  against,
  lineOfLoop,
  linesOfEnding,
  outcomeOf,
  pointAt,
  type Setting,
  type Told,
} from './tell';

/** How much a variable rises from each battle to the next. */
function risesOf(key: string, { own }: Games): number[] {
  const values = own.battles.map(({ time }) => Number(own.timeline.lastChange(key, time)?.value));
  return values.slice(1).map((value, index) => value - values[index]);
}

/** The variables that go up or down by one with each battle, as long as there is no tie. */
function countersIn([plain]: Games[], { piles }: Setting): string[] {
  const isIndex = (key: string): boolean => Object.values(piles).some(({ start }) => start === key);
  const counts = (rises: number[]): boolean =>
    rises.length > 2 && rises.every((rise) => rise === rises[0] && Math.abs(rise) === 1);
  return plain.own.timeline.counters.filter(
    (key) => !isIndex(key) && counts(risesOf(key, plain).slice(0, 4)),
  );
}

/** `watched` are the games of the watching decks, the last of which starts with a tie. */
export function miscount(watched: Games[], setting: Setting): Told | undefined {
  const war = watched.at(-1)!;
  const { own, right } = war;
  // Over the tie and the battle after it, a right count rises by two wherever in a battle it is kept.
  const totalOf = (key: string): number =>
    Math.abs(
      risesOf(key, war)
        .slice(0, 2)
        .reduce((sum, rise) => sum + rise, 0),
    );
  const counters = countersIn(watched, setting);
  const [key] = counters;
  if (
    !key ||
    own.battles.length < 3 ||
    !isTie(right.battles[0]) ||
    counters.some((each) => totalOf(each) === 2)
  )
    return undefined;
  const [name] = namesOf([key]);
  const changes = own.timeline.changes.filter(
    (change) =>
      change.key === key && own.battles[0].time < change.time && change.time < own.battles[2].time,
  );
  return {
    rules: ['W8'],
    message:
      `Your count of battles goes wrong in a war. The deck ${showDeck(own.deck)} starts with a tie and then ${against(right.battles[1])}. ` +
      `Those are 2 battles, and ${name} changes by ${totalOf(key)}.`,
    lines: changes.flatMap(({ site }): Pointer[] =>
      pointAt(setting, site, `This line changed ${name} in that time.`),
    ),
  };
}

export function atTheLimit(deck: Deck, right: RightGame, watched: Games[], setting: Setting): Told {
  const own = setting.spectator.play(deck);
  const site = watched[0].own.battles[0]?.site;
  const startsEveryBattle = watched.every((each) =>
    each.own.battles.every((battle) => battle.site === site),
  );
  const count = startsEveryBattle && !own.problem ? own.notes.ran?.[site] : undefined;
  const hasOverrun = own.problem?.cause === 'stopped' || (count ?? 0) > right.count;
  const after =
    count === undefined
      ? ''
      : ` after ${count === right.count ? 'that battle' : `battle ${grouped(count)}`}`;
  const ending =
    right.ending === 'limit'
      ? 'as a technical draw'
      : `when ${endingOf(right, setting.variant).replace(/^N/, 'n')}`;
  const isCounted = countersIn(watched, setting).length > 0;
  const remark = `Battles went on from here after battle ${grouped(right.count)}.`;
  return {
    rules: right.hasTie || !isCounted ? ['W9', 'W8'] : ['W9'],
    message: `The right game ends after battle ${grouped(right.count)}, ${ending}.\nYours ${outcomeOf(own)}${after}.`,
    lines: hasOverrun ? lineOfLoop(setting, site, remark) : linesOfEnding(own, setting),
  };
}
