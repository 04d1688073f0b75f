import type { Recording } from './recording';
import { sessionsOf } from './run-tests';

/** Lists the names that the recorded tests take from a file. A default export's is `default`. */
export function exportsUsedIn({ tests }: Pick<Recording, 'tests'>, file: string): string[] {
  const start = `{"op":"export","values":[${JSON.stringify(file)},`;
  const asked = sessionsOf(tests).flatMap(({ sent }) =>
    sent.filter((text) => text.startsWith(start)),
  );
  return [...new Set(asked)].map((text) => JSON.parse(text).values[1]);
}
