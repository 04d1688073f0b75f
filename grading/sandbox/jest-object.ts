// Builds the `jest` object, for the staff's tests and the students'. Mock functions are Jest's own.
import type { ModuleMocker } from 'jest-mock';
import { type Clock, START } from './clock';

const MOCKS = ['fn', 'spyOn', 'replaceProperty', 'isMockFunction', 'mocked'];
const RESETS = ['clearAllMocks', 'resetAllMocks', 'restoreAllMocks'];
/** Timers are always fake, and time limits are the grader's own. */
const WITHOUT_EFFECT = ['runAllTicks', 'setTimeout', 'retryTimes'];
const MAX_TIMERS = 100_000;

/** If a test replaces one of these, as with `jest.spyOn`, the code under test uses its version too. */
const CAN_BE_SPIED_ON = [
  ...['console.log', 'console.info', 'console.warn', 'console.error'],
  ...['Math.random', 'Date.now'],
];

type Table = Record<string, unknown>;
type Method = (...args: unknown[]) => unknown;

interface FakeTimerOptions {
  now?: Date | number;
  advanceTimers?: boolean | number;
  doNotFake?: string[];
}

export function createJestObject(
  loadMocker: () => ModuleMocker,
  clock: Clock,
): Record<string, unknown> {
  let mocker: Record<string, Method> | undefined;
  const each = (names: string[], method: (name: string) => Method): object =>
    Object.fromEntries(names.map((name) => [name, method(name)]));
  const runTimersUntil = (deadline: number): void => {
    for (let fired = 0; clock.fireNext(deadline); fired++)
      if (fired > MAX_TIMERS) throw new Error('The timers never come to an end.');
  };
  // A test that waits lets the timers fire one by one, with the promise callbacks in between.
  const waitUntil = async (deadline: () => number): Promise<void> => {
    do {
      if (clock.fakeUntil !== undefined) clock.fakeUntil = deadline();
      await new Promise<void>((resolve) => clock.at(deadline(), resolve));
    } while (clock.nextDue !== undefined && clock.nextDue <= deadline());
  };
  const waitFor = (ms: number): Promise<void> => {
    const deadline = clock.time + ms;
    return waitUntil(() => deadline);
  };
  const setSystemTime = (date: Date | number): void => void (clock.start = +date - clock.time);
  const jest: Record<string, unknown> = {
    useFakeTimers({ now, advanceTimers, doNotFake = [] }: FakeTimerOptions = {}) {
      if (now !== undefined) setSystemTime(now);
      const movesByItself = advanceTimers || doNotFake.includes('setTimeout');
      clock.fakeUntil = movesByItself ? undefined : clock.time;
      return jest;
    },
    useRealTimers() {
      clock.start = START;
      clock.fakeUntil = undefined;
      return jest;
    },
    setSystemTime,
    advanceTimersByTimeAsync: waitFor,
    runAllTimersAsync: () => waitUntil(() => clock.lastDue ?? clock.time),
    runOnlyPendingTimersAsync: () => waitFor((clock.lastDue ?? clock.time) - clock.time),
    advanceTimersByTime(ms: number) {
      const deadline = clock.time + ms;
      runTimersUntil(deadline);
      clock.time = deadline;
    },
    runAllTimers: () => runTimersUntil(Infinity),
    runOnlyPendingTimers: () => runTimersUntil(clock.lastDue ?? 0),
    ...each(
      MOCKS,
      (name) =>
        (...args) =>
          (mocker ??= loadMocker() as never)[name](...args),
    ),
    ...each(RESETS, (name) => () => (mocker?.[name](), jest)),
    ...each(WITHOUT_EFFECT, () => () => jest),
  };
  return jest;
}

/** Returns a function that lists, by name, the globals that a test has replaced since this call. */
export function watchSpies(globals: Table): () => Table {
  const watched = CAN_BE_SPIED_ON.map((name) => {
    const [owner, key] = name.split('.');
    return { name, owner: globals[owner] as Table, key, usual: (globals[owner] as Table)[key] };
  });
  return () =>
    Object.fromEntries(
      watched
        .filter(({ owner, key, usual }) => owner[key] !== usual)
        .map(({ name, owner, key }) => [name, owner[key]]),
    );
}
