// The `jest` object. Mock functions are Jest's own. What would mock a module or a clock does nothing.
import type { ModuleMocker } from 'jest-mock';
import { only } from './node';
import { now } from './repeatable';
import type { Host } from './runtime';
import { unsupported } from './test-tree';
import { fireNextTimer } from './timers';

const MOCKS = ['fn', 'spyOn', 'replaceProperty', 'isMockFunction', 'mocked'];
const RESETS = ['clearAllMocks', 'resetAllMocks', 'restoreAllMocks'];
const HARMLESS = [
  ...['mock', 'unmock', 'doMock', 'dontMock', 'resetModules', 'disableAutomock', 'retryTimes'],
  ...['useFakeTimers', 'useRealTimers', 'clearAllTimers', 'runAllTicks', 'setSystemTime'],
];

export function createJestObject(host: Host, setTimeout: (ms: number) => void): object {
  type Method = (...args: unknown[]) => unknown;
  let mocker: Record<string, Method> | undefined;
  const loadMocker = (): Record<string, Method> => {
    const library = host.library('jest-mock') as { ModuleMocker: typeof ModuleMocker };
    return new library.ModuleMocker(globalThis) as never;
  };
  const advanceTimersByTime = (ms: number): void => {
    for (const deadline = now() + ms; fireNextTimer(deadline););
  };
  const each = (names: string[], method: (name: string) => Method): object =>
    Object.fromEntries(names.map((name) => [name, method(name)]));
  const jest: object = only(
    {
      setTimeout,
      advanceTimersByTime,
      runAllTimers: () => advanceTimersByTime(Infinity),
      runOnlyPendingTimers: () => advanceTimersByTime(0),
      ...each(
        MOCKS,
        (name) =>
          (...args) =>
            (mocker ??= loadMocker())[name](...args),
      ),
      ...each(RESETS, (name) => () => (mocker?.[name](), jest)),
      ...each(HARMLESS, () => () => jest),
    },
    (name) => unsupported(`jest.${name}`),
  );
  return jest;
}
