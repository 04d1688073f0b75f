const MAX_SWITCHES = 16_384;

/** A trial's numbered fields. A dense array is several times quicker to look in than the trial. */
export const switches = new Uint16Array(MAX_SWITCHES);

const scope = globalThis as { $$trial?: Record<string, number> };

export function beginTrial(trial: object): void {
  for (const id in scope.$$trial) switches[+id] = 0;
  scope.$$trial = trial as Record<string, number>;
  for (const id in trial) if (+id >= 0) switches[+id] = scope.$$trial[id];
}
