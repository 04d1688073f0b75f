// This is the sandbox process. It works through the grader's lines, one session or test run at a
// time.
import type { Runtime } from '../inside/runtime';
import { END_OF_BATCH, LINE, type Opening, SEND_AGAIN } from '../protocol';
import { receive, send } from './pipe';
import { createRealm, define } from './realm';

/** These lines of the batch are still to be done. The next one is last. */
let lines: string[] = [];
let openings = 0;

/** Sessions share one realm for as long as none of them changes a built-in. */
let shared: Runtime | undefined;
let current: Runtime;
/** These programs do change a built-in, so each of their sessions needs a realm of its own. */
const changesBuiltIns = new Set<string>();
const programsInBatch = new Set<string>();

/** Looking through the built-ins is slow, so it is done once for a batch. */
function endOfBatch(): string {
  if (openings < 2 || programsInBatch.size === 0 || !shared?.hasChanged()) return END_OF_BATCH;
  for (const program of programsInBatch) changesBuiltIns.add(program);
  shared = undefined;
  return SEND_AGAIN;
}

/** These answers wait for the next write. A test file's requests that were answered ahead always do. */
let unsent = '';
let isBuffering = false;

function sendWithUnsent(text: string): void {
  send(unsent + text);
  unsent = '';
}

/** Sends an answer, and waits for the next line. */
function nextLine(answer?: string): string {
  if (answer !== undefined && current.endsBatch(lines.at(-1)?.[0] === LINE.open)) lines = [];
  if (lines.length > 0) {
    if (answer === undefined) return lines.pop()!;
    if (isBuffering || answer.startsWith('{"session"')) unsent += `${answer}\n`;
    else sendWithUnsent(answer);
    return lines.pop()!;
  }
  sendWithUnsent(answer === undefined ? endOfBatch() : `${answer}\n${endOfBatch()}`);
  lines = receive().reverse();
  openings = 0;
  isBuffering = lines.at(-1) === LINE.buffer;
  if (isBuffering) lines.pop();
  programsInBatch.clear();
  return lines.pop()!;
}

/** This holds a line that was read in the middle of a call, and that starts something else. */
let interruption: string | undefined;

/** Returns undefined if the grader has left this session, whose code then has to unwind. */
function exchange(answer: string): string | undefined {
  if (interruption) return undefined;
  const line = nextLine(answer);
  if (line[0] === LINE.message) return line.slice(1);
  interruption = line;
  return undefined;
}

function realmFor({ program }: Opening): Runtime {
  openings++;
  if (changesBuiltIns.has(program)) return createRealm(exchange);
  if (programsInBatch.size === 0 && shared?.hasChanged()) shared = undefined;
  programsInBatch.add(program);
  return (shared ??= createRealm(exchange));
}

function carryOut(line: string): string | undefined {
  const [kind, text] = [line[0], line.slice(1)];
  if (kind === LINE.message) return current.answer(text);
  if (kind === LINE.define) return void define(JSON.parse(text));
  if (kind === LINE.open) return void (current = realmFor(JSON.parse(text))).open(text);
  // Every run of a test file has its own globals, so that a test cannot count how often it has run.
  return (current = createRealm(exchange)).runTests(text);
}

// The first end of a batch tells the grader that the process has started.
for (let line = nextLine(); ;) {
  const answer = carryOut(line);
  line = interruption ?? nextLine(answer);
  interruption = undefined;
}
