// Watches a student's code play a deck of Part 2: the battles that it fights, and how it ends.
import {
  type Attempt,
  type Code,
  inspectionOf,
  type Item,
  type Notes,
  type Place,
  Timeline,
  type Watched,
  watchedCopy,
} from '../../../grading/authoring';
import type { Deck } from '../deck';
import type { RightGame } from './right-game';

/** This is added to every card, so that a card looks unlike a count. */
const RAISE = 500_000;
const LEAST_CARD = RAISE / 2;
/** Some programs compare the cards of one battle several times. */
const MEETINGS_PER_BATTLE = 6;
const STEPS = { short: 150_000, long: 3_000_000 };

export interface OwnBattle {
  cards: [Item, Item];
  site: number;
  /** When it was fought, in the timeline. */
  time: number;
}

export interface OwnGame extends Attempt<unknown> {
  deck: Deck;
  notes: Notes;
  timeline: Timeline;
  battles: OwnBattle[];
  /** The game went on past the battles that were noted. */
  isCut: boolean;
  /** With raised cards the code took another way from this site on, so its piles were not seen. */
  turnsAt?: number;
  /** What it returned with raised cards. */
  raisedValue?: unknown;
}

interface Exports {
  War: { findWinner(deck: number[]): unknown };
}

const lowered = (item: Item): Item =>
  typeof item === 'number'
    ? item >= LEAST_CARD
      ? item - RAISE
      : item
    : item.replace(/\d{6}/g, (digits) => `${Number(digits) - RAISE}`);

export const isSamePair = (one: readonly Item[], other: readonly Item[]): boolean =>
  `${one}` === `${other}` || `${one}` === `${other.toReversed()}`;

/** A pair that is compared again is a new battle only at the same site, and if the right game repeats it too. */
function battlesIn({ meetings }: Timeline, deck: Deck, right: RightGame | undefined): OwnBattle[] {
  const battles: OwnBattle[] = [];
  for (const { compared, site, time } of meetings) {
    if (compared.some((item) => typeof item === 'number' && !deck.includes(item))) continue;
    const [last, due] = [battles.at(-1), right?.battles[battles.length]];
    const isAgain = last && isSamePair(last.cards, compared);
    const mayRepeat = last?.site === site && (!due || isSamePair(due, compared));
    if (!isAgain || mayRepeat) battles.push({ cards: compared, site, time });
  }
  return battles;
}

export class Spectator {
  /** The sites at which cards have been seen to meet. */
  private readonly sites = new Set<number>();

  private constructor(private readonly watched: Watched) {}

  static of(
    code: Code,
    inspection = inspectionOf(code, { file: 'war.ts' }),
  ): Spectator | undefined {
    const watched = watchedCopy(code, inspection, 'war.ts');
    return watched && new Spectator(watched);
  }

  placeOf(site: number | undefined): Place | undefined {
    return this.watched.places[site!];
  }

  /** Plays the deck as it is, and notes only what is asked for. */
  play(deck: Deck, notes: Notes = {}): Attempt<unknown> & { notes: Notes } {
    const { code } = this.watched;
    const scale = code.environment.limitScale;
    const limits = {
      steps: (deck.length > 100 ? STEPS.long : STEPS.short) * scale,
      cpuMs: 2000 * scale,
    };
    const calls = ({ War }: Exports): unknown => War.findWinner([...deck]);
    const attempt = code.use('war.ts', calls, { hasNoSecondTry: true, opening: { notes, limits } });
    return { ...attempt, notes: attempt.notes ?? {} };
  }

  /** The piles are seen on raised cards, and are trusted only if the code takes the same way as on the real ones. */
  watch(
    deck: Deck,
    right: RightGame | undefined,
    mostBattles = (right?.battles.length ?? 0) + 1,
  ): OwnGame {
    const asked = (): Notes => ({
      path: [],
      sites: [...this.sites],
      maxComparisons: MEETINGS_PER_BATTLE * mostBattles,
    });
    const raised = this.play(
      deck.map((card) => card + RAISE),
      { ...asked(), least: LEAST_CARD, log: [] },
    );
    for (const site of raised.notes.met ?? []) this.sites.add(site);
    const real = this.play(deck, { path: [] });
    const [one, other] = [real, raised].map(({ notes }) => notes.path ?? []);
    const shared = one.findIndex((site, index) => site !== other[index]);
    const isAlike =
      shared < 0 &&
      one.length === other.length &&
      deck.every((card) => Math.abs(card) < LEAST_CARD);
    const seen = isAlike ? raised : this.play(deck, { ...asked(), log: [] });
    const log = (seen.notes.log ?? []).flatMap((event): NonNullable<Notes['log']> => {
      if ('compared' in event)
        return [
          {
            ...event,
            compared: isAlike
              ? [lowered(event.compared[0]), lowered(event.compared[1])]
              : event.compared,
          },
        ];
      return isAlike
        ? [{ ...event, value: Array.isArray(event.value) ? event.value.map(lowered) : event.value }]
        : [];
    });
    const timeline = new Timeline(log);
    const turnsAt = isAlike ? undefined : one[(shared < 0 ? one.length : shared) - 1];
    const battles = battlesIn(timeline, deck, right);
    return {
      ...real,
      deck,
      timeline,
      battles,
      isCut: !!seen.notes.isLogFull,
      turnsAt,
      raisedValue: raised.value,
    };
  }
}
