import { describe } from './values';

const MAX_CHARACTERS = 2000;
const MAX_WRITES = 40;

let output = '';
let writes = 0;

/** Takes a function, so that a flood costs no formatting once the cap is reached. */
export function print(text: () => string): void {
  if (writes++ >= MAX_WRITES || output.length >= MAX_CHARACTERS) return;
  try {
    output += text().slice(0, MAX_CHARACTERS);
  } catch {
    output += '(something that cannot be shown)\n';
  }
}

export function takeOutput(): string | undefined {
  const text = output;
  output = '';
  writes = 0;
  return text || undefined;
}

/** Joins values as `console.log` does, filling in `%s` and its kin. */
export function format(...values: unknown[]): string {
  const show = (value: unknown): string => (typeof value === 'string' ? value : describe(value));
  if (typeof values[0] !== 'string') return values.map(show).join(' ');
  const first = (values.shift() as string).replace(/%[sdifjoO]/g, (placeholder) =>
    values.length > 0 ? show(values.shift()) : placeholder,
  );
  return [first, ...values.map(show)].join(' ');
}

export function createConsole(): object {
  const log = (...values: unknown[]): void => print(() => `${format(...values)}\n`);
  const quiet = (): void => {};
  const printing = ['log', 'info', 'warn', 'error', 'debug', 'trace', 'dir', 'table', 'group'];
  // V8's own console has every other method, and prints nothing.
  return Object.assign(console, Object.fromEntries(printing.map((name) => [name, log])), {
    assert: (holds: unknown, ...values: unknown[]) => (holds ? quiet() : log(...values)),
  });
}
