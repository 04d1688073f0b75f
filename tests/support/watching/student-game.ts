// This watches a student's code play a deck of Part 2: the battles that it fights, and how it ends.
import {
  type Attempt,
  type Code,
  inspectionOf,
  type Item,
  type Location,
  type Notes,
  type Place,
  Timeline,
  type Watched,
  watchedCopy,
} from '../../../grading/authoring';
import type { Deck } from '../deck';
import type { RightGame } from './right-game';

/** This is added to every card, so that no card looks like a count. */
const RAISE = 500_000;
const LEAST_CARD = RAISE / 2;
const LONGEST_DECK_WITH_PILES = 200;
const SPARE_PAIRS = 4;
const STEPS = { short: 150_000, long: 3_000_000 };
/** A watched game is stopped after so many statements, which is many times what a game needs. */
const STATEMENTS = { atLeast: 400, forEachCard: 20, forEachBattle: 150 };

export interface Battle {
  cards: [Item, Item];
  site: number;
  /** This says when it was fought, in the timeline. */
  time: number;
}

export interface StudentGame extends Attempt<unknown> {
  deck: Deck;
  notes: Notes;
  timeline: Timeline;
  battles: Battle[];
  /** The game was stopped once enough had been seen, so it has no result. */
  isCut: boolean;
  /** Without this, the timeline has the battles alone. */
  hasPiles: boolean;
  /** With raised cards the code took another way from this site on. */
  forksAt?: number;
  /** The code returned this with raised cards. */
  raisedValue?: unknown;
  /** The code threw at this line on the raised cards, and not on the real ones. */
  refusesRaisedAt?: number;
}

type Log = NonNullable<Notes['log']>;

interface Exports {
  War: { findWinner(deck: number[]): unknown };
}

function lowered(item: Item): Item {
  if (typeof item === 'string')
    return item.replace(/\d{6}/g, (digits) => `${Number(digits) - RAISE}`);
  return item >= LEAST_CARD ? item - RAISE : item;
}

function withRealCards(log: Log): Log {
  return log.map((event) => {
    if ('compared' in event)
      return { ...event, compared: [lowered(event.compared[0]), lowered(event.compared[1])] };
    return Array.isArray(event.value) ? { ...event, value: event.value.map(lowered) } : event;
  });
}

/** This gives the position at which two runs first take different ways, if they do. */
function forkIn(one: Notes, other: Notes): number | undefined {
  const [path, otherPath] = [one.path ?? [], other.path ?? []];
  const shared = Math.min(path.length, otherPath.length);
  const fork = path.slice(0, shared).findIndex((site, index) => site !== otherPath[index]);
  if (fork >= 0) return fork;
  const shorter = path.length < otherPath.length ? one : other;
  return path.length === otherPath.length || shorter.isLogFull ? undefined : shared;
}

export const isSamePair = (one: readonly Item[], other: readonly Item[]): boolean =>
  `${one}` === `${other}` || `${one}` === `${other.toReversed()}`;

/** This tells whether some pile grew and then shrank, as it does from one battle to the next. */
function hasWonAndDrawn(changes: Timeline['changes'], from: number, to: number): boolean {
  const [sizes, grown] = [new Map<string, number>(), new Set<string>()];
  for (const { key, value, time } of changes) {
    if (!Array.isArray(value) || time >= to) continue;
    const rise = value.length - (sizes.get(key) ?? value.length);
    sizes.set(key, value.length);
    if (time > from && rise > 0) grown.add(key);
    if (rise === -1 && grown.has(key)) return true;
  }
  return false;
}

/**
 * Code may compare the cards of one battle several times, and two battles in a row may have the
 * same cards.
 */
function battlesIn(
  { comparisons, changes }: Timeline,
  deck: Deck,
  right: RightGame | undefined,
): Battle[] {
  const battles: Battle[] = [];
  for (const { compared, site, time } of comparisons) {
    if (compared.some((item) => typeof item === 'number' && !deck.includes(item))) continue;
    const [last, due] = [battles.at(-1), right?.battles[battles.length]];
    const isOfLast = !!last && compared.every((item) => last.cards.includes(item));
    const haveCardsMoved = (): boolean =>
      changes.some(
        (each) => last!.time < each.time && each.time < time && Array.isArray(each.value),
      );
    const isNew = (): boolean => {
      if (due && isSamePair(due, compared))
        return last!.site === site || (due[0] === due[1] && haveCardsMoved());
      if (last!.site !== site) return false;
      return (
        !due || !isSamePair(last!.cards, compared) || hasWonAndDrawn(changes, last!.time, time)
      );
    };
    if (!isOfLast || isNew()) battles.push({ cards: compared, site, time });
  }
  return battles;
}

export class GameWatcher {
  /** These are the sites at which cards have been seen to meet. */
  private readonly sites = new Set<number>();

  private constructor(
    private readonly watched: Watched,
    private readonly source: string,
  ) {}

  static of(
    code: Code,
    inspection = inspectionOf(code, { file: 'war.ts' }),
  ): GameWatcher | undefined {
    const watched = watchedCopy(code, inspection, 'war.ts');
    return watched && new GameWatcher(watched, code.files['war.ts']);
  }

  /** This gives the lines of war.ts whose code matches the pattern. */
  linesWith(pattern: RegExp): Location[] {
    const lines = this.source
      .replace(/\/\*[^]*?\*\/|\/\/.*/g, (comment) => comment.replace(/./g, ''))
      .split('\n');
    return lines.flatMap((text, index) =>
      pattern.test(text) ? [{ file: 'war.ts', line: index + 1 }] : [],
    );
  }

  placeOf(site: number | undefined): Place | undefined {
    return this.watched.places[site!];
  }

  /** This plays the deck as it is, and notes only what is asked for. */
  play(deck: Deck, notes: Notes = {}): Attempt<unknown> & { notes: Notes } {
    const { code } = this.watched;
    const scale = Math.max(1, code.environment.limitScale);
    const limits = {
      steps: (deck.length > 100 ? STEPS.long : STEPS.short) * scale,
      cpuMs: 2000 * scale,
    };
    const calls = ({ War }: Exports): unknown => War.findWinner([...deck]);
    const attempt = code.use('war.ts', calls, { hasNoSecondTry: true, opening: { notes, limits } });
    return { ...attempt, notes: attempt.notes ?? {} };
  }

  /**
   * The piles are seen on raised cards, and are trusted only if the code takes the same way as on
   * the real ones. By default the game is watched for a little longer than the right one is known.
   */
  watch(
    deck: Deck,
    right: RightGame | undefined,
    mostBattles = (right?.battles.length ?? 0) + 2,
  ): StudentGame {
    const { atLeast, forEachCard, forEachBattle } = STATEMENTS;
    const asked = (): Notes => ({
      log: [],
      path: [],
      sites: [...this.sites],
      // Code may compare a battle's winning card with itself, which counts as one more pair.
      maxComparisons: mostBattles + Math.min(mostBattles, SPARE_PAIRS),
      maxStatements: atLeast + forEachCard * deck.length + forEachBattle * mostBattles,
    });
    const canBeRaised =
      deck.length <= LONGEST_DECK_WITH_PILES && deck.every((card) => Math.abs(card) < LEAST_CARD);
    const raised = canBeRaised
      ? this.play(
          deck.map((card) => card + RAISE),
          { ...asked(), least: LEAST_CARD },
        )
      : undefined;
    for (const site of raised?.notes.met ?? []) this.sites.add(site);
    const real = this.play(deck, asked());
    const fork = raised ? forkIn(real.notes, raised.notes) : 0;
    // Two runs can take the same way and still move other cards, as when a helper compares them as text.
    const endsAlike =
      real.notes.isLogFull ||
      raised?.notes.isLogFull ||
      `${real.value}` === `${raised?.value}` ||
      Number(raised?.value) >= LEAST_CARD;
    const hasPiles = fork === undefined && !!endsAlike;
    const { log = [], isLogFull } = (hasPiles ? raised! : real).notes;
    const timeline = new Timeline(hasPiles ? withRealCards(log) : log);
    return {
      ...{ ...real, deck, timeline, hasPiles },
      battles: battlesIn(timeline, deck, right),
      isCut: !!isLogFull || !!real.notes.isLogFull,
      forksAt: fork ? real.notes.path?.[fork - 1] : undefined,
      raisedValue: raised?.value,
      refusesRaisedAt:
        raised?.problem?.kind === 'threw' && real.problem?.kind !== 'threw'
          ? raised.problem.location?.line
          : undefined,
    };
  }
}
